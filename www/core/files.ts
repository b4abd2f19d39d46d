// Pictures in and files out. The code behind these is fetched on first use, so an embed never pays for it.
import { Background } from "./background.js";
import type { FileRequest, FileTask } from "./file-tasks.js";
import { toQuery } from "./settings.js";
import type { ImageOptions, ImportedImage, PlasmaOptions, Watch } from "./types.js";
import { assetUrl, compile, once } from "./wasm.js";
import { explained } from "./worker-side.js";

const LARGEST_FILE = 500e6;

const background = new Background<FileRequest>(() =>
  assetUrl("files-worker.js", new URL("./files-worker.js", import.meta.url)),
);
const loadModule = once(() =>
  compile(assetUrl("hexplanet-files.wasm", new URL("./hexplanet-files.wasm", import.meta.url))),
);

export async function runTask<Result>(task: FileTask, watch: Watch = {}): Promise<Result> {
  const request = { ...task, module: await loadModule() };
  const result = await background.ask<Result>(request, watch);
  background.retire();
  if (result) return result;
  const { runFileTask } = await import("./file-tasks.js");
  watch.signal?.throwIfAborted();
  try {
    return (await runFileTask(request, (progress) => watch.onProgress?.(progress))) as Result;
  } catch (error) {
    throw explained(error as Error);
  }
}

/** The bytes of a file, unless there are too many. */
export async function bytesOf(file: Uint8Array | ArrayBuffer | Blob, what: string): Promise<Uint8Array> {
  const size = file instanceof Blob ? file.size : file?.byteLength;
  if (size === undefined) throw new Error(`${what} must be a Uint8Array, an ArrayBuffer or a Blob`);
  if (size > LARGEST_FILE)
    throw new Error(`the file has ${Math.ceil(size / 1e6)} MB, and the limit is ${LARGEST_FILE / 1e6} MB`);
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, size);
  return new Uint8Array(file instanceof Blob ? await file.arrayBuffer() : file);
}

/** Reads a picture as heights: a PNG anywhere, or a JPEG or WebP in a browser. */
export async function readImage(
  image: Uint8Array | ArrayBuffer | Blob,
  options: ImageOptions & Watch = {},
): Promise<ImportedImage> {
  const { signal, onProgress, ...rest } = options;
  return runTask(
    { image: await bytesOf(image, "image"), options: toQuery(rest, "options", "seaLevel: 0.3") },
    { signal, onProgress },
  );
}

/** A flat diamond-square picture, row by row. */
export async function plasma(options: PlasmaOptions = {}): Promise<Float32Array> {
  return new Float32Array(
    (await runTask<Uint8Array>({ plasma: toQuery(options, "options", "width: 256"), png: false })).buffer,
  );
}

/** The same as a 16-bit PNG, from black at the lowest value to white at the highest. */
export async function plasmaPng(options: PlasmaOptions = {}): Promise<Uint8Array> {
  return runTask({ plasma: toQuery(options, "options", "width: 256"), png: true });
}

/** The night sky as six PNG faces, oriented as an OpenGL cube map. */
export async function skybox(size = 1024): Promise<Record<"px" | "nx" | "py" | "ny" | "pz" | "nz", Uint8Array>> {
  type Six = [Uint8Array, Uint8Array, Uint8Array, Uint8Array, Uint8Array, Uint8Array];
  const [px, nx, py, ny, pz, nz] = await runTask<Six>({ skybox: size });
  return { px, nx, py, ny, pz, nz };
}
