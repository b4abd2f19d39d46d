import { checkedWhole, checkIsObject, checkOptions, checkPlace } from "./checks.js";
import { Ecosystem, type EcosystemOptions } from "./ecosystem.js";
import type { Written } from "./file-tasks.js";
import { runTask } from "./files.js";
import { generate } from "./generate.js";
import { EcosystemHandle, ExplorerHandle, type PlanetHandle } from "./generated/hexplanet.js";
import type { Place, PlacesOptions } from "./place-types.js";
import { camelCase, toQuery } from "./query.js";
import { checkedRecipe, type Recipe, withEditList } from "./recipe.js";
import { categories, readTile } from "./tile-record.js";
import {
  Explorer,
  type Graph,
  type Maze,
  type MazeOptions,
  mazeHandle,
  type Reach,
  type Route,
  searched,
  type TravelOptions,
} from "./travel.js";
import type {
  ExportFormat,
  ExportOptions,
  Flow,
  Layers,
  LocalMapOptions,
  Region,
  Settings,
  Tile,
  Watch,
} from "./types.js";

/** Copying a heightmap to the files' wasm is costly, and only these need it. */
const FROM_THE_RECIPE = ["world", "json", "atlas", "atlas-png", "places", "gazetteer"];
/** So do these of a region, which show its ground or its places. */
const FROM_THE_GROUND = ["heightmap", "r16", "mask", "sidecar", "terrain", "svg", "key"];

/** A generated planet. Its data lives in wasm memory until `free` is called. */
export class Planet {
  /** Every setting, defaults filled in. */
  readonly settings: Readonly<Settings>;
  readonly tileCount: number;
  /** Whether it was made from a heightmap or an image, which a link cannot carry. */
  readonly imported: boolean;
  /** Whether it is only a stand-in, which has no local maps and cannot be exported. */
  readonly draft: boolean;
  /** Says so if its import had to be fitted or came out nearly all land or sea, or if an option did nothing. */
  readonly notice: string | null;
  #heightmap: Recipe["heightmap"];
  #handle: PlanetHandle | null;
  #fingerprint: string | undefined;

