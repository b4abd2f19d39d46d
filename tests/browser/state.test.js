// The page's state holds every value that was accepted, and none that was refused.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addressOf,
  alerted,
  exported,
  loaded,
  noticed,
  numberField,
  open,
  pageTest,
  press,
  reload,
  remade,
  STILL,
  saved,
  showLayer,
  shows,
  site,
  type,
  unfold,
} from "./support.js";

const fingerprint = (page) => page.evaluate(() => element.planet.fingerprint);
const viewpoint = (page) =>
  page.evaluate(() =>
    [...Object.values(element.cameraPose), element.localHour].map((number) => Number(number.toFixed(1)) + 0),
  );

async function shared(page) {
  await press(page, "Share");
  const texts = [];
  for (const name of ["Link to this view", "Embed it in a page"])
    texts.push(await page.getByRole("textbox", { name }).inputValue());
  await page.keyboard.press("Escape");
  return texts;
}

const bring = (page, name, buffer = readFileSync(new URL(`../pictures/${name}`, import.meta.url))) =>
  remade(page, () => page.locator("[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer }));

const landShare = (page) =>
  page.evaluate(() => element.planet.layer("water").filter((water) => water !== 1).length / element.planet.tileCount);

/** Holds back every planet of detail 512, so that there is always time to cancel it. */
const stallFinest = (page) =>
  page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.recipe?.settings.detail === 512) window.isStalled = true;
      else postMessage.call(this, request);
    };
  });

/** Cancels the planet that is held back. If none is, the test would only be racing the generator, so it fails. */
async function cancelStalled(page) {
  await page.waitForFunction(() => window.isStalled);
  await page.evaluate(() => {
    window.isStalled = false;
  });
  await remade(page, () => press(page, "Cancel"));
}

pageTest(
  "a refused value is named and dropped, and Share describes what is on screen",
  async (page) => {
    await open(page, "detail=6&terrain=noise&panel=world");
    await unfold(page, "Terrain");
    const amplitudes = page.getByRole("textbox", { name: "Amplitudes" });
    await amplitudes.fill("2, 1, 0.5");
    await page.keyboard.press("Enter");
    await alerted(page, /amplitudes must be/);
    assert.equal(await amplitudes.inputValue(), "1,0.6,0.32");
    await page.getByLabel("Seed", { exact: true }).fill("x".repeat(300));
    await page.keyboard.press("Enter");
    await alerted(page, /at most 256/);
    await type(page, "Land", "150");
    await alerted(page, /Land must be a number from 0 to 100 %/);
    assert.equal(await numberField(page, "Land").inputValue(), "30");

    await remade(page, () => page.getByRole("combobox", { name: "Terrain" }).selectOption("plates"));
    await remade(page, () => press(page, "New planet"));
    const [seed, [link, embed]] = [await page.evaluate(() => element.planet.settings.seed), await shared(page)];
    assert.equal(link, `${site}#v=2&seed=${seed}&detail=6`);
    assert.ok(
      embed.includes(`v="2" seed="${seed}" detail="6" labels="on" towns="on" alt="The planet ${seed}" camera-controls`),
      embed,
    );
  },
  STILL,
);

pageTest(
  "a link with bad values opens the rest, and names each",
  async (page) => {
    await open(
      page,
      "seed=finch&detail=5&warmth=45&tile=abc&relief=abc&layer=koppen&camera=99,0&grammar=axiom:S[%2BB&tortoises=3&panel=x",
    );
    const alert = await page.getByRole("alert").textContent();
    for (const name of ["warmth", "tile", "relief", "camera", "grammar", "panel"])
      assert.ok(alert.includes(name), name);
    assert.deepEqual(addressOf(page), { v: "2", seed: "finch", detail: "5", layer: "koppen", tortoises: "3" });
    assert.deepEqual(await page.evaluate(() => [element.legend.title, element.life.options.tortoises]), [
      "Köppen climate",
      3,
    ]);

    await page.goto(`${site}#seed=far&detail=4&local=9999`);
    await shows(page, "seed", "far");
    await alerted(page, /local/);
    await page.goto(`${site}#seed=far&detail=4&tile=9999`);
    await alerted(page, /no tile 9999/);
    assert.deepEqual(addressOf(page), { v: "2", seed: "far", detail: "4" });
  },
  STILL,
);

