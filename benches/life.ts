// A tick of the ecosystem in wasm, at two sizes.
import { importCore } from "../tools/built.js";
import { median, milliseconds, table } from "./report.js";

const TICKS = 1000;

export async function life(): Promise<void> {
  const planet = await (await importCore()).generate({ v: 2, detail: 128 });
  const runs = [100, 1000].map((tortoises) => planet.ecosystem({ tortoises, cacti: 5 * tortoises, cows: tortoises }));
  const times: number[][] = [[], []];
  for (let round = 0; round < 41; round++) {
    for (const [index, run] of runs.entries()) times[index]?.push((await milliseconds(() => run.step(TICKS))) / TICKS);
  }
  const [small = 0, large = 0] = times.map(median);
  const rows = runs.map((run, index) => {
    const { tortoises, cacti, cows } = run.stats();
    return [`${tortoises} tortoises, ${cacti} cacti and ${cows} cows, ms`, index === 0 ? small : large];
  });
  table(["A tick in wasm", "Figure"], [...rows, ["Times as long for ten times as many", large / small]]);
}
