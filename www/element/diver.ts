// Fetches the pages that a view's dive lacks. This file, like the dive's wasm, is loaded when a view first dives.
import { background } from "../core/generate.js";
import { nextTask } from "../core/next-task.js";
import { makePages, type PagesRequest } from "../core/pages.js";
import { loadDive, loadGenerator } from "../core/parts.js";
import type { Recipe } from "../core/recipe.js";
import type { SupplyHost } from "./supplies.js";

/** More would keep a new planet waiting, and might be out of view by the time they came. */
const PAGES_A_REQUEST = 3;
/** The worker knows one planet at a time, and takes a while to change. So views take turns, each for up to this long. */
const TURN_MS = 4000;

let turns: Promise<unknown> = Promise.resolve();
let planets = 0;

export class Diver {
  readonly #host: SupplyHost;
  #planet: { recipe: Recipe; id: number } | null = null;
  #hasWorker = true;

  static async load(host: SupplyHost): Promise<Diver> {
    await loadDive();
    return new Diver(host);
  }

  private constructor(host: SupplyHost) {
    this.#host = host;
  }

  /** Pages that are on their way for any other planet are dropped. */
  show(recipe: Recipe | null): void {
    if (recipe !== this.#planet?.recipe) this.#planet = recipe && { recipe, id: ++planets };
  }

  /** Fetches what the last frame lacked, for one turn. Gives null if it lacked nothing. */
  fetch(): Promise<void> | null {
    if (this.#wanted().length === 0) return null;
    const turn = turns.then(() => this.#takeTurn());
    turns = turn.catch(() => {});
    return turn;
  }

  /** Fades pages in by some milliseconds. Tells whether that changed the picture. */
  fade(ms: number): boolean {
    return this.#host.view.fadePages(ms);
  }

  #wanted(): PagesRequest["squares"] {
    const canDraw = this.#planet && this.#host.gpu()?.renderer;
    const numbers = canDraw ? this.#host.view.wantedPages().subarray(0, 2 * PAGES_A_REQUEST) : [];
    return Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i] ?? 0, numbers[2 * i + 1] ?? 0]);
  }

  async #takeTurn(): Promise<void> {
    const { view } = this.#host;
    let end = Number.POSITIVE_INFINITY;
    while (performance.now() < end) {
      const [shown, squares] = [this.#planet, this.#wanted()];
      if (!shown || squares.length === 0) return;
      const request = { planet: shown.id, look: view.lookLink(), squares };
      let pages = await this.#make(request);
      if (pages.length === 0) {
        const parts = [...(await loadGenerator(shown.recipe)), await loadDive()];
        pages = await this.#make({ ...request, source: { recipe: shown.recipe, parts } });
      }
      end = Math.min(end, performance.now() + TURN_MS);
      const renderer = shown === this.#planet && this.#host.gpu()?.renderer;
      if (!renderer) continue;
      for (const [index, bytes] of pages.entries()) {
        const [level, id] = squares[index] as [number, number];
        view.addPage(renderer, level, id, request.look, bytes);
      }
      this.#host.invalidate();
    }
  }

  async #make(request: PagesRequest): Promise<Uint8Array[]> {
    const pages = this.#hasWorker ? await background.ask<Uint8Array[]>(request, {}) : null;
    if (pages) return pages;
    this.#hasWorker = false;
    await nextTask();
    return makePages({ ...request, squares: request.squares.slice(0, 1) });
  }
}
