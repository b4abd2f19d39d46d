// Places in the page: search, the card, the list, a user's own, and the atlas.
import assert from "node:assert/strict";
import { draw, pointsOf, toolsOf } from "./drawing.js";
import { addressOf, alerted, open, PHONE, pageTest, press, reload, remade, STILL, saved } from "./support.js";

const FINCH = "v=2&seed=finch&detail=12&clouds=off&shadows=off&props=0";
const OWN = 'Zoë & <b>"東"</b>';

const placeOf = (page, kind) =>
  page.evaluate(async (wanted) => (await element.planet.places()).find((place) => place.kind === wanted), kind);
const cardOf = (page, name) => page.locator("#card h2").getByText(name).waitFor();
const arrives = (page, { lat }) =>
  page.waitForFunction((wanted) => Math.abs(element.cameraPose.lat - wanted) < 0.01, lat);

async function fill(page, name, note) {
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.getByRole("dialog").getByLabel("Note").fill(note);
}

pageTest(
  "search flies to a place by keyboard, Back leaves it, and a link points at one",
  async (page) => {
    await open(page, FINCH);
    const [city, river] = [await placeOf(page, "city"), await placeOf(page, "river")];
    await page.keyboard.press("/");
    await page.keyboard.type("qqq");
    await page.getByText("No place has such a name").waitFor();
    await page.getByRole("combobox", { name: "Find a place" }).fill(` ${city.name.toUpperCase()}`);
    await page.keyboard.press("Enter");
    await Promise.all([cardOf(page, city.name), arrives(page, city)]);
    assert.equal(addressOf(page).place, city.id);
    await page.goBack();
    await page.locator("#card").waitFor({ state: "hidden" });

    await page.evaluate((hash) => Object.assign(location, { hash }) && null, `${FINCH}&place=${river.name}`);
    await Promise.all([cardOf(page, river.name), arrives(page, river)]);
    assert.equal(addressOf(page).place, river.id);
    await page.evaluate((hash) => Object.assign(location, { hash }) && null, `${FINCH}&place=Atlantis`);
    await alerted(page, 'no place "Atlantis"');
  },
  STILL,
);

pageTest(
  "a place from the list is renamed, written about and hidden, and all that undoes and survives a reload",
  async (page) => {
    await open(page, `${FINCH}&panel=places`);
    const city = await placeOf(page, "city");
    await page.getByLabel("Which places to list").selectOption("Cities and towns");
    await page.getByRole("list", { name: "Places" }).getByRole("button").first().press("Enter");
    await cardOf(page, city.name);
    await press(page, "Edit…");
    await fill(page, "Dropped", "");
    await press(page, "Cancel");
    await press(page, "Edit…");
    await fill(page, "x".repeat(101), "");
    await press(page, "Save");
    await alerted(page, "at most 100");
    await fill(page, OWN, "<i>A note</i>");
    await remade(page, () => press(page, "Save"));
    await reload(page);
    await cardOf(page, OWN);
    assert.equal(await page.locator(".own-note").textContent(), "<i>A note</i>");

    await remade(page, () => press(page, "Hide"));
    await page.getByLabel("Which places to list").selectOption("Hidden");
    await page.getByRole("list", { name: "Places" }).getByText(OWN).waitFor();
    await remade(page, () => press(page, "Undo"));
    assert.deepEqual([await toolsOf(page), (await placeOf(page, "city")).name], [["name", "note"], OWN]);
  },
  STILL,
);

pageTest(
  "a town is founded on land only, and is given a realm",
  async (page) => {
    await open(page, `${FINCH}&panel=places`);
    const [land, sea] = [await placeOf(page, "continent"), await placeOf(page, "ocean")];
    const click = async ({ lat, lon }) => {
      await page.evaluate((camera) => Object.assign(element, { camera }) && null, `${lat},${lon},1.5`);
      const [{ x, y }] = await pointsOf(page, [[lat, lon]]);
      await page.mouse.click(x, y);
    };
    await press(page, "Town");
    await click(sea);
    await alerted(page, "dry land");
    await click(land);
    await fill(page, "Newtown", "");
    await remade(page, () => press(page, "Save"));
    await cardOf(page, "Newtown");
    await press(page, "Give it a realm");
    await draw(page, [
      [land.lat, land.lon - 2],
      [land.lat, land.lon + 2],
    ]);
    const realm = await page.evaluate(async () =>
      (await element.planet.places()).find(({ id }) => id === "realm-100000"),
    );
    assert.deepEqual([realm.capital, addressOf(page).layer], ["town-100000", "realms"]);
  },
  STILL,
);

pageTest(
  "a phone drops a pin, finds it by its note, and saves the atlas that it previews",
  async (page) => {
    await open(page, `${FINCH}&panel=places&camera=10,20,2`);
    await press(page, "Pin");
    await page.waitForTimeout(500);
    const [{ x, y }] = await pointsOf(page, [[10, 20]]);
    await page.touchscreen.tap(x, y);
    await fill(page, OWN, "Buried gold");
    await remade(page, () => press(page, "Save"));
    await cardOf(page, OWN);
    await page.getByRole("combobox", { name: "Find a place" }).fill("gold");
    await page.getByRole("option", { name: /Zoë/ }).tap();

    await press(page, "Map…");
    await page.getByLabel("Style").selectOption("parchment");
    const { name, bytes } = await saved(page, () => press(page, "Save as SVG"));
    assert.match(name, /^finch-.*-parchment-atlas\.svg$/);
    assert.ok(String(bytes).includes('id="sketches"') && String(bytes).includes("&lt;b&gt;"));
    await page.getByRole("dialog").getByText("lacks 東").waitFor();
    await page.waitForFunction(() => document.querySelector(".preview img").naturalWidth > 1000);

    // It opens again as it was left.
    await page.getByLabel("Title", { exact: true }).fill("Hoard");
    await page.getByRole("dialog").getByLabel("Projection").focus();
    await page.keyboard.press("Escape");
    await press(page, "Map…");
    assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Hoard");
  },
  PHONE,
);

pageTest(
  "version 1 has no search, and says how to get names",
  async (page) => {
    await open(page, "v=1&detail=4&panel=places&place=town-1");
    await page.getByText("It has no names or towns").waitFor();
    assert.deepEqual([await page.locator("#search").isVisible(), addressOf(page).place], [false, undefined]);
  },
  STILL,
);
