// Has the element make the planet that some values describe, and reports how that ends.
import type { HexPlanet } from "../element/index.js";
import { setAttribute } from "./dom.js";
import { type Keys, picked, type Values } from "./keys.js";
import type { Maps } from "./maps.js";
import { Work } from "./messages.js";

export interface MakerHost {
  /** The planet that was asked for has taken the old one's place, and is about to be drawn. */
  swapped(): void;
  made(): void;
  failed(cause: "map" | "planet", message: string): void;
  /** What Cancel does, if there is anything to fall back to. */
  cancel(): (() => void) | undefined;
}

export class Maker {
  readonly #element: HexPlanet;
  readonly #keys: Keys;
  readonly #maps: Maps;
  readonly #host: MakerHost;
  #asked: Values | null = null;
  #isBusy = false;
  /** Drafts come too thick and fast for their progress to be shown. */
  #work: Work | null = null;
  /** Set while an imported map is read, when the element is still at work on an older request. */
  #reading: AbortController | null = null;

  constructor(element: HexPlanet, keys: Keys, maps: Maps, host: MakerHost) {
    [this.#element, this.#keys, this.#maps, this.#host] = [element, keys, maps, host];
    element.addEventListener("progress", ({ detail }) => this.#work?.report(detail.fraction));
    element.addEventListener("life-start", () => this.#hasArrived() && host.swapped());
    element.addEventListener("load", ({ detail }) => !detail.superseded && !this.#reading && this.#end(host.made));
    element.addEventListener("error", ({ detail }) => {
      // Without WebGL2 a planet is made all the same.
      if (!this.#reading) this.#end(this.#hasArrived() ? host.made : () => host.failed("planet", detail.message));
    });
  }

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** Whether these values describe the planet that was last asked for. */
  isAsked(values: Values, draft: boolean): boolean {
    return (
      this.#asked !== null && draft === this.#element.draft && this.#isSame(this.#asked, values, this.#keys.planet)
    );
  }

  isAskedButForEdits(values: Values): boolean {
    const names = this.#keys.planet.filter((name) => name !== "edits");
    return this.#asked !== null && this.#isSame(this.#asked, values, names);
  }

  async make(values: Values, draft: boolean): Promise<void> {
    [this.#asked, this.#isBusy, this.#element.draft] = [values, true, draft];
    if (!draft) this.#work ??= new Work("Making the planet");
    if (this.#work) this.#work.cancel = this.#host.cancel();
    this.#reading?.abort();
    const reading = values.has("map") ? new AbortController() : null;
    this.#reading = reading;
    try {
      const heights = reading && (await this.#maps.heights(values, reading.signal));
      reading?.signal.throwIfAborted();
      this.#reading = null;
      for (const name of this.#keys.settings) setAttribute(this.#element, name, values.get(name));
      this.#element.heightmap = heights;
      // This asks for a `load` even if no attribute has changed, as after a Cancel.
      this.#element.planet = null;
      // It has been hidden until now, so as not to start on a planet that nobody asked for.
      Object.assign(this.#element, { hidden: false, loading: "eager" });
    } catch (error) {
      if (reading?.signal.aborted) return;
      this.#reading = null;
      this.#end(() => this.#host.failed("map", (error as Error).message));
    }
  }

  #isSame(a: Values, b: Values, names: string[]): boolean {
    return JSON.stringify(picked(a, names)) === JSON.stringify(picked(b, names));
  }

  #hasArrived(): boolean {
    const [{ planet }, asked, keys] = [this.#element, this.#asked, this.#keys];
    if (!planet || planet.draft || !asked || this.#reading || planet.imported !== asked.has("map")) return false;
    return this.#isSame(asked, keys.changed(asked, keys.ofSettings(planet.settings)), keys.settings);
  }

  #end(report: () => void): void {
    if (!this.#isBusy) return;
    this.#work?.end();
    [this.#work, this.#isBusy] = [null, false];
    report();
  }
}
