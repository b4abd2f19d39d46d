// Pictures in and files out. The code behind these is fetched on first use, so an embed never pays for it.
import { Background, isPage } from "./background.js";
import type { FileRequest, FileTask } from "./file-tasks.js";
import { toQuery } from "./query.js";
import type { ImageOptions, ImportedImage, OpenedWorld, PlasmaOptions, ReadingOptions, Watch } from "./types.js";
import { assetUrl, compile, once } from "./wasm.js";
import { explained } from "./worker-side.js";

/** Bytes, as in src/import/mod.rs. They are checked here before a file is copied anywhere. */
const LARGEST_PICTURE = 500e6;
const LARGEST_WORLD_FILE = 1000e6;

const background = new Background<FileRequest>(() =>
  assetUrl("files-worker.js", new URL("./files-worker.js", import.meta.url)),
);
const loadModule = once(() =>
  compile(assetUrl("hexplanet-files.wasm", new URL("./hexplanet-files.wasm", import.meta.url))),
);
const loadPrinter = once(() =>
  compile(assetUrl("hexplanet-print.wasm", new URL("./hexplanet-print.wasm", import.meta.url))),
);

export async function runTask<Result>(task: FileTask, watch: Watch = {}): Promise<Result> {
  const prints = "export" in task && task.export === "atlas-png";
  const request = { ...task, module: await loadModule(), printer: prints ? await loadPrinter() : undefined };
  // A task is one call into wasm, which only ending its thread can interrupt.
  const result = isPage() || watch.signal ? await background.ask<Result>(request, watch) : null;
  background.retire();
  if (result) return result;
  const { runFileTask } = await import("./file-tasks.js");
  watch.signal?.throwIfAborted();
  try {
    const done = await runFileTask(request, (progress) => watch.onProgress?.(progress));
    watch.signal?.throwIfAborted();
    return done as Result;
  } catch (error) {
    throw explained(error as Error);
  }
}

function checkedFile(file: Uint8Array | ArrayBuffer | Blob, what: string, limit: number): Uint8Array | Blob {
  const size = file instanceof Blob ? file.size : file?.byteLength;
  if (size === undefined) throw new Error(`${what} must be a Uint8Array, an ArrayBuffer or a Blob`);
  if (size > limit) throw new Error(`the file has ${Math.ceil(size / 1e6)} MB, and the limit is ${limit / 1e6} MB`);
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, size);
  return file instanceof Blob ? file : new Uint8Array(file);
}

/** Reads a world file, a JSON export, or a bare object of settings. Pass what it gives to `generate`. */
export async function readWorld(
  file: string | Uint8Array | ArrayBuffer | Blob,
  watch: Watch = {},
): Promise<OpenedWorld> {
  const world = checkedFile(typeof file === "string" ? new Blob([file]) : file, "a world file", LARGEST_WORLD_FILE);
  return runTask({ world }, watch);
}

/** Reads a picture of a map: a PNG or TIFF anywhere, or a JPEG or WebP in a browser. */
export async function readImage(
  image: Uint8Array | ArrayBuffer | Blob,
  options: ImageOptions & ReadingOptions & Watch & { land?: number } = {},
): Promise<ImportedImage> {
  const { signal, onProgress, ...rest } = options;
  return runTask(
    { image: checkedFile(image, "image", LARGEST_PICTURE), options: toQuery(rest, "options", "seaLevel: 0.3") },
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
