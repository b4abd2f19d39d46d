// The places of the planet on screen, which come a moment after it, and the one that is selected.
import type { Place, Planet } from "../../element/index.js";
import { find } from "../dom.js";
import { distanceOf, flyClose } from "../flight.js";
import { isPart } from "../keys.js";
import { warn } from "../messages.js";
import type { Store } from "../store.js";
import { plainWords } from "./words.js";

/** The camera's distance for a place, in its reaches, and the nearest and farthest that it goes for one, in radii. */
const REACHES_AWAY = 5.5;
const DISTANCES = [0.3, 2.75] as const;
/** Among so many tiles, a town is seen with its country. */
const TILES_AWAY = 11;

export const hasPlaces = (store: Store): boolean => store.keys.hasSetting(store.values, "people");

export class Directory {
  /** With the hidden ones. Until the next planet's have come, these are the last one's if it is of the same world. */
  all: Place[] = [];
  readonly #store: Store;
  readonly #listeners: (() => void)[] = [];
  /** Each is called after the next change only. */
  readonly #waiting: (() => void)[] = [];
  /** The planet that was last asked, and whether it has answered. */
  #asked: Planet | null = null;
  #isCurrent = false;
  #world = "";
  /** The last whose label was clicked. A dive has villages that its planet does not list. */
  #clicked: Place | undefined;
  /** The value of `place` that was last found. */
  #found = "";

  constructor(store: Store) {
    this.#store = store;
    store.watch(() => this.#follow());
    store.element.addEventListener("place-select", ({ detail }) => {
      this.#clicked = detail.place;
      this.select(detail.place.id);
    });
  }

  /** Whether the list is that of the planet that is wanted. */
  get isReady(): boolean {
    return this.#isCurrent && !this.#store.isBusy;
  }

  get selected(): Place | undefined {
    const id = this.#store.get("place");
    return this.byId(id) ?? (this.#clicked?.id === id ? this.#clicked : undefined);
  }

  /** Calls back after every change to the store or the list. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async whenReady(): Promise<void> {
    while (!this.isReady) await new Promise((next) => this.#waiting.push(() => next(null)));
  }

  byId(id: string | null | undefined): Place | undefined {
    return id ? this.all.find((place) => place.id === id) : undefined;
  }

  select(id: string): void {
    this.#found = id;
    this.#store.select(null);
    this.#store.amend({ place: id });
  }

  /** Selects a place and flies there, as a step that Back undoes. */
  visit(place: Place): void {
    this.#found = place.id;
    this.#store.noteViewpoint();
    this.#store.change({ place: place.id, tile: null });
    // What can be done with it is on its card, which Tab would take long to reach.
    find("#card").focus({ preventScroll: true });
    void this.flyTo(place);
  }

  flyTo(place: Place): Promise<void> {
    const store = this.#store;
    const isSmall = place.area === undefined && !place.line;
    if (isPart(store.values)) return flyClose(store, place, distanceOf(store, isSmall ? TILES_AWAY : 3 * TILES_AWAY));
    const wanted = isSmall ? 0 : (REACHES_AWAY * place.reach * Math.PI) / 180;
    const nearest = Math.max(DISTANCES[0] * Number(!isSmall), Math.min(distanceOf(store, TILES_AWAY), 1));
    return flyClose(store, place, Math.min(Math.max(wanted, nearest), DISTANCES[1]), 0);
  }

  #follow(): void {
    const { planet } = this.#store.element;
    if (planet && planet !== this.#asked) {
      const { v, seed, local, region } = planet.settings;
      const world = JSON.stringify([v, seed, local, region]);
      if (world !== this.#world) this.all = [];
      [this.#asked, this.#isCurrent, this.#world] = [planet, false, world];
      if (v > 1 && !planet.draft) void this.#ask(planet);
    }
    this.#tell();
  }

  async #ask(planet: Planet): Promise<void> {
    try {
      const all = await planet.places({ hidden: true });
      if (planet !== this.#asked) return;
      [this.all, this.#isCurrent] = [all, true];
      this.#tell();
    } catch (error) {
      if (planet === this.#asked) warn((error as Error).message, true);
    }
  }

  #tell(): void {
    for (const listener of [...this.#listeners, ...this.#waiting.splice(0)]) listener();
    const wanted = this.#store.get("place");
    if (!wanted) this.#found = "";
    else if (this.isReady && (wanted !== this.#found || !this.selected)) this.#resolve(wanted);
  }

  /** A link may name a place in words. One that has no camera of its own looks at its place. */
  #resolve(wanted: string): void {
    const [store, isFromLink] = [this.#store, wanted !== this.#found];
    const place = this.selected ?? this.all.find(({ name }) => plainWords(name) === plainWords(wanted));
    const mustFly = isFromLink && !store.values.has("camera");
    this.#found = place?.id ?? "";
    if (!place && isFromLink && !wanted.startsWith("village-")) warn(`This planet has no place "${wanted}".`, true);
    store.amend({ place: place?.id ?? null });
    if (place && mustFly) void this.flyTo(place);
  }
}
