// The page's side of the worker. Jobs take turns, and ending the worker is what cancels one.
import { World } from "./generated/hexplanet.js";
import { nextTask, type Order } from "./job.js";
import type { GenerateOptions } from "./types.js";
import type { Reply, Request } from "./worker.js";

/** Wasm memory never shrinks, so a worker that has sent more than this is ended to give its memory back. */
const KEEP_WORKER_BYTES = 40e6;
/** Bytes copied into this thread's wasm between two chances to paint. A whole number of items of any column. */
const SLICE_BYTES = 3 * 7 * 16 * 12_000;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  // Bundlers find the file by this literal form.
  const url = new URL("./worker.js", import.meta.url);
  if (url.origin === location.origin) return new Worker(url, { type: "module" });
  // A worker's script must be of the page's own origin, but it may import from another.
  const shim = URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }));
  const started = new Worker(shim, { type: "module" });
  URL.revokeObjectURL(shim);
  return started;
}

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

async function ask(request: Request, { signal, onProgress }: GenerateOptions): Promise<Uint8Array[]> {
  signal?.throwIfAborted();
  worker ??= startWorker();
  const [current, listening] = [worker, new AbortController()];
  try {
    const columns = await new Promise<Uint8Array[]>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), listening);
      current.onerror = (event) =>
        reject(new Error(`the generator's worker failed: ${event.message ?? "it did not load"}`));
      current.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("columns" in data) resolve(data.columns);
        else reject(new Error(data.error));
      };
      current.postMessage(request);
    });
    if (columns.reduce((sum, column) => sum + column.length, 0) > KEEP_WORKER_BYTES) endWorker();
    return columns;
  } catch (error) {
    endWorker();
    throw error;
  } finally {
    listening.abort();
  }
}

export async function generateInBackground(
  order: Order,
  module: WebAssembly.Module,
  options: GenerateOptions,
): Promise<World> {
  const turn = queue.then(() => ask({ ...order, module }, options));
  // The queue must not keep the result alive.
  queue = turn.then(
    () => {},
    () => {},
  );
  const columns = await turn;

  const world = new World(order.link);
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
        options.signal?.throwIfAborted();
      }
    }
    return world;
  } catch (error) {
    world.free();
    throw error;
  }
}
