// Hex maps in the page: framing one, sizing it, moving on, printing it and going back.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import {
  addressOf,
  alerted,
  exported,
  noticed,
  open,
  PHONE,
  pageTest,
  press,
  reload,
  remade,
  STILL,
  type,
} from "./support.js";

const PLANET = "v=2&detail=16&panel=explore&camera=-17.5,-95.3,1";
const SHEET = "v=2&detail=16&panel=explore&region=-17.5,-95.3,9.6561,12,8";
const regionOf = (page) => page.evaluate(() => element.planet.settings.region ?? null);

async function typeCell(page, text) {
  await page.getByRole("textbox", { name: "Hexagon", exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

pageTest(
  "a hex map is framed, cut, panned and left, and Back and a reload keep up",
  async (page) => {
    await open(page, PLANET);
    await press(page, "Frame a hex map");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Frame a hex map" }).waitFor();
    assert.equal(addressOf(page).surface, undefined);
    await press(page, "Frame a hex map");
    await page.evaluate(() => history.back());
    await page.getByRole("button", { name: "Frame a hex map" }).waitFor();
    assert.deepEqual(await page.evaluate(() => [element.surface, element.cameraPose.distance]), [null, 1]);

    await press(page, "Frame a hex map");
    await press(page, "Hexagons of 24 miles");
    await page.waitForFunction(() => element.cameraPose.distance > 0.25);
    await page.locator("hex-planet").focus();
    await remade(page, () => page.keyboard.press("Enter"));
    const first = await regionOf(page);
    assert.deepEqual([first.cell, first.columns, first.rows], [38.6243, 32, 18]);
    assert.ok(Math.abs(first.lat + 17.5) < 0.01 && Math.abs(first.lon + 95.3) < 0.01);

    await remade(page, () => press(page, "Next sheet to the east"));
    const east = await regionOf(page);
    // Thirty of its columns, since at this size sheets overlap to leave no gap.
    assert.ok(east.lat === first.lat && Math.abs(east.lon - first.lon - 9.46) < 0.05);
    await noticed(page, "share up to 3 columns");
    await reload(page);
    assert.deepEqual(await regionOf(page), east);
    await remade(page, () => page.goBack());
    assert.deepEqual(await regionOf(page), first);

    await remade(page, () => page.locator("#leave").click());
    assert.equal(await regionOf(page), null);
    assert.ok(Math.abs((await page.evaluate(() => element.cameraPose.lon)) + 95.3) < 0.1);
  },
  STILL,
);

pageTest(
  "a size is taken in km or miles, and one that is refused leaves the map as it was",
  async (page) => {
    await open(page, SHEET);
    await remade(page, () => typeCell(page, "2,5 km"));
    assert.equal((await regionOf(page)).cell, 2.5);
    await typeCell(page, "0.2");
    await alerted(page, "at least 1 km");
    await typeCell(page, "5000");
    await alerted(page, "half of the planet");
    await remade(page, () => type(page, "Columns", "20"));
    assert.equal(addressOf(page).region, "-17.5,-95.3,2.5,20,8");
  },
  STILL,
);

pageTest(
  "a phone saves a sheet, its key and a map for a virtual tabletop",
  async (page) => {
    await open(page, SHEET);
    const sheet = await exported(page, "Hex-crawl sheet");
    assert.equal(sheet.name, "darwin-17.5S-95.3W-12x8-9.7km-a4-color.svg");
    assert.match(String(sheet.bytes), />1208</);
    assert.equal(
      String((await exported(page, "Key")).bytes)
        .trim()
        .split("\n").length,
      1 + 12 * 8,
    );
    assert.equal(PNG.sync.read((await exported(page, "Virtual tabletop map")).bytes).height, 850);
  },
  PHONE,
);

pageTest(
  "framing starts at the very spot that was clicked, and leaves no trace when it is given up",
  async (page) => {
    await open(page, "v=2&detail=16&panel=explore&camera=-17.5,-95.3,0.3");
    const { x, y } = await page.evaluate(() => element.project(-17, -95));
    await page.mouse.click(x, y);
    await press(page, "Hex map here");
    await page.waitForFunction(() => Math.hypot(element.cameraPose.lat + 17, element.cameraPose.lon + 95) < 0.1);
    assert.equal(addressOf(page).surface, undefined);
    // The second click must not land on "Next sheet", which takes the button's place.
    await remade(page, () => page.getByRole("button", { name: "Cut it here" }).dblclick());
    await remade(page, () => page.goBack());
    assert.deepEqual(await page.evaluate(() => [element.surface, element.cameraPose.distance > 0.29]), [null, true]);

    await press(page, "Frame a hex map");
    await remade(page, () => page.locator("#dice").click());
    assert.equal(await page.evaluate(() => element.surface), null);
  },
  STILL,
);

pageTest(
  "a tap on a hex selects it, and presses nothing that its card moves under the finger; the card pins the hex",
  async (page) => {
    await open(page, "v=2&region=22.3576,111.6949,9.6561,32,18");
    await page.touchscreen.tap(215, 385);
    await page.locator("#card").waitFor();
    assert.equal(addressOf(page).region, "22.3576,111.6949,9.6561,32,18");
    const [hex] = (await page.locator("#card small").textContent()).match(/\d+/);
    await press(page, "Drop a pin here");
    await page.getByRole("textbox", { name: "Name" }).fill("Old mine");
    await press(page, "Save");
    await page.locator("#card", { hasText: "Old mine" }).getByText(hex, { exact: true }).waitFor();
  },
  PHONE,
);

pageTest(
  "version 1 tells where hex maps are to be had",
  async (page) => {
    await open(page, "v=1&detail=8&panel=explore");
    await remade(page, () => press(page, "Go to version 2"));
    await page.getByRole("button", { name: "Frame a hex map" }).waitFor();
  },
  STILL,
);

pageTest(
  "a dive from over the sea finds land, and following a tortoise goes back to tiles",
  async (page) => {
    await open(page, "v=2&detail=16&panel=explore&camera=-40,-120,1");
    const isOverSea = () =>
      page.evaluate(
        () =>
          element.planet.tile(element.planet.tileAt(element.cameraPose.lat, element.cameraPose.lon)).water === "ocean",
      );
    assert.ok(await isOverSea());
    await press(page, "Dive to the land in view");
    await page.waitForFunction(() => element.cameraPose.distance < 0.02);
    assert.equal(await isOverSea(), false);
    await press(page, "Life");
    await press(page, "Follow a tortoise");
    await page.waitForFunction(() => element.followedTortoise !== null);
    assert.equal(addressOf(page).surface, undefined);
  },
  STILL,
);
