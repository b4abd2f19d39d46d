// Reading and writing files, in the second wasm build. This runs in a worker where it can.
import instantiate, {
  checkExport,
  checkPictureSize,
  plasma,
  readPicture,
  skybox,
  World,
} from "./generated/files/hexplanet.js";
import type { Order } from "./job.js";
import type { ImportedImage, Progress } from "./types.js";
import { release } from "./worker-side.js";

/** Options are query strings. */
export type FileTask =
  | { export: string; options: string; order: Order; columns: Uint8Array[] }
  | { image: Uint8Array; options: string }
  | { plasma: string; png: boolean }
  | { skybox: number };

export type FileRequest = FileTask & { module: WebAssembly.Module };

function write(task: Extract<FileTask, { export: string }>, report: (progress: Progress) => void): Uint8Array {
  const { link, heightmap } = task.order;
  checkExport(link, task.export, task.options);
  const world = new World(link);
  try {
    for (const [index, column] of task.columns.entries())
      if (column.length > 0) world.append(index, column, column.length);
    if (heightmap) world.setSource(heightmap.width, heightmap.height, heightmap.metres);
    return world.write(task.export, task.options, (fraction: number) => report({ stage: "export", fraction }));
  } finally {
    release(world);
  }
}

/** A JPEG's or a WebP's pixels, by the browser's own decoder. */
async function decode(image: Uint8Array): Promise<[Uint8Array, number]> {
  const bitmap = await createImageBitmap(new Blob([image as BlobPart]), { colorSpaceConversion: "none" }).catch(() => {
    throw new Error("the image is not a PNG, JPEG or WebP that can be read");
  });
  const { width, height } = bitmap;
  checkPictureSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return [new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width];
}

async function read(image: Uint8Array, options: string): Promise<ImportedImage> {
  // Browsers cut a PNG's 16 bits down to 8, so those are always decoded in wasm.
  const inWasm = image.length === 0 || image[0] === 0x89 || typeof createImageBitmap === "undefined";
  const [bytes, width] = inWasm ? [image] : await decode(image);
  const picture = readPicture(bytes, width, options);
  const imported = {
    width: picture.width,
    height: picture.height,
    metres: picture.metres,
    notice: picture.notice ?? null,
  };
  picture.free();
  return imported;
}

export async function runFileTask(task: FileRequest, report: (progress: Progress) => void): Promise<unknown> {
  await instantiate({ module_or_path: task.module });
  if ("export" in task) return write(task, report);
  if ("image" in task) return read(task.image, task.options);
  return "plasma" in task ? plasma(task.plasma, task.png) : skybox(task.skybox);
}
