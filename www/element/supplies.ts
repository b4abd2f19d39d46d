// Gets what a view's last frame lacked: a part of the wasm, or the pages of a dive.
import { loadExtras } from "../core/parts.js";
import type { Recipe } from "../core/recipe.js";
import type { DiveHost, Diver } from "./diver.js";

/** After a failure it waits this long, since the fault may well last. */
const RETRY_MS = 10_000;

export class Supplies {
  readonly #host: DiveHost;
  /** Of the planet on show. Null once the view is gone. */
  #recipe: Recipe | null = null;
  #diver: Diver | null = null;
  #work: Promise<void> | null = null;
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(host: DiveHost) {
    this.#host = host;
  }

  /** Whether the view has ever dived. */
  get dives(): boolean {
    return this.#diver !== null;
  }

  show(recipe: Recipe | null): void {
    this.#recipe = recipe;
    this.#diver?.show(recipe);
  }

  /** Resolves once some of what is lacking has come. Gives null if nothing is. */
  fetch(): Promise<void> | null {
    if (this.#work || !this.#recipe) return this.#work;
    const part = this.#host.view.lackedPart();
    const work = part ? this.#load(part) : this.#diver?.fetch();
    this.#work =
      work?.finally(() => {
        this.#work = null;
      }) ?? null;
    return this.#work;
  }

  /** As `fetch`, for after each frame. */
  keepUp(failed: (error: unknown) => void): void {
    if (this.#work || performance.now() - this.#failedAt < RETRY_MS) return;
    this.fetch()?.then(this.#host.invalidate, (error) => {
      this.#failedAt = performance.now();
      if (this.#recipe) failed(error);
    });
  }

  /** Fades a dive's pages in by some milliseconds. Tells whether that changed the picture. */
  fade(ms: number): boolean {
    return this.#diver?.fade(ms) ?? false;
  }

  async #load(part: "extras" | "dive"): Promise<void> {
    if (part === "extras") await loadExtras();
    else this.#diver = await (await import("./diver.js")).Diver.load(this.#host);
    this.#diver?.show(this.#recipe);
    if (this.#recipe) this.#host.view.usePart(part);
  }
}
