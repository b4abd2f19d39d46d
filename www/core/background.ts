// The page's side of a worker. Jobs take turns, and ending the worker is what cancels one.
import type { Watch } from "./types.js";
import type { Reply } from "./worker-side.js";

/** A worker's last reply may still be on its way when its lock is free. */
const LAST_WORD_MS = 1000;

export class Background<Request> {
  readonly #url: () => URL;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(url: () => URL) {
    this.#url = url;
  }

  /** Resolves to null off a page, and where the page's policy refuses workers. The caller then does the work. */
  ask<Result>(request: Request, watch: Watch): Promise<Result | null> {
    if (typeof document === "undefined" || typeof Worker === "undefined") return Promise.resolve(null);
    const turn = this.#queue.then(() => this.#run<Result>(request, watch));
    // The queue must not keep the result alive.
    this.#queue = Promise.allSettled([turn]).then(() => {});
    return turn;
  }

  /** Wasm memory never shrinks, so only this gives it back. A job that is running is left to finish. */
  retire(): void {
    this.#queue = this.#queue.then(() => this.#end());
  }

  #start(): Worker {
    const url = this.#url();
    if (url.origin === location.origin) return new Worker(url, { type: "module" });
    // A worker's script must be of the page's own origin, but it may import from another.
    const shim = URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }));
    const worker = new Worker(shim, { type: "module" });
    URL.revokeObjectURL(shim);
    return worker;
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #run<Result>(request: Request, { signal, onProgress }: Watch): Promise<Result | null> {
    signal?.throwIfAborted();
    try {
      this.#worker ??= this.#start();
    } catch {
      return null;
    }
    const [worker, listening] = [this.#worker, new AbortController()];
    let result: Result | null = null;
    try {
      result = await new Promise<Result | null>((resolve, reject) => {
        const died = (): void =>
          reject(new Error("the worker stopped, most likely for lack of memory: try a lower detail"));
        signal?.addEventListener("abort", () => reject(signal.reason), listening);
        worker.onerror = (event) => {
          event.preventDefault();
          resolve(null);
        };
        worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
          if ("lock" in data) {
            worker.onerror = died;
            // A worker that the browser kills sends no event, but it does lose its lock.
            if (data.lock) void navigator.locks.request(data.lock, () => setTimeout(died, LAST_WORD_MS));
          } else if ("progress" in data) onProgress?.(data.progress);
          else if ("result" in data) resolve(data.result);
          else reject(new Error(data.error));
        };
        worker.postMessage(request);
      });
      return result;
    } finally {
      listening.abort();
      if (result === null) this.#end();
    }
  }
}
