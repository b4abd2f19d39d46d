// Regions and their files, beside a whole planet of version 1 at detail 128.
import { importCore } from "../tools/built.js";
import type { Planet } from "../www/core/index.js";
import { median, milliseconds, SEEDS, table } from "./report.js";

function middlingLand(planet: Planet): { lat: number; lon: number } {
  const heights = planet.layer("elevation");
  const land = [...heights.keys()].filter((id) => (heights[id] ?? 0) > 0);
  return planet.tile(land.toSorted((a, b) => (heights[a] ?? 0) - (heights[b] ?? 0))[land.length >> 1] ?? 0);
}

export async function regions(): Promise<void> {
  const { generate } = await importCore();
  const times = new Map<string, number[]>();
  async function time(name: string, work: () => Promise<unknown>): Promise<void> {
    times.set(name, [...(times.get(name) ?? []), await milliseconds(work)]);
  }
  const dropped = async (making: Promise<Planet>): Promise<void> => (await making).free();
  for (const seed of SEEDS) {
    await time("A whole planet of version 1, at detail 128", () => dropped(generate({ v: 1, seed, detail: 128 })));
    const planet = await generate({ v: 2, seed });
    const { lat, lon } = middlingLand(planet);
    const sheet = (cell: number, side: number) => ({ lat, lon, cell, columns: side, rows: side });
    await time("The first region of 10,000 six-mile cells", () => dropped(planet.region(sheet(9.656, 100))));
    await time("Another", () => dropped(planet.region({ ...sheet(9.656, 100), lon: lon + 1 })));
    await time("10,000 cells of 1 km", () => dropped(planet.region(sheet(1, 100))));
    await time("262,144 cells of 1 km", () => dropped(planet.region(sheet(1, 512))));
    const crawl = await planet.region(sheet(9.656, 30));
    await time("`terrain` of 900 cells, at 1,025 samples", () => crawl.export("terrain", { width: 1025 }));
    const region = sheet(9.656, 100);
    await time("10,000 cells from a link, with their planet", () =>
      dropped(generate({ v: 2, seed: `${seed}2`, region })),
    );
    for (const made of [planet, crawl]) made.free();
  }
  const rows = [...times].map(([name, runs]): [string, number] => [name, median(runs)]);
  table(
    ["In wasm", "ms", "Over version 1"],
    rows.map(([name, ms]) => [name, ms, ms / (rows[0]?.[1] ?? 0)]),
  );
}
