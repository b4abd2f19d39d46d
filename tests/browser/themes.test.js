// Themes on screen and in the page, and the globe as a poster.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { generate } from "../../dist/core.js";
import {
  addressOf,
  alerted,
  exported,
  lab,
  loaded,
  open,
  pageTest,
  picture,
  reload,
  STILL,
  set,
  show,
  unfold,
} from "./support.js";

const SQUARE = { viewport: { width: 300, height: 300 }, reducedMotion: "reduce" };

/** The mean difference between two pictures' channels, each times its opacity. */
function difference(one, other) {
  const shown = ({ data }, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  return one.data.reduce((sum, _, at) => sum + Math.abs(shown(one, at) - shown(other, at)), 0) / one.data.length;
}

pageTest(
  "the globe export is the element's own first picture",
  async (page) => {
    for (const [settings, looks] of [
      [{ v: 2, seed: "finch", detail: 24 }, [{}, { theme: "ice moon:#cba" }, { theme: "lava" }]],
      [
        { v: 1, seed: "darwin", detail: 64, spin: "west" },
        [{ theme: "seed", hour: 10, month: 7 }, { layer: "koppen" }],
      ],
    ]) {
      const planet = await generate(settings);
      for (const look of looks) {
        const attributes = Object.entries({ ...settings, ...look }).map(([name, value]) => `${name}="${value}"`);
        await lab.embed(page, `<hex-planet ${attributes.join(" ")} paused quality="high"></hex-planet>`);
        await loaded(page);
        const poster = PNG.sync.read(Buffer.from(await planet.export("globe", { width: 300, ...look })));
        const apart = difference(await picture(page), poster);
        assert.ok(apart < 3, `${attributes}: ${apart}`);
      }
    }
  },
  SQUARE,
);

pageTest(
  "a theme comes and goes with no new planet, leaves data alone, and is fetched only when asked for",
  async (page) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await show(page, 'theme="earth" props="0"');
    const [earth, legend] = [await picture(page), await page.evaluate(() => element.legend)];
    assert.ok(!fetched.some((url) => /extras|markers/.test(url)));
    // The last of several wins, though the first has to wait for its code.
    await page.evaluate(() => {
      for (const theme of ["lava", "ice", ""]) element.theme = theme;
    });
    assert.equal(difference(await picture(page), earth), 0);
    await set(page, { theme: "desert" });
    const desert = await picture(page);
    assert.ok(difference(desert, earth) > 10);
    assert.notDeepEqual(await page.evaluate(() => element.legend), legend);
    const refused = page.evaluate(
      () =>
        new Promise((done) => {
          element.addEventListener("error", ({ detail }) => done(detail.message));
          element.theme = "dark";
        }),
    );
    assert.match(await refused, /theme must be one of/);
    assert.equal(difference(await picture(page), desert), 0);
    await set(page, { layer: "koppen", theme: "ice" });
    const data = await picture(page);
    await set(page, { theme: "earth" });
    assert.equal(difference(await picture(page), data), 0);
    assert.equal(await page.evaluate(() => window.loads), 1);
  },
  SQUARE,
);

pageTest(
  "the page offers themes, keeps one in its link, takes colours, and saves a globe",
  async (page) => {
    await open(page, "v=1&seed=finch&detail=8&panel=view");
    const choice = (name) => page.getByRole("radio", { name, exact: true });
    await choice("Lava").check();
    await choice("Jungle").check();
    await page.goBack();
    assert.ok(await choice("Lava").isChecked());
    await unfold(page, "Colours of your own");
    const field = page.getByRole("textbox", { name: "Theme" });
    await field.fill("lava rings:red");
    await field.press("Enter");
    await alerted(page, /rings must be a colour/);
    assert.equal(await field.inputValue(), "lava rings:red");
    await field.fill("ice glow:#f00");
    await field.press("Enter");
    await page.getByLabel("Sea", { exact: true }).fill("#440066");
    await reload(page);
    assert.deepEqual(
      [addressOf(page).theme, await page.evaluate(() => element.theme)],
      Array(2).fill("ice sea:#440066"),
    );
    const { name, bytes } = await exported(page, "Globe", () =>
      page.getByLabel("Pixels", { exact: true }).selectOption("48"),
    );
    assert.deepEqual([name, PNG.sync.read(bytes).width], ["finch-globe.png", 48]);
    await choice("Earth").check();
    assert.equal(addressOf(page).theme, undefined);
  },
  STILL,
);
