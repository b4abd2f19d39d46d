// The frames of a timeline that plays, beside a whole planet of version 1.
import { importCore } from "../tools/built.js";
import type { SettingsInput } from "../www/core/types.js";
import { median, milliseconds, SEEDS, table } from "./report.js";

const FRAMES = 250;

export async function drift(): Promise<void> {
  const { generate } = await importCore();
  const time = (settings: SettingsInput, draft = false): Promise<number> =>
    milliseconds(async () => (await generate(settings, { draft })).free());
  const [wholes, moments, means, longests]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const seed of SEEDS) {
    // The page shows the present before it plays, so the history is solved already.
    await time({ v: 2, seed });
    const frames: number[] = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      frames.push(await time({ v: 2, seed, time: frame - FRAMES }, true));
      // Taken between the frames, so that a busy machine slows all alike.
      if (frame % 25 === 0) {
        wholes.push(await time({ v: 1, seed }));
        moments.push(await time({ v: 2, seed, time: frame - FRAMES }));
      }
    }
    means.push(frames.reduce((sum, ms) => sum + ms) / FRAMES);
    longests.push(Math.max(...frames));
  }
  const row = (name: string, times: number[]) => [name, median(times), median(times) / median(wholes)];
  table(
    ["In wasm, at default detail", "ms", "Over version 1"],
    [
      row("A whole planet of version 1", wholes),
      row("A whole planet of version 2, at another time", moments),
      row("A frame of drift, on average", means),
      row("The longest frame", longests),
    ],
  );
}
