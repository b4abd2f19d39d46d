import { Background } from "./background.js";
import { checkOptions } from "./checks.js";
import { readImage } from "./files.js";
import { checkHeightmapSize, World } from "./generated/hexplanet.js";
import { nextTask, type Order, runJob } from "./job.js";
import { Planet } from "./planet.js";
import { settingsLink } from "./settings.js";
import type { GenerateOptions, Heightmap, Progress, SettingsInput, Watch } from "./types.js";
import { assetUrl, loadWasm } from "./wasm.js";
import type { Request } from "./worker.js";

const OPTIONS = ["heightmap", "image", "seaLevel", "lowest", "highest", "blend", "pad", "signal", "onProgress"];
/** A worker that has sent more than this is ended, to give its memory back. */
const KEEP_WORKER_BYTES = 40e6;
/** Bytes copied into this thread's wasm between two chances to paint. A whole number of items of any column. */
const SLICE_BYTES = 3 * 7 * 16 * 12_000;

const background = new Background<Request>(() => assetUrl("worker.js", new URL("./worker.js", import.meta.url)));

/** A copy, since the planet keeps it for its world file. */
function checkedHeightmap({ width, height, metres }: Heightmap): Order["heightmap"] {
  checkHeightmapSize(width, height, metres?.length ?? 0);
  return { width, height, metres: new Float32Array(metres) };
}

async function receive(link: string, columns: Uint8Array[], signal?: AbortSignal): Promise<World> {
  const world = new World(link);
  try {
    let copied = 0;
    for (const [index, column] of columns.entries()) {
      for (let start = 0; start < column.length; start += SLICE_BYTES) {
        const slice = column.subarray(start, start + SLICE_BYTES);
        world.append(index, slice, column.length);
        copied += slice.length;
        if (copied < SLICE_BYTES) continue;
        copied = 0;
        await nextTask();
        signal?.throwIfAborted();
      }
    }
    return world;
  } catch (error) {
    world.free();
    throw error;
  }
}

async function make(order: Order, { signal, onProgress }: Watch): Promise<World> {
  const columns = await background.ask<Uint8Array[]>({ ...order, module: await loadWasm() }, { signal, onProgress });
  if (columns) {
    const bytes = columns.reduce((sum, column) => sum + column.length, 4 * (order.heightmap?.metres.length ?? 0));
    if (bytes > KEEP_WORKER_BYTES || order.link.includes("&local=")) background.retire();
    return receive(order.link, columns, signal);
  }
  return runJob(order, async (progress: Progress) => {
    signal?.throwIfAborted();
    onProgress?.(progress);
    if (signal) await nextTask();
  });
}

/** Makes a planet: in a worker when called from a page, and on the calling thread anywhere else. */
export async function generate(settings: SettingsInput = {}, options: GenerateOptions = {}): Promise<Planet> {
  const { heightmap, image, ...rest } = options;
  checkOptions("generate", options, OPTIONS);
  if (heightmap && image) throw new Error("generate takes a heightmap or an image, not both");
  await loadWasm();
  const link = settingsLink(settings, Boolean(heightmap ?? image));
  const imported = image === undefined ? undefined : await readImage(image, rest);
  const source = imported ?? (heightmap && checkedHeightmap(heightmap));
  const planet = new Planet(await make({ link, heightmap: source }, options), source, imported?.notice);
  try {
    options.signal?.throwIfAborted();
    options.onProgress?.({ stage: "done", fraction: 1 });
    return planet;
  } catch (error) {
    planet.free();
    throw error;
  }
}
