// Keeps one view supplied with its planet's places, and draws their labels. It is loaded when a view first shows any.
import { nextTask } from "../../core/next-task.js";
import { loadPlaces } from "../../core/parts.js";
import type { Place } from "../../core/place-types.js";
import { type Found, found } from "../../core/places.js";
import type { Recipe } from "../../core/recipe.js";
import type { Region } from "../../core/types.js";
import type { SupplyHost } from "../supplies.js";
import { closeRegion, merged, regionRecipe } from "./close.js";
import { type Label, Painter } from "./painter.js";
import { byTurn, records } from "./records.js";

/** The numbers that come before the labels, and that each label has: see src/wasm/places.rs. */
const HEAD = 4;
const LABEL = 9;
/** A label that appears after a pause still fades in. */
const LONGEST_FRAME_MS = 100;
/** Names are measured in slices, so that the page goes on answering. The widths are kept. */
const MEASURED_AT_ONCE = 150;

const shownOf = ({ json }: Found): Place[] => JSON.parse(json).filter((place: Place) => !place.hidden);

/** Whether one planet's places can stand in for the next one's, until those have been found. */
function isSameWorld(one: Recipe | null, other: Recipe | null): boolean {
  const world = (recipe: Recipe | null): string => {
    const { edits, people, detail, grid, ...rest } = recipe?.settings ?? {};
    return JSON.stringify(rest);
  };
  return world(one) === world(other) && one?.heightmap === other?.heightmap;
}

export class Placer {
  readonly #host: SupplyHost;
  readonly #element: HTMLElement;
  readonly #painter: Painter;
  #recipe: Recipe | null = null;
  /** In the order that the view has them. */
  #places: Place[] = [];
  /** What has been found for the planet on show, and for the next. */
  #has: { colors: boolean; region: Region | null } | null = null;
  #next: { link: string; found: Found } | null = null;
  #wants = { places: true, colors: false, close: false };
  #drawnAt = 0;
  #request = 0;

  static async load(host: SupplyHost): Promise<Placer> {
    await loadPlaces();
    return new Placer(host);
  }

  private constructor(host: SupplyHost) {
    const root = host.canvas.getRootNode() as ShadowRoot;
    [this.#host, this.#element] = [host, root.host as HTMLElement];
    this.#painter = new Painter(getComputedStyle(root.host).fontFamily);
    root.querySelector("div")?.before(this.#painter.canvas);
  }

  /** A map of realms must not show blank, so their colours are found before their planet is swapped in. */
  async prepare(recipe: Recipe): Promise<void> {
    if (this.#wants.colors && recipe.settings.v > 1)
      this.#next = { link: recipe.link, found: await found(recipe, true) };
  }

  /** Null ends its work. */
  show(recipe: Recipe | null): void {
    if (recipe === this.#recipe) return;
    const [kept, next] = [isSameWorld(recipe, this.#recipe) && !recipe?.draft ? this.#places : [], this.#next];
    [this.#recipe, this.#has, this.#next] = [recipe, null, null];
    if (!recipe) {
      cancelAnimationFrame(this.#request);
      this.#painter.canvas.remove();
    } else if (next?.link === recipe.link) {
      this.#has = { colors: true, region: null };
      this.#give(shownOf(next.found), next.found.realmColors);
    } else this.#give(kept);
  }

  /** Fetches what the last frame lacked. Gives null if it lacked nothing. */
  fetch(): Promise<void> | null {
    const [recipe, has, wants] = [this.#recipe, this.#has, this.#wants];
    if (!recipe || recipe.draft || !wants.places || recipe.settings.v === 1) return null;
    const camera = JSON.parse(this.#host.view.camera());
    const region = wants.close ? closeRegion(camera, recipe.settings.radius, has?.region ?? null) : null;
    if (has && has.colors >= wants.colors && has.region === region) return null;
    return this.#load(recipe, wants.colors, region);
  }

  async #load(recipe: Recipe, colors: boolean, region: Region | null): Promise<void> {
    const [whole, close] = await Promise.all([
      found(recipe, colors),
      region && regionRecipe(recipe, region).then(found),
    ]);
    const places = merged(shownOf(whole), close ? shownOf(close) : []);
    for (const [index, place] of places.entries()) {
      if (index % MEASURED_AT_ONCE === 0) await nextTask();
      this.#painter.lettering.size(place);
    }
    if (recipe !== this.#recipe) return;
    const isNew = colors && !this.#has?.colors;
    this.#has = { colors: colors || Boolean(this.#has?.colors), region };
    this.#give(places, isNew ? whole.realmColors : undefined);
  }

  #give(places: Place[], realmColors: Uint8Array = new Uint8Array()): void {
    this.#places = byTurn(places);
    const numbers = records(this.#places, (place) => this.#painter.lettering.size(place));
    this.#host.view.setPlaces(numbers, realmColors);
  }

  /** Draws the labels of the frame that has just been drawn. They go on fading by themselves, unless `atOnce`. */
  draw(atOnce = false): void {
    cancelAnimationFrame(this.#request);
    if (!this.#recipe) return;
    const [now, { canvas, view }] = [performance.now(), this.#host];
    const ms = atOnce ? Number.POSITIVE_INFINITY : Math.min(now - this.#drawnAt, LONGEST_FRAME_MS);
    const id = this.#element.getAttribute("selected-place");
    const chosen = id ? this.#places.findIndex((place) => place.id === id) : -1;
    const size: [number, number] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    const numbers = view.labels(...size, ms, chosen < 0 ? this.#places.length : chosen);
    const labels: Label[] = [];
    for (let first = HEAD; first < numbers.length; first += LABEL) {
      const [index = 0, opacity = 0, x = 0, y = 0, angle = 0, bend = 0, siteX = 0, siteY = 0, sign = 0] =
        numbers.subarray(first, first + LABEL);
      labels.push({ place: this.#places[index] as Place, opacity, x, y, angle, bend, siteX, siteY, sign });
    }
    this.#painter.draw(labels, size, this.#places[chosen]);
    const [isChanging, places = false, colors = false, close = false] = Array.from(numbers.subarray(0, HEAD), Boolean);
    [this.#drawnAt, this.#wants] = [now, { places, colors, close }];
    if (isChanging) this.#request = requestAnimationFrame(() => this.draw());
  }

  /** The place whose label is at a screen point, which runs from -1 to 1 and upward. */
  placeAt(x: number, y: number): Place | undefined {
    const { clientWidth, clientHeight } = this.#host.canvas;
    return structuredClone(this.#painter.placeAt(0.5 * (x + 1) * clientWidth, 0.5 * (1 - y) * clientHeight));
  }

  /** A copy of a picture of the view, with the labels over it. */
  labelled(picture: HTMLCanvasElement): HTMLCanvasElement {
    const { width, height } = picture;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    this.draw(true);
    for (const layer of [picture, this.#painter.canvas]) copy.getContext("2d")?.drawImage(layer, 0, 0, width, height);
    return copy;
  }
}
