// The lab and the maze do what they say.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { PRESETS } from "../../www/studio/presets.ts";
import {
  addressOf,
  alerted,
  numberField,
  open,
  pageTest,
  picture,
  press,
  reload,
  remade,
  STILL,
  saved,
  type,
  unfold,
} from "./support.js";

const LESSON = String(new URLSearchParams(PRESETS.find(({ id }) => id === "galapagos").values));
/** A data layer is quick to draw. */
const QUICK = "layer=biomes";

const stats = (page) => page.evaluate(() => element.life.stats());
const figures = (page) => page.locator(".figures b").allTextContents();

async function fastForward(page, button, generation) {
  await press(page, button);
  await page.waitForFunction((wanted) => document.querySelector(".figures b")?.textContent === wanted, generation);
  await page.locator("#work").waitFor({ state: "hidden" });
}

pageTest(
  "a shared experiment gives the same figures however long it ran first, and they are the lesson's",
  async (page) => {
    const outcomes = [];
    for (const headStart of [0, 1500]) {
      await page.goto("about:blank");
      await open(page, `${LESSON}&${QUICK}`);
      await page.waitForFunction(() => element.tick > 0);
      await page.evaluate((ticks) => element.step(ticks), headStart);
      await fastForward(page, "+10 generations", "10.0");
      const { bytes } = await saved(page, async () => {
        await unfold(page, "Experiment");
        await press(page, "Save the run as CSV");
      });
      outcomes.push([await stats(page), await figures(page), String(bytes), await page.evaluate(() => element.paused)]);
    }
    assert.deepEqual(outcomes[0], outcomes[1]);

    const [, [, grazed, control], csv, paused] = outcomes[0];
    const rows = parse(csv, { columns: true, cast: true }).filter(
      (row) => row.colony === "all" && row.generation === 10,
    );
    assert.deepEqual([paused, ...rows.map((row) => row.edibilityMean.toFixed(2))], [true, grazed, control]);
    const lesson = readFileSync(new URL("../../docs/evolution.md", import.meta.url), "utf8");
    for (const [run, figure] of [
      ["60 tortoises", grazed],
      ["None", control],
    ]) {
      const [least, most] = lesson.split(`| ${run} |`)[1].split("|")[1].split("–").map(Number);
      assert.ok(least <= figure && figure <= most, `${run}: ${figure}`);
    }
  },
  { ...STILL, reducedMotion: "no-preference" },
);

pageTest(
  "a run and its chart outlast the grammar, the cows, a local map and Back",
  async (page) => {
    await open(page, `${LESSON}&${QUICK}&tile=100`);
    await fastForward(page, "+1 generation", "1.0");
    const run = async () => [(await stats(page)).tick, await page.locator("#pages .chart").first().innerHTML()];
    const before = await run();
    await unfold(page, "Experiment");
    await type(page, "Cows", "5,000");
    await page.getByText(/room for fewer cows/).waitFor();
    await unfold(page, "Cactus shape");
    const grammar = page.getByRole("textbox", { name: "Grammar" });
    await grammar.fill("axiom: SC");
    await press(page, "Apply");
    assert.deepEqual([await page.evaluate(() => element.life.options.grammar), await run()], ["axiom: SC", before]);
    await remade(page, () => press(page, "Land here"));
    await remade(page, () => press(page, /Back to the planet/));
    await press(page, "Life");
    assert.deepEqual(await run(), before);
    await type(page, "Tortoises", "10");
    assert.equal((await stats(page)).tick, 0);
    await page.goBack();
    await page.waitForFunction((tick) => element.life.stats().tick === tick, before[0]);
    await press(page, "Reset");
    assert.equal((await stats(page)).tick, 0);
  },
  STILL,
);