pageTest(
  "Cancel takes back only the change that it cancels, and leaves no step behind",
  async (page) => {
    await stallFinest(page);
    await open(page, "detail=6&panel=view");
    await showLayer(page, "Köppen");
    await page.getByRole("combobox", { name: "Projection" }).selectOption("equal-earth");
    await type(page, "Month", "jan");
    await page.locator("hex-planet").press("Enter");
    await press(page, "World");
    const [before, tile] = [page.url(), await page.evaluate(() => element.selectedTile)];
    await page.getByRole("slider", { name: "Detail" }).press("End");
    assert.equal((await shared(page))[0], before.replace("&panel=world", ""));
    await cancelStalled(page);
    await page.waitForURL(before);
    const state = () => page.evaluate(() => [element.layer, element.projection, element.month, element.selectedTile]);
    assert.deepEqual(await state(), ["koppen", "equal-earth", "1", tile]);
    await page.getByRole("term").filter({ hasText: "January" }).waitFor();

    const place = await page.evaluate(() => element.planet.tile(element.selectedTile));
    await remade(page, () => type(page, "Detail", "9"));
    assert.ok(await page.evaluate(({ lat, lon }) => element.selectedTile === element.planet.tileAt(lat, lon), place));
    await remade(page, () => page.goBack());
    await page.goBack();
    await page.waitForFunction(() => element.month === null);
  },
  STILL,
);

pageTest(
  "Back never leads to a planet that was cancelled",
  async (page) => {
    await stallFinest(page);
    await open(page, "detail=6&tile=30&panel=world");
    const before = page.url();
    await type(page, "Detail", "512");
    await showLayer(page, "Köppen");
    await cancelStalled(page);
    assert.deepEqual(addressOf(page), {
      v: "2",
      seed: "darwin",
      detail: "6",
      layer: "koppen",
      tile: "30",
      panel: "world",
    });
    await page.goBack();
    assert.equal(page.url(), before);
  },
  STILL,
);

pageTest(
  "cancelling a fine link shows its planet at a lower detail",
  async (page) => {
    await stallFinest(page);
    for (const seed of ["opened", "pasted"]) {
      await page.goto(`${site}#seed=${seed}&detail=512&land=0.5&layer=biomes`);
      await cancelStalled(page);
      await noticed(page, /at detail 40, not 512/);
      assert.deepEqual(addressOf(page), { v: "2", seed, land: "0.5", layer: "biomes" });
      assert.deepEqual(await page.evaluate(() => [element.planet.settings.seed, element.planet.settings.land]), [
        seed,
        0.5,
      ]);
    }
  },
  STILL,
);

pageTest(
  "every step comes back with its own camera and time of day",
  async (page) => {
    await open(page, "detail=8&lighting=on&panel=world");
    const opening = await viewpoint(page);
    await remade(page, () => type(page, "Land", "70"));
    assert.deepEqual(await viewpoint(page), opening);
    await reload(page);
    assert.deepEqual(await viewpoint(page), opening);
    await remade(page, () => press(page, "New planet"));
    await remade(page, () => page.goBack());
    assert.deepEqual(await viewpoint(page), opening);

    await page.evaluate(() => element.flyTo({ lon: element.cameraPose.lon + 120 }));
    await page.waitForURL(/hour=23/);
    await press(page, "View");
    assert.equal(await numberField(page, "Time of day").inputValue(), "23:00");
    const atNight = await viewpoint(page);
    const [link] = await shared(page);
    await remade(page, () => page.goBack());
    assert.deepEqual(await viewpoint(page), opening);
    await page.goto("about:blank");
    await open(page, link.split("#")[1]);
    assert.deepEqual(await viewpoint(page), atNight);
    await remade(page, () => press(page, "New planet"));
    assert.equal((await viewpoint(page))[4], 15);
  },
  STILL,
);

