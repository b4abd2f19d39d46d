import { Ecosystem, type EcosystemOptions } from "./ecosystem.js";
import { Life, type World } from "./generated/hexplanet.js";
import { toQuery } from "./settings.js";
import type { Layers, Settings, Tile } from "./types.js";

/** Throws unless these are a latitude and a longitude in degrees. */
export function checkPlace(lat: number, lon: number): void {
  if (typeof lat !== "number" || !(Math.abs(lat) <= 90))
    throw new Error(`lat must be a number from -90 to 90, not ${lat}`);
  if (!Number.isFinite(lon)) throw new Error(`lon must be a number of degrees, not ${lon}`);
}

/** A generated world. Its data lives in wasm memory until `free` is called. */
export class Planet {
  /** Every setting, defaults filled in. */
  readonly settings: Readonly<Settings>;
  readonly tileCount: number;
  #world: World | null;
  #fingerprint: string | undefined;

  /** @internal */
  constructor(world: World) {
    this.#world = world;
    this.settings = Object.freeze(JSON.parse(world.settings()));
    this.tileCount = world.tileCount();
  }

  /** @internal */
  get world(): World {
    if (!this.#world) throw new Error("this planet has been freed");
    return this.#world;
  }

  /** Hex digits that are equal in wasm and native, in every release, for one generator version. */
  get fingerprint(): string {
    const { world } = this;
    this.#fingerprint ??= world.fingerprint();
    return this.#fingerprint;
  }

  tile(id: number): Tile {
    return JSON.parse(this.world.tile(this.checkedId(id)));
  }

  /** The id of the tile that holds a point, in degrees. */
  tileAt(lat: number, lon: number): number {
    checkPlace(lat, lon);
    return this.world.tileAt(lat, lon);
  }

  /** One field for all tiles, in a new array. Categories come as positions in `categories(name)`. */
  layer<Name extends keyof Layers>(name: Name): Layers[Name] {
    return this.world.field(String(name)) as Layers[Name];
  }

  /** What each code of a layer stands for, or null if it holds plain numbers. */
  categories(name: keyof Layers): (string | null)[] | null {
    const names: string[] | null = JSON.parse(this.world.categories(String(name)));
    return names?.map((each) => (each === "none" ? null : each)) ?? null;
  }

  /** Starts life on the planet, at tick 0. */
  ecosystem(options: Partial<EcosystemOptions> = {}): Ecosystem {
    return new Ecosystem(new Life(this.world, toQuery(options, "ecosystem options", "tortoises: 0")));
  }

  free(): void {
    this.#world?.free();
    this.#world = null;
  }

  /** @internal */
  checkedId(id: number): number {
    if (Number.isInteger(id) && id >= 0 && id < this.tileCount) return id;
    throw new Error(`a tile id must be a whole number from 0 to ${this.tileCount - 1}, not ${id}`);
  }
}
