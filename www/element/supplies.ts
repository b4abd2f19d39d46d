// Gets what a view's last frame lacked: a part of the wasm, the pages of a dive, or its planet's places.
import type { ViewHandle } from "../core/generated/hexplanet.js";
import { loadExtras } from "../core/parts.js";
import type { Recipe } from "../core/recipe.js";
import type { Diver } from "./diver.js";
import type { Gpu } from "./gpu.js";
import type { Placer } from "./places/placer.js";

/** After a failure it waits this long, since the fault may well last. */
const RETRY_MS = 10_000;

export interface SupplyHost {
  view: ViewHandle;
  canvas: HTMLCanvasElement;
  gpu(): Gpu | null;
  invalidate(): void;
}

export class Supplies {
  /** Each is there once the view has had a use for it. */
  diver: Diver | undefined;
  placer: Placer | undefined;
  readonly #host: SupplyHost;
  /** Of the planet on show. Null once the view is gone. */
  #recipe: Recipe | null = null;
  #work: Promise<void> | null = null;
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(host: SupplyHost) {
    this.#host = host;
  }

  show(recipe: Recipe | null): void {
    this.#recipe = recipe;
    this.diver?.show(recipe);
    this.placer?.show(recipe);
  }

  /** Resolves once some of what is lacking has come. Gives null if nothing is. */
  fetch(): Promise<void> | null {
    if (this.#work || !this.#recipe) return this.#work;
    const part = this.#host.view.lackedPart();
    const work = part ? this.#load(part) : (this.placer?.fetch() ?? this.diver?.fetch());
    this.#work =
      work?.finally(() => {
        this.#work = null;
      }) ?? null;
    return this.#work;
  }

  /** As `fetch`, for after each frame. */
  keepUp(failed: (error: unknown) => void): void {
    this.placer?.draw();
    if (this.#work || performance.now() - this.#failedAt < RETRY_MS) return;
    this.fetch()?.then(this.#host.invalidate, (error) => {
      this.#failedAt = performance.now();
      if (this.#recipe) failed(error);
    });
  }

  /** Fades a dive's pages in by some milliseconds. Tells whether that changed the picture. */
  fade(ms: number): boolean {
    return this.diver?.fade(ms) ?? false;
  }

  async #load(part: "extras" | "dive" | "places"): Promise<void> {
    if (part === "extras") await loadExtras();
    else if (part === "dive") this.diver = await (await import("./diver.js")).Diver.load(this.#host);
    else this.placer = await (await import("./places/placer.js")).Placer.load(this.#host);
    this.show(this.#recipe);
    if (this.#recipe) this.#host.view.usePart(part);
  }
}
