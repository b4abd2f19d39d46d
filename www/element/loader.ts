// When to make the next planet, as requests keep coming.
//
// One planet is made at a time, and the latest request is always made last. A planet that a newer request has
// superseded is dropped, so a program that changes an attribute and waits for `load` gets the planet that it asked for.
// But in a sweep, such as a slider's, every planet is superseded before it is done; there each is shown all the same.
// Aborting costs a new worker, so it waits until the requests have paused.

/** Requests make a sweep once there have been this many, over this long, without a break. */
const SWEEP_REQUESTS = 3;
const SWEEP_MS = 250;
/** The pause after which a superseded job is aborted, outside a sweep and in one. */
const PAUSE_MS = 100;
const SWEEP_PAUSE_MS = 600;

export interface Turn {
  signal: AbortSignal;
  /** False once this turn's planet is no longer worth showing. */
  isWanted(): boolean;
}

export interface LoaderHost {
  /** Makes and draws the planet that is asked for now. */
  load(turn: Turn): Promise<void>;
  loaded(superseded: boolean): void;
  failed(error: unknown): void;
}

export class Loader {
  readonly #host: LoaderHost;
  #running: AbortController | null = null;
  #superseded = false;
  #queued = false;
  #abortTimer = 0;
  #requests = { count: 0, firstMs: 0, lastMs: 0 };

  constructor(host: LoaderHost) {
    this.#host = host;
  }

  /** Requests that are made together count as one. */
  request(): void {
    this.#superseded = true;
    if (this.#queued) return;
    this.#queued = true;
    const [{ count, firstMs }, now] = [this.#requests, performance.now()];
    this.#requests = { count: count + 1, firstMs: count === 0 ? now : firstMs, lastMs: now };
    queueMicrotask(() => {
      this.#queued = false;
      clearTimeout(this.#abortTimer);
      if (!this.#running) void this.#run();
      else if (this.#superseded)
        this.#abortTimer = window.setTimeout(() => this.#running?.abort(), this.#isSweep ? SWEEP_PAUSE_MS : PAUSE_MS);
    });
  }

  stop(): void {
    this.#superseded = false;
    this.#running?.abort();
  }

  get #isSweep(): boolean {
    const { count, firstMs, lastMs } = this.#requests;
    return count >= SWEEP_REQUESTS && lastMs - firstMs >= SWEEP_MS;
  }

  async #run(): Promise<void> {
    while (this.#superseded) {
      this.#superseded = false;
      this.#running = new AbortController();
      const { signal } = this.#running;
      const isWanted = (): boolean => !signal.aborted && (!this.#superseded || this.#isSweep);
      const [outcome] = await Promise.allSettled([this.#host.load({ signal, isWanted })]);
      clearTimeout(this.#abortTimer);
      if (!this.#superseded) this.#requests.count = 0;
      if (!isWanted()) continue;
      if (outcome.status === "fulfilled") this.#host.loaded(this.#superseded);
      else if (!this.#superseded) this.#host.failed(outcome.reason);
    }
    this.#running = null;
  }
}
