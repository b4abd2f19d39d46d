// What the page tells its user: errors, notices, and the progress of long work.
import { find } from "./dom.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const PATIENCE_MS = 250;

export function warn(message: string): void {
  find("#alert").textContent = message;
}

export function notify(message: string): void {
  find("#notice").textContent = message;
}

export class Work {
  static readonly #running = new Set<Work>();
  readonly #began = performance.now();
  readonly #text: string;
  readonly #cancel: () => void;
  #fraction = 0;

  constructor(text: string, cancel: () => void) {
    [this.#text, this.#cancel] = [text, cancel];
    Work.#running.add(this);
    setTimeout(Work.#show, PATIENCE_MS + 1);
  }

  report(fraction: number): void {
    this.#fraction = fraction;
    Work.#show();
  }

  end(): void {
    Work.#running.delete(this);
    Work.#show();
  }

  static #show(): void {
    const work = [...Work.#running].findLast((each) => performance.now() - each.#began >= PATIENCE_MS);
    find("#work").hidden = !work;
    if (!work) return;
    find("#work span").textContent = work.#text;
    find<HTMLProgressElement>("#work progress").value = work.#fraction;
    find("#work button").onclick = work.#cancel;
  }
}

/** Runs a task with progress and a way to cancel it. If it fails, says why. */
export async function withProgress(
  text: string,
  task: (watch: { signal: AbortSignal; onProgress: (progress: { fraction: number }) => void }) => Promise<unknown>,
): Promise<void> {
  const stop = new AbortController();
  const work = new Work(text, () => stop.abort());
  warn("");
  try {
    await task({ signal: stop.signal, onProgress: ({ fraction }) => work.report(fraction) });
  } catch (error) {
    if (!stop.signal.aborted) warn((error as Error).message);
  }
  work.end();
}
