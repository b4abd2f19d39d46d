// Reading every tile of a planet, beside making it.
import { importCore } from "../tools/built.js";
import { median, milliseconds, table } from "./report.js";

const RUNS = 5;

export async function reading(): Promise<void> {
  const { generate } = await importCore();
  const settings = { v: 1, detail: 128 };
  const planet = await generate(settings);
  const time = async (work: () => unknown): Promise<number> => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await milliseconds(work));
    return median(times);
  };
  const making = await time(async () => (await generate(settings)).free());
  const tiles = await time(() => {
    for (let id = 0; id < planet.tileCount; id++) planet.tile(id);
  });
  table(
    ["At 163,842 tiles", "Figure"],
    [
      ["One `tile()`, µs", (1000 * tiles) / planet.tileCount],
      ["Times as long to read every tile as to make the planet", tiles / making],
      ["One `layer()`, ms", await time(() => planet.layer("elevation"))],
    ],
  );
}