pageTest(
  "a refused grammar stays out of the link, and the default can be had back",
  async (page) => {
    await open(page, `${LESSON}&${QUICK}&grammar=axiom:+C`);
    await unfold(page, "Cactus shape");
    await unfold(page, "Experiment");
    const grammar = page.getByRole("textbox", { name: "Grammar" });
    await grammar.fill("axiom: S[+B");
    await press(page, "Apply");
    await alerted(page, /branch open/);
    await type(page, "Tortoises", "0");
    assert.deepEqual(
      [addressOf(page).grammar, (await stats(page)).tortoises, await grammar.inputValue()],
      ["axiom: C", 0, "axiom: S[+B"],
    );
    await reload(page);
    assert.ok((await stats(page)).cacti > 0);
    await unfold(page, "Cactus shape");
    await press(page, "Back to the default");
    assert.equal(addressOf(page).grammar, undefined);
  },
  STILL,
);

pageTest(
  "every number can be typed and reset, and a drag lands on the default",
  async (page) => {
    await open(page, "detail=4&tortoises=7&mutation=0.2&tilt=50&panel=life");
    const counts = await page.evaluate(() =>
      ["[type=range]", ".number", ".control:has(.number) .reset, #timeline .now"].map(
        (part) => document.querySelectorAll(part).length,
      ),
    );
    assert.ok(counts[0] > 30 && counts.every((count) => count === counts[0]), String(counts));
    await unfold(page, "Experiment");
    await press(page, "Reset Mutation");
    assert.equal(await numberField(page, "Mutation").inputValue(), "0.04");
    const tortoises = page.getByRole("slider", { name: "Tortoises" });
    const { width } = await tortoises.boundingBox();
    await tortoises.click({ position: { x: 7 + (width - 14) * (60 / 5000) ** (1 / 3) + 1, y: 10 } });
    await press(page, "World");
    await unfold(page, "Climate");
    await remade(page, () => press(page, "Reset Tilt"));
    const { camera: _, ...address } = addressOf(page);
    assert.deepEqual(address, { v: "2", seed: "darwin", detail: "4", panel: "world" });
  },
  STILL,
);

pageTest(
  "a maze shows its start and its exit, and the explorer stops there",
  async (page) => {
    await open(page, `v=1&detail=12&${QUICK}&panel=explore`);
    await unfold(page, "Maze and explorer");
    await type(page, "Cells", "12");
    await press(page, "Build a maze");
    await page.waitForURL(/camera=/);
    const { data } = await picture(page);
    const has = (isColor) =>
      Array.from({ length: data.length / 4 }, (_, pixel) => data.subarray(4 * pixel)).filter(isColor).length > 20;
    assert.ok(
      has(([red, green, blue]) => red < 70 && green > 190 && blue > 220),
      "the start",
    );
    assert.ok(
      has(([red, green, blue]) => red === 255 && green === 255 && blue === 255),
      "the exit",
    );
    await press(page, "Send an explorer");
    await page.getByText(/^At the exit: \d+ steps/).waitFor();
    await page.getByRole("button", { name: "Send an explorer" }).waitFor();

    await page.locator("hex-planet").press("Enter");
    await unfold(page, /^Path$/);
    await press(page, "Find a path");
    await page.locator("hex-planet").press("Enter");
    await page.getByText(/ over 1 tile\.$/).waitFor();
  },
  STILL,
);

pageTest(
  "the tint of the longest river can be cleared",
  async (page) => {
    await open(page, `detail=16&${QUICK}&panel=world`);
    await page.evaluate(() => {
      const { highlight } = element;
      element.highlight = (tiles, color) => highlight.call(Object.assign(element, { tinted: tiles }), tiles, color);
    });
    await unfold(page, "About this world");
    for (const clear of ["Clear the tint", "Close"]) {
      await press(page, /^[\d,]+ km$/);
      assert.ok(await page.evaluate(() => element.tinted.length > 1));
      await press(page, clear);
      assert.equal(await page.evaluate(() => element.tinted), null);
    }
  },
  STILL,
);
