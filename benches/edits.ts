// One more stroke on a planet that has many, beside a whole planet of version 1.
import { importCore } from "../tools/built.js";
import type { Edit, LatLon, SettingsInput } from "../www/core/types.js";
import { median, milliseconds, SEEDS, table } from "./report.js";

const ALREADY_MADE = [1, 100, 1000];
const TOOLS = ["land", "range", "sea", "raise", "lower"] as const;
const REPEATS = 5;

/** About 30° long. Strokes are spread over the globe by the golden angle. */
function path(index: number): LatLon[] {
  const [lat, lon] = [55 * Math.sin(0.7 * index), ((137.5 * index) % 330) - 180];
  return Array.from({ length: 8 }, (_, step) => [lat + 6 * Math.sin(index + step / 2), lon + 4 * step]);
}

export const stroke = (index: number): Edit => ({
  tool: TOOLS[index % TOOLS.length] ?? "land",
  path: path(index),
  size: 4,
});
const strokes = (count: number): Edit[] => Array.from({ length: count }, (_, index) => stroke(index));

export async function edits(): Promise<void> {
  const { generate } = await importCore();
  const times = new Map<string, number[]>();
  /** Resolves to the planet's edits, as a program would have them to add to. */
  async function time(name: string, settings: SettingsInput): Promise<Edit[]> {
    let made: Edit[] = [];
    const ms = await milliseconds(async () => {
      const planet = await generate(settings);
      made = [...(planet.settings.edits ?? [])];
      planet.free();
    });
    times.set(name, [...(times.get(name) ?? []), ms]);
    return made;
  }

  for (const seed of SEEDS) {
    let made: Edit[] = [];
    await time("A whole planet of version 1", { v: 1, seed });
    for (const count of ALREADY_MADE) {
      await time("A whole planet of version 2", { v: 2, seed: `${seed} ${count}` });
      const after = `${count.toLocaleString("en")} ${count === 1 ? "stroke" : "strokes"}`;
      made = await time(`Opening a link with ${after}`, { v: 2, seed, edits: strokes(count) });
      for (let more = 0; more < REPEATS; more++) {
        made = await time(`One more, after ${after}`, { v: 2, seed, edits: [...made, stroke(made.length)] });
        // Taken between the strokes, so that a busy machine slows all alike.
        await time("A whole planet of version 1", { v: 1, seed });
      }
    }
    made = await time("Then undoing one", { v: 2, seed, edits: made.slice(0, -1) });
    made.push({ tool: "biome", path: path(0), size: 4, biome: "desert" });
    await time("Then painting a biome", { v: 2, seed, edits: made });
    made.push({ tool: "move", from: path(0)[0] as LatLon, to: [0, 0] });
    await time("Then moving a continent", { v: 2, seed, edits: made });
  }
  const whole = median(times.get("A whole planet of version 1") ?? []);
  table(
    ["In wasm, at default detail", "ms", "Over version 1"],
    [...times].map(([name, each]) => [name, median(each), median(each) / whole]),
  );
}