  /** @internal */
  constructor(handle: PlanetHandle, { heightmap, draft = false }: Partial<Recipe>, notice: string | null = null) {
    [this.#heightmap, this.imported, this.notice] = [heightmap, Boolean(heightmap), notice];
    [this.#handle, this.draft] = [handle, draft];
    this.settings = Object.freeze(withEditList(JSON.parse(handle.settings())));
    this.tileCount = handle.tileCount();
  }

  /** @internal */
  get handle(): PlanetHandle {
    if (!this.#handle) throw new Error("this planet has been freed");
    return this.#handle;
  }

  /** @internal */
  get recipe(): Recipe {
    return { link: this.handle.link(), settings: this.settings, heightmap: this.#heightmap };
  }

  /** Hex digits that are equal in wasm and native, in every release, for one generator version. */
  get fingerprint(): string {
    const { handle } = this;
    this.#fingerprint ??= handle.fingerprint();
    return this.#fingerprint;
  }

  tile(id: number): Tile {
    return readTile(this.handle, this.checkedId(id));
  }

  /** The id of the tile that holds a point, in degrees. */
  tileAt(lat: number, lon: number): number {
    checkPlace(lat, lon);
    return this.handle.tileAt(lat, lon);
  }

  /** The wind over a tile: in a month from 1 to 12, or the year's mean. */
  wind(id: number, month = 0): Flow {
    const [east = 0, north = 0] = this.handle.wind(this.checkedId(id), checkedWhole("month", month, 0, 12));
    return { east, north };
  }

  /** The ocean's surface current on a tile. */
  current(id: number): Flow {
    const [east = 0, north = 0] = this.handle.current(this.checkedId(id));
    return { east, north };
  }

  /** One field for all tiles, in a new array. Categories come as positions in `categories(name)`. */
  layer<Name extends keyof Layers>(name: Name): Layers[Name] {
    return this.handle.field(String(name)) as Layers[Name];
  }

  /** What each code of a layer stands for, or null if it holds plain numbers. */
  categories(name: keyof Layers): (string | null)[] | null {
    return categories(this.handle, String(name));
  }

  /** The shape and neighbours of all tiles at once, in new arrays. */
  graph(): Graph {
    const [centers, offsets, neighbors, corners] = this.handle.graph().map((bytes) => bytes.buffer as ArrayBuffer) as [
      ArrayBuffer,
      ArrayBuffer,
      ArrayBuffer,
      ArrayBuffer,
    ];
    return {
      centers: new Float32Array(centers),
      offsets: new Uint32Array(offsets),
      neighbors: new Int32Array(neighbors),
      corners: new Float32Array(corners),
    };
  }

  /** The ids at most so many steps from a tile, over land and water alike. The nearest come first, and so that one does. */
  within(id: number, steps: number): number[] {
    return [...this.handle.within(this.checkedId(id), checkedWhole("steps", steps, 0, 1e9))];
  }

  /** The ids of the cheapest way, ends included, or null if there is none. */
  path(from: number, to: number, options?: TravelOptions): number[] | null {
    return this.route(from, to, options)?.tiles ?? null;
  }

  /** The same way, with its length and its cost. */
  route(from: number, to: number, options: TravelOptions = {}): Route | null {
    return searched("route", this.tileCount, options, (costs) =>
      this.handle.route(this.checkedId(from), this.checkedId(to), costs),
    );
  }

  /** The tiles to which the cheapest way costs at most a budget. */
  reach(from: number, budget: number, options: TravelOptions = {}): Reach {
    return searched("reach", this.tileCount, options, (costs) =>
      this.handle.reach(this.checkedId(from), budget ?? Number.NaN, costs),
    );
  }

  /** So many tiles of livable land that are far apart, and about equal in the good land near them. */
  starts(count: number): number[] {
    return [...this.handle.starts(checkedWhole("count", count, 1, 100))];
  }

  /** 16 numbers, by columns, that stand a y-up model on a tile in the GLB. Its +z faces south, and its size is kept. */
  matrix(id: number, options: { relief?: number } = {}): number[] {
    checkIsObject(options, "relief");
    checkOptions("matrix", options, ["relief"]);
    const { relief = 1 } = options;
    if (!(relief >= 0 && relief <= 3)) throw new Error(`relief must be a number from 0 to 3, not ${relief}`);
    return [...this.handle.matrix(this.checkedId(id), relief)];
  }

  maze(options: MazeOptions = {}): Maze {
    checkOptions("maze", options, ["from", "cells", "trial"]);
    const made = mazeHandle(this.handle, options);
    const maze: Maze = JSON.parse(made.json());
    made.free();
    return { ...maze, options: { from: maze.tiles[0] ?? 0, cells: maze.tiles.length, trial: options.trial ?? 1 } };
  }

  /** Sets out from a tile, or from the start of one of this planet's mazes. */
  explorer(options: { from?: number; maze?: Maze } = {}): Explorer {
    checkOptions("explorer", options, ["from", "maze"]);
    const { from, maze } = options;
    const start = from === undefined ? from : this.checkedId(from);
    return new Explorer(new ExplorerHandle(this.handle, start, maze && mazeHandle(this.handle, maze.options)));
  }

  /** The local map of a tile: a planet of its own, to be freed apart from this one. */
  localMap(tile: number, options: LocalMapOptions = {}): Planet {
    this.#checkWhole("has no local maps");
    const given = Object.entries(options).map(([name, value]) => [camelCase(`local-${name}`), value]);
    const recipe = checkedRecipe({ v: this.settings.v, ...Object.fromEntries(given), local: this.checkedId(tile) });
    // Version 1 cuts its maps from the tiles, and version 2 from the ground.
    const heightmap = this.settings.v === 1 ? undefined : this.#heightmap;
    return new Planet(this.handle.localMap({ ...recipe, heightmap }), { heightmap: this.#heightmap });
  }

  /** A flat sheet of hexagons, cut anywhere from this planet's ground: a planet of its own, to be freed apart from this one. */
  async region(region: Region, watch: Watch = {}): Promise<Planet> {
    checkOptions("region", watch, ["signal", "onProgress"]);
    if (!region) throw new Error("region needs lat, lon, cell, columns and rows");
    return generate({ ...this.settings, local: null, region }, { ...watch, heightmap: this.recipe.heightmap });
  }

  /** Its seas, lands, rivers, ranges, realms, towns, roads and pins, the most important first. Version 1 has none. */
  async places(options: PlacesOptions = {}): Promise<Place[]> {
    const { recipe } = this;
    return (await import("./places.js")).places(recipe, options);
  }

  /** The bytes of a file. The code that writes it is fetched on first use. */
  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
    this.#checkWhole("cannot be exported");
    checkIsObject(options, "width");
    const { signal, onProgress, onNotice, view, life, ...rest } = options;
    const [{ handle }, name] = [this, String(format).trim().toLowerCase()];
    const needsHeightmap =
      FROM_THE_RECIPE.includes(name) ||
      /realms/i.test(String(rest.layer)) ||
      (this.settings.region && FROM_THE_GROUND.includes(name));
    const recipe = { ...this.recipe, heightmap: needsHeightmap ? this.#heightmap : undefined };
    const kept = {
      view: view && toQuery(view, "view", 'layer: "koppen"'),
      life: life && toQuery(life, "life", "cows: 0"),
    };
    const task = { export: name, options: toQuery({ ...rest, ...kept }, "options", "width: 4096"), recipe };
    const columns = name === "world" ? [] : handle.columns();
    const { file, notices } = await runTask<Written>({ ...task, columns }, { signal, onProgress });
    for (const notice of notices) onNotice?.(notice);
    return file;
  }

  /** Starts life on the planet, at tick 0. */
  ecosystem(options: Partial<EcosystemOptions> = {}): Ecosystem {
    return new Ecosystem(new EcosystemHandle(this.handle, toQuery(options, "ecosystem options", "tortoises: 0")), this);
  }

  free(): void {
    this.#handle?.free();
    this.#handle = null;
    this.#heightmap = undefined;
  }

  /** @internal */
  checkedId(id: number): number {
    return checkedWhole("a tile id", id, 0, this.tileCount - 1);
  }

  #checkWhole(refusal: string): void {
    if (this.draft) throw new Error(`a draft ${refusal}: make the planet without the draft option`);
  }
}