pageTest(
  "an imported map lasts through a reload and a preset, with its erosion",
  async (page) => {
    await open(page, "detail=8&panel=world");
    await bring(page, "resaved.png");
    await unfold(page, "Terrain");
    await remade(page, () => type(page, "Erosion", "0.5"));
    const eroded = await fingerprint(page);
    await reload(page);
    assert.deepEqual([await fingerprint(page), addressOf(page).erosion], [eroded, "0.5"]);

    await remade(page, () => press(page, "Ice age"));
    await noticed(page, /imported map has made way/);
    await remade(page, () => press(page, "Undo"));
    assert.equal(await fingerprint(page), eroded);
    await unfold(page, "Your own map");
    await remade(page, () => press(page, "Remove the map"));
    await remade(page, () => press(page, "resaved.png"));
    assert.ok(await page.evaluate(() => element.planet.imported));
  },
  STILL,
);

pageTest(
  "the import sliders show what is in use, and belong to one picture",
  async (page) => {
    await open(page, "v=1&detail=8");
    await bring(page, "stripped.png");
    await noticed(page, /nearly all land/);
    await press(page, "Adjust");
    await remade(page, () => type(page, "Lowest", "−7,605.6 m"));
    await remade(page, () => type(page, "Highest", "5641,7"));
    const mended = await landShare(page);
    await remade(page, () => type(page, "Sea level", "0.99"));
    await noticed(page, /nearly all sea/);

    await bring(page, "resaved.png");
    assert.deepEqual([await landShare(page), await numberField(page, "Sea level").inputValue()], [mended, "0.574"]);
    await remade(page, () => page.goBack());
    assert.equal(await numberField(page, "Sea level").inputValue(), "0.99");
    await remade(page, () => press(page, "Put the coast at 0 m"));
    assert.equal(await landShare(page), mended);
    await type(page, "Lowest", "9000");
    await alerted(page, /lowest must not be above highest/);
    await page.waitForURL(/lowest=-7605.6/);
  },
  STILL,
);

pageTest(
  "a world file brings back the view and the experiment, in the page and in its embed",
  async (page) => {
    await open(page, "detail=6&layer=temperature&month=7&tortoises=5&camera=10,20,2,0&tile=17");
    await bring(page, "resaved.png");
    await page.evaluate(() => element.flyTo({ lat: 10, lon: 20 }));
    const state = () =>
      page.evaluate(() => [
        element.planet.fingerprint,
        element.legend.title,
        element.life.options.tortoises,
        Math.round(element.cameraPose.lon),
      ]);
    const before = await state();
    await press(page, "Share");
    const embed = await page.getByRole("textbox", { name: "Embed it in a page" }).inputValue();
    const { name, bytes } = await saved(page, () => press(page, /^Copy: Embed/));
    assert.ok(embed.includes(`src="${name}"`), embed);

    await page.goto("about:blank");
    await open(page, "seed=other&detail=4&layer=wind");
    await bring(page, name, bytes);
    assert.deepEqual(await state(), before);

    await page.route(`${site}${name}`, (route) => route.fulfill({ body: bytes }));
    const body = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="hexplanet.js"></script><hex-planet src="${name}" style="width:99px"></hex-planet>`;
    await page.route(`${site}mine`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${site}mine`);
    await loaded(page);
    assert.deepEqual(await state(), before);
  },
  STILL,
);

pageTest(
  "Export honours its options, and tells how to read heights",
  async (page) => {
    await open(page, "detail=6");
    const region = await exported(page, "Region to print", () => page.getByRole("switch", { name: "Legend" }).check());
    assert.match(String(region.bytes), /id="legend"/);
    const raw = await exported(page, "Raw heights", () =>
      page.getByRole("combobox", { name: "Size" }).selectOption("513 × 513"),
    );
    assert.equal(raw.bytes.length, 2 * 513 * 513);
    await noticed(page, /513 × 513, 16-bit.*north row first. Lowest \(0\) is -/);
  },
  STILL,
);
