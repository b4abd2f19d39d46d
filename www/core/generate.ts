import { Background, isPage } from "./background.js";
import { checkOptions } from "./checks.js";
import { readImage } from "./files.js";
import { checkHeightmapSize, World } from "./generated/hexplanet.js";
import { nextTask, type Order, runJob } from "./job.js";
import { Planet } from "./planet.js";
import { settingsLink } from "./settings.js";
import type {
  GenerateOptions,
  Heightmap,
  ImportedImage,
  OpenedWorld,
  Progress,
  SettingsInput,
  Watch,
} from "./types.js";
import { assetUrl, loadWasm } from "./wasm.js";
import type { Request } from "./worker.js";

const IMAGE_OPTIONS = ["seaLevel", "lowest", "highest", "blend", "pad"] as const;
const OPTIONS = ["heightmap", "image", ...IMAGE_OPTIONS, "signal", "onProgress"];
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
  const request = { ...order, module: await loadWasm() };
  const columns = isPage() && (await background.ask<Uint8Array[]>(request, { signal, onProgress }));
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

/** What a user should know of how their options were taken. */
function notices(
  world: World,
  options: GenerateOptions,
  heights: Heightmap | ImportedImage | undefined,
): (string | null | undefined)[] {
  const idle = options.image === undefined ? IMAGE_OPTIONS.filter((name) => typeof options[name] === "number") : [];
  const ofOptions = idle.length > 0 ? `${idle.join(", ")}: no effect without an image.` : null;
  if (!heights) return [ofOptions];
  return ["notice" in heights ? heights.notice : world.heightmapNotice(), world.unusedNotice(), ofOptions];
}

/** Makes a planet: in a worker when called from a page, and on the calling thread anywhere else. */
export async function generate(settings: SettingsInput = {}, options: GenerateOptions = {}): Promise<Planet> {
  // All that `readWorld` gives may be passed on, though the view and life shape no tile.
  const { view: _view, life: _life, notice, ...given } = options as GenerateOptions & Partial<OpenedWorld>;
  const { heightmap, image, ...rest } = given;
  checkOptions("generate", given, OPTIONS);
  if (heightmap && image) throw new Error("generate takes a heightmap or an image, not both");
  await loadWasm();
  const link = settingsLink(settings, Boolean(heightmap ?? image));
  const imported = image === undefined ? undefined : await readImage(image, rest);
  const source = imported ?? (heightmap && checkedHeightmap(heightmap));
  const world = await make({ link, heightmap: source }, options);
  const said = [notice, ...notices(world, options, imported ?? heightmap)].filter(Boolean).join(" ");
  const planet = new Planet(world, source, said || null);
  try {
    options.signal?.throwIfAborted();
    options.onProgress?.({ stage: "done", fraction: 1 });
    return planet;
  } catch (error) {
    planet.free();
    throw error;
  }
}
