import { Background, isPage } from "./background.js";
import { checkOptions } from "./checks.js";
import { readImage } from "./files.js";
import { PlanetHandle } from "./generated/hexplanet.js";
import { runStages } from "./generation.js";
import { nextTask } from "./next-task.js";
import { loadGenerator } from "./parts.js";
import { Planet } from "./planet.js";
import { checkedHeightmap, hasDrafts, type Recipe, readRecipe } from "./recipe.js";
import type {
  GenerateOptions,
  Heightmap,
  ImportedImage,
  OpenedWorld,
  Progress,
  SettingsInput,
  Watch,
} from "./types.js";
import { assetUrl } from "./wasm.js";
import type { Request } from "./worker.js";

const IMAGE_OPTIONS = [
  "seaLevel",
  "lowest",
  "highest",
  "blend",
  "pad",
  "reading",
  "invert",
  "seaAt",
  "mapLat",
  "mapLon",
  "mapWidth",
] as const;
const OPTIONS = ["heightmap", "image", ...IMAGE_OPTIONS, "draft", "signal", "onProgress"];
/** A worker that has sent more than this is ended, to give its memory back. */
const KEEP_WORKER_BYTES = 40e6;
const KEEP_WORKER_DETAIL = 160;
/** Bytes copied into this thread's wasm between two chances to paint. A whole number of items of any column. */
const SLICE_BYTES = 3 * 7 * 16 * 12_000;

/** @internal */
export const background = new Background<Request>(() => assetUrl("worker.js", new URL("./worker.js", import.meta.url)));

async function receive({ link, draft }: Recipe, columns: Uint8Array[], signal?: AbortSignal): Promise<PlanetHandle> {
  // Any heightmap stays in JavaScript, since few things need it.
  const handle = new PlanetHandle({ link, draft });
  try {
    let copied = 0;
    for (const [index, column] of columns.entries()) {
      for (let start = 0; start < column.length; start += SLICE_BYTES) {
        const slice = column.subarray(start, start + SLICE_BYTES);
        handle.append(index, slice, column.length);
        copied += slice.length;
        if (copied < SLICE_BYTES) continue;
        copied = 0;
        await nextTask();
        signal?.throwIfAborted();
      }
    }
    return handle;
  } catch (error) {
    handle.free();
    throw error;
  }
}

async function make(recipe: Recipe, { signal, onProgress }: Watch): Promise<PlanetHandle> {
  const request = loadGenerator(recipe).then((parts) => ({ recipe, parts }));
  const [columns] = await Promise.all([
    isPage() && background.ask<Uint8Array[]>(request, { signal, onProgress }),
    request,
  ]);
  if (columns) {
    const bytes = columns.reduce((sum, column) => sum + column.length, 4 * (recipe.heightmap?.metres.length ?? 0));
    // A local map is small, but the planet that it was cut from may not have been.
    const { local, detail } = recipe.settings;
    if (bytes > KEEP_WORKER_BYTES || (local !== null && detail > KEEP_WORKER_DETAIL)) background.retire();
    return receive(recipe, columns, signal);
  }
  return runStages(recipe, async (progress: Progress) => {
    signal?.throwIfAborted();
    onProgress?.(progress);
    if (signal) await nextTask();
  });
}

/** What a user should know of how their options were taken. */
function notices(
  handle: PlanetHandle,
  options: GenerateOptions,
  heights: Heightmap | ImportedImage | undefined,
): (string | null | undefined)[] {
  const idle = options.image === undefined ? IMAGE_OPTIONS.filter((name) => (options[name] ?? null) !== null) : [];
  const ofOptions = idle.length > 0 ? `${idle.join(", ")}: no effect without an image.` : null;
  if (!heights) return [ofOptions];
  const used = `${"takesLand" in heights && heights.takesLand ? "land" : ""} ${heights.outline ? "mountains" : ""}`;
  const isPicture = "notice" in heights;
  return [isPicture ? heights.notice : null, handle.importNotice(!isPicture, used), ofOptions];
}

/** Makes a planet: in a worker when called from a page, and on the calling thread anywhere else. */
export async function generate(settings: SettingsInput = {}, options: GenerateOptions = {}): Promise<Planet> {
  // All that `readWorld` gives may be passed on, though the view and life shape no tile.
  const { view: _view, life: _life, notice, ...given } = options as GenerateOptions & Partial<OpenedWorld>;
  const { heightmap, image, draft, ...rest } = given;
  checkOptions("generate", given, OPTIONS);
  if (heightmap && image) throw new Error("generate takes a heightmap or an image, not both");
  let recipe = await readRecipe(settings, heightmap);
  const { v, land } = recipe.settings;
  const reading = rest.reading ?? (v === 1 ? "heights" : "auto");
  const imported = image === undefined ? undefined : await readImage(image, { ...rest, reading, land });
  if (imported) recipe = await readRecipe(settings, imported);
  recipe.heightmap = imported ?? (heightmap && checkedHeightmap(heightmap));
  recipe.draft = Boolean(draft) && hasDrafts(recipe.settings, Boolean(recipe.heightmap));
  const handle = await make(recipe, options);
  const said = [notice, ...notices(handle, options, imported ?? heightmap)].filter(Boolean).join(" ");
  const planet = new Planet(handle, recipe, said || null);
  try {
    options.signal?.throwIfAborted();
    options.onProgress?.({ stage: "done", fraction: 1 });
    return planet;
  } catch (error) {
    planet.free();
    throw error;
  }
}
