// Reading and writing files, in the second wasm build. This runs in a worker where it can.
import instantiate, {
  type Contents,
  checkExport,
  checkedDpi,
  checkPictureSize,
  PlanetHandle,
  plasma,
  readPicture,
  readWorld,
  skybox,
} from "./generated/files/hexplanet.js";
import instantiatePrint, { png } from "./generated/print/hexplanet.js";
import type { Recipe } from "./recipe.js";
import type { Heightmap, ImportedImage, OpenedWorld, Progress } from "./types.js";
import { release } from "./worker-side.js";

/** Options are query strings. */
export type FileTask =
  | { export: string; options: string; recipe: Recipe; columns: Uint8Array[] }
  | { image: Uint8Array | Blob; options: string }
  | { world: Uint8Array | Blob }
  | { plasma: string; png: boolean }
  | { skybox: number };

export type FileRequest = FileTask & { module: WebAssembly.Module; printer?: WebAssembly.Module };

export interface Written {
  file: Uint8Array<ArrayBuffer>;
  notices: string[];
}

function write(task: Extract<FileTask, { export: string }>, report: (progress: Progress) => void): Written {
  checkExport(task.recipe.link, task.export, task.options);
  const planet = new PlanetHandle(task.recipe);
  try {
    for (const [index, column] of task.columns.entries())
      if (column.length > 0) planet.append(index, column, column.length);
    const file = planet.write(task.export, task.options, (fraction: number) => report({ stage: "export", fraction }));
    return { file: file as Written["file"], notices: planet.notices(task.export, task.options) };
  } finally {
    release(planet);
  }
}

async function print(
  task: Parameters<typeof write>[0],
  printer: WebAssembly.Module,
  report: (progress: Progress) => void,
): Promise<Written> {
  const dpi = checkedDpi(task.options);
  const { file, notices } = write(task, ({ stage, fraction }) => report({ stage, fraction: 0.5 * fraction }));
  await instantiatePrint({ module_or_path: printer });
  return { file: png(new TextDecoder().decode(file), dpi) as Written["file"], notices };
}

const bytesOf = async (file: Uint8Array | Blob): Promise<Uint8Array> =>
  file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;

/** A picture's pixels and width by the browser's own decoder, or null if it has none for that format. */
async function decode(image: Uint8Array): Promise<[Uint8Array, number] | null> {
  const file = new Blob([image as BlobPart]);
  const bitmap = await globalThis.createImageBitmap?.(file, { colorSpaceConversion: "none" }).catch(() => null);
  if (!bitmap) return null;
  const { width, height } = bitmap;
  checkPictureSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return [new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width];
}

function unpack<Rest>(contents: Contents): [Heightmap | undefined, Rest] {
  const [[width = 0, height = 0], metres, rest] = [contents.size(), contents.metres(), JSON.parse(contents.rest())];
  const [outline, rgba] = [contents.outline(), contents.preview()];
  const preview = rgba && { width: contents.previewWidth(), rgba };
  contents.free();
  return [metres && { width, height, metres, ...(outline && { outline }) }, { ...rest, ...(preview && { preview }) }];
}

async function openPicture(image: Uint8Array, options: string): Promise<ImportedImage> {
  // Browsers cut 16 bits down to 8, so PNG and TIFF, which start with these bytes, are always decoded in wasm.
  const isDeep = [0x89, 0x49, 0x4d].includes(image[0] ?? 0);
  const [bytes, width] = (!isDeep && (await decode(image))) || [image];
  const [heightmap, rest] = unpack<ImportedImage>(readPicture(bytes, width, options));
  return { ...heightmap, ...rest, options: rest.options ?? undefined };
}

function openWorld(file: Uint8Array): OpenedWorld {
  const [heightmap, rest] = unpack<OpenedWorld>(readWorld(file));
  const present = Object.entries({ ...rest, heightmap }).filter(([, value]) => value);
  return Object.fromEntries(present) as unknown as OpenedWorld;
}

export async function runFileTask(task: FileRequest, report: (progress: Progress) => void): Promise<unknown> {
  await instantiate({ module_or_path: task.module });
  if ("export" in task) return task.printer ? print(task, task.printer, report) : write(task, report);
  if ("image" in task) return openPicture(await bytesOf(task.image), task.options);
  if ("world" in task) return openWorld(await bytesOf(task.world));
  return "plasma" in task ? plasma(task.plasma, task.png) : skybox(task.skybox);
}
