// Places and the atlas, beside the planet that they are of.
import { loaded, openLab } from "../tools/browser.js";
import { importCore } from "../tools/built.js";
import type { ExportOptions } from "../www/core/index.js";
import type { HexPlanet } from "../www/element/index.js";
import { frameScriptMs } from "./frame-script.js";
import { median, milliseconds, SEEDS, table } from "./report.js";

async function files(): Promise<void> {
  const { generate } = await importCore();
  await (await generate({ v: 2, seed: "warming up" })).places();
  const [times, sizes] = [new Map<string, number[]>(), new Map<string, number>()];
  async function time<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    let result: unknown;
    const ms = await milliseconds(async () => {
      result = await work();
    });
    times.set(name, [...(times.get(name) ?? []), ms]);
    if (result instanceof Uint8Array) sizes.set(name, Math.max(result.length / 1e6, sizes.get(name) ?? 0));
    return result as Result;
  }
  for (const seed of SEEDS) {
    const planet = await time("The planet", () => generate({ v: 2, seed }));
    const places = await time("Then `places()`", () => planet.places());
    const atlases: [string, ExportOptions][] = [
      ["The world's `atlas`", {}],
      ["The same in ink", { style: "ink" }],
      ["Its greatest continent", { place: places.find(({ kind }) => kind === "continent")?.id }],
      ["A part 700 km wide", { span: 700 }],
    ];
    for (const [name, options] of atlases) await time(name, () => planet.export("atlas", options));
    await time("The world's `atlas-png`", () => planet.export("atlas-png"));
    planet.free();
  }
  const planetMs = median(times.get("The planet") ?? []);
  table(
    ["In wasm", "ms", "Over the planet", "Largest, MB"],
    [...times].map(([name, runs]) => [name, median(runs), median(runs) / planetMs, sizes.get(name) ?? ""]),
  );
}

async function frames(): Promise<void> {
  const lab = await openLab();
  const { page } = await lab.newPage({ viewport: { width: 1280, height: 720 } });
  await lab.embed(page, `<hex-planet v="2" seed="finch" paused quality="low" props="0"></hex-planet>`);
  await loaded(page);
  const scriptMs = async (distance: number, labels: string): Promise<number> => {
    const { lat = 0, lon = 0 } = await page.evaluate(async (shown) => {
      const element = document.querySelector("hex-planet") as HexPlanet;
      Object.assign(element, { labels: shown, towns: "off" });
      return { ...(await element.planet?.places())?.find(({ kind }) => kind === "city") };
    }, labels);
    return frameScriptMs(page, { lat, lon, distance });
  };
  const rows = [];
  for (const distance of [2.75, 1, 0.3]) {
    const [off, on] = [await scriptMs(distance, "off"), await scriptMs(distance, "on")];
    rows.push([`From ${distance} radii`, off, on, on / off]);
  }
  table(["A frame's script, 1280 × 720", "ms without labels", "With them", "Ratio"], rows);
  await lab.close();
}

export async function places(): Promise<void> {
  await files();
  await frames();
}
