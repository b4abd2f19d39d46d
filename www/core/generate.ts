import { generateInBackground } from "./background.js";
import { checkHeightmapSize } from "./generated/hexplanet.js";
import { nextTask, type Order, runJob } from "./job.js";
import { Planet } from "./planet.js";
import { settingsLink } from "./settings.js";
import type { GenerateOptions, Heightmap, Progress, SettingsInput } from "./types.js";
import { loadWasm } from "./wasm.js";

const OPTIONS = ["heightmap", "signal", "onProgress"];

function checkedHeightmap({ width, height, metres }: Heightmap): Order["heightmap"] {
  checkHeightmapSize(width, height, metres?.length ?? 0);
  return { width, height, metres: metres instanceof Float32Array ? metres : Float32Array.from(metres) };
}

/** Makes a planet: in a worker when called from a page, and on the calling thread anywhere else. */
export async function generate(settings: SettingsInput = {}, options: GenerateOptions = {}): Promise<Planet> {
  const { heightmap, signal, onProgress } = options;
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new Error(`generate has no option "${unknown.slice(0, 40)}"; it takes ${OPTIONS.join(", ")}`);
  const module = await loadWasm();
  const order = {
    link: settingsLink(settings, Boolean(heightmap)),
    heightmap: heightmap && checkedHeightmap(heightmap),
  };

  const between = async (progress: Progress): Promise<void> => {
    signal?.throwIfAborted();
    onProgress?.(progress);
    if (signal) await nextTask();
  };
  const onPage = typeof document !== "undefined" && typeof Worker !== "undefined";
  const planet = new Planet(await (onPage ? generateInBackground(order, module, options) : runJob(order, between)));
  try {
    signal?.throwIfAborted();
    onProgress?.({ stage: "done", fraction: 1 });
    return planet;
  } catch (error) {
    planet.free();
    throw error;
  }
}
