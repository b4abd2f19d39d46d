// The page's side of a worker. Jobs take turns, and ending the worker is what cancels one.
import { type AnyWorker, startWorker } from "./start-worker.js";
import type { Watch } from "./types.js";
import type { Reply } from "./worker-side.js";

/** A worker's last reply may still be on its way when its lock is free. */
const LAST_WORD_MS = 1000;

/** On a page, long work must not hold up the calling thread. */
export const isPage = (): boolean => typeof document !== "undefined" && typeof Worker !== "undefined";

export class Background<Request> {
  readonly #url: () => URL;
  #worker: AnyWorker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(url: () => URL) {
    this.#url = url;
  }

  /**
   * Resolves to null where no worker starts, as under a policy that refuses them. The caller then does the work.
   * The request may still be loading, so that the worker starts meanwhile.
   */
  ask<Result>(request: Request | Promise<Request>, watch: Watch): Promise<Result | null> {
    const turn = this.#queue.then(() => this.#run<Result>(request, watch));
    // The queue must not keep the result alive.
    this.#queue = Promise.allSettled([turn]).then(() => {});
    return turn;
  }

  /** Wasm memory never shrinks, so only this gives it back. A job that is running is left to finish. */
  retire(): void {
    this.#queue = this.#queue.then(() => this.#end());
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #run<Result>(request: Request | Promise<Request>, { signal, onProgress }: Watch): Promise<Result | null> {
    signal?.throwIfAborted();
    try {
      this.#worker ??= startWorker(this.#url());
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
        Promise.resolve(request)
          .then((loaded) => worker.postMessage(loaded))
          .catch(reject);
      });
      return result;
    } finally {
      listening.abort();
      if (result === null) this.#end();
    }
  }
}
