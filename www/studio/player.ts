// Runs time forward, one draft after another.
import type { Store } from "./store.js";

export const [FIRST_MYR, LAST_MYR] = [-250, 50];
const MYR_A_SECOND = 12;
/** Where frames are slow, time runs more slowly rather than leap. A continent moves about half a tile in this. */
const LONGEST_STEP_MYR = 3;

export class Player {
  readonly #store: Store;
  #run: AbortController | null = null;
  /** Whether the present was reached by playing, so that the future comes next. */
  #hasArrived = false;

  constructor(store: Store) {
    this.#store = store;
    store.watch(() => {
      // Another planet, Back or a failure has taken over.
      if (!store.isDrifting) this.stop();
      this.#hasArrived &&= this.#time === 0;
    });
  }

  get isPlaying(): boolean {
    return this.#run !== null;
  }

  /** From the past it plays up to the present, and from there to the end. At either of those it starts over. */
  async play(): Promise<void> {
    const startsOver = this.#time === LAST_MYR || (this.#time === 0 && !this.#hasArrived);
    let time = startsOver ? FIRST_MYR : this.#time;
    const end = time < 0 ? 0 : LAST_MYR;
    this.#run = new AbortController();
    const { signal } = this.#run;
    while (time < end) {
      const began = performance.now();
      await this.#show(time, signal);
      if (signal.aborted) return;
      time += Math.min((MYR_A_SECOND * (performance.now() - began)) / 1000, LONGEST_STEP_MYR);
    }
    this.#store.change({ time: String(end) });
    this.#hasArrived = true;
  }

  /** Stops at the nearest million years, and has the whole planet made. */
  pause(): void {
    if (this.isPlaying) this.#store.change({ time: String(Math.round(this.#time)) });
  }

  /** Stops, and leaves the time to the caller. */
  stop(): void {
    this.#run?.abort();
    this.#run = null;
  }

  get #time(): number {
    return Number(this.#store.get("time"));
  }

  /** Resolves once that time is drawn, and never more often than the screen is. */
  #show(time: number, signal: AbortSignal): Promise<unknown> {
    const drawn = this.#store.drift(time) && this.#store.whenMade(signal);
    return Promise.all([drawn, new Promise(requestAnimationFrame)]);
  }
}
