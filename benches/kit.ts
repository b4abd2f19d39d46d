// What a game and a site ask for: the graph, searches, colours, markers, and globes without a browser.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loaded, openLab } from "../tools/browser.js";
import { importCore } from "../tools/built.js";
import { run } from "../tools/shell.js";
import type { Planet } from "../www/core/index.js";
import type { HexPlanet } from "../www/element/index.js";
import { frameScriptMs } from "./frame-script.js";
import { median, milliseconds, type Row, SEEDS, table } from "./report.js";

const MARKERS = 200;
const GLOBES = 1000;
const AVATAR_DETAIL = 16;

/** Each time, and then how many times as long it is as the first. */
const overFirst = (rows: [string, number][]): Row[] => rows.map(([name, ms]) => [name, ms, ms / (rows[0]?.[1] ?? 1)]);

async function searches(): Promise<void> {
  const { generate } = await importCore();
  const planets = await Promise.all(SEEDS.map((seed) => generate({ v: 1, seed })));
  const cost = new Float32Array(planets[0]?.tileCount ?? 0).fill(1);
  const works: [string, (planet: Planet) => unknown][] = [
    ["Every `tile()`", (planet) => cost.reduce((sum, _, id) => sum + planet.tile(id).neighbors.length, 0)],
    ["`graph()`", (planet) => planet.graph()],
    ["`reach` of 10 steps", (planet) => planet.reach(0, 10, { cost })],
    ["`route` half way round", (planet) => planet.route(planet.tileAt(0, 0), planet.tileAt(0, 180), { cost })],
    ["`starts(6)`", (planet) => planet.starts(6)],
  ];
  const rows: [string, number][] = [];
  for (const [name, work] of works) {
    const times = [];
    for (const planet of [...planets, ...planets, ...planets]) times.push(await milliseconds(() => work(planet)));
    rows.push([name, median(times)]);
  }
  table(["In wasm, at default detail", "ms", "Over the first"], overFirst(rows));
  for (const planet of planets) planet.free();
}

/** Runs in the page. */
function colorTimes(): [string, number[]][] {
  const element = document.querySelector("hex-planet") as HexPlanet;
  const packed = Uint32Array.from({ length: element.planet?.tileCount ?? 0 }, (_, id) => (id * 2654435761) | 255);
  const texts = Array.from(packed, (color) => `#${color.toString(16).padStart(8, "0")}`);
  return Object.entries({ "CSS colours": texts, "A `Uint32Array`": packed }).map(([name, colors]) => [
    name,
    Array.from({ length: 21 }, () => {
      const start = performance.now();
      element.colorTiles(colors);
      return performance.now() - start;
    }),
  ]);
}

/** Runs in the page. They stand some degrees apart around the middle, where each must be moved. */
function addMarkers([count, apart]: readonly [number, number]): void {
  const marker = (index: number): string =>
    `<button data-lat="${((index % 10) - 5) * apart}" data-lon="${(Math.floor(index / 10) - 10) * apart}">${index}</button>`;
  (document.querySelector("hex-planet") as HexPlanet).innerHTML = Array.from({ length: count }, (_, index) =>
    marker(index),
  ).join("");
}

async function onScreen(): Promise<void> {
  const lab = await openLab();
  const { page } = await lab.newPage({ viewport: { width: 1280, height: 720 } });
  await lab.embed(page, `<hex-planet v="1" camera="0,0" paused quality="low" props="0"></hex-planet>`);
  await loaded(page);
  const rows = [];
  for (const distance of [2.75, 0.3]) {
    const times = [];
    for (const count of [0, MARKERS]) {
      await page.evaluate(addMarkers, [count, 1.5 * distance] as const);
      if (count > 0) await page.locator("[data-visible]").first().waitFor();
      times.push(await frameScriptMs(page, { lat: 0, lon: 0, distance }));
    }
    const [bare = 0, marked = 0] = times;
    rows.push([`From ${distance} radii`, bare, marked, marked / bare]);
  }
  table(["A frame's script, 1280 × 720", "ms without markers", `With ${MARKERS}`, "Ratio"], rows);
  const colors = await page.evaluate(colorTimes);
  table(
    ["`colorTiles`, a colour for each tile", "ms", "Over the first"],
    overFirst(colors.map(([name, times]) => [name, median(times)])),
  );
  await lab.close();
}

async function globes(): Promise<void> {
  const { generate } = await importCore();
  let [making, drawing] = [0, 0];
  for (let seed = 1; seed <= GLOBES; seed++) {
    const start = performance.now();
    const planet = await generate({ v: 1, seed, detail: AVATAR_DETAIL });
    making += performance.now() - start;
    drawing += await milliseconds(() => planet.export("globe", { width: 128, theme: "seed" }));
    planet.free();
  }
  const folder = mkdtempSync(join(tmpdir(), "hexplanet-"));
  const flags = `export --v 1 --seeds 1..${GLOBES} --detail ${AVATAR_DETAIL} --format globe --theme seed --width 128`;
  run("cargo", "build", "--quiet", "--release");
  const command = await milliseconds(() =>
    run("cargo", "run", "--quiet", "--release", "--", ...flags.split(" "), "-o", join(folder, "{seed}.png")),
  );
  rmSync(folder, { recursive: true });
  table(
    ["1,000 globes of 128 pixels", "Seconds", "Over the first"],
    overFirst([
      ["Node: making their planets", making / 1000],
      ["Node: drawing them", drawing / 1000],
      ["The command: both, on all cores", command / 1000],
    ]),
  );
}

export async function kit(): Promise<void> {
  await searches();
  await onScreen();
  await globes();
}
