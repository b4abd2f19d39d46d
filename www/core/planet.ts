import { checkedWhole, checkOptions, checkPlace } from "./checks.js";
import { Ecosystem, type EcosystemOptions } from "./ecosystem.js";
import type { Written } from "./file-tasks.js";
import { runTask } from "./files.js";
import { Life, Scout, type World } from "./generated/hexplanet.js";
import type { Order } from "./job.js";
import { camelCase, settingsLink, toQuery } from "./settings.js";
import { Explorer, labyrinth, type Maze, type MazeOptions, type Route } from "./travel.js";
import type { ExportFormat, ExportOptions, Flow, Layers, LocalMapOptions, Settings, Tile } from "./types.js";

/** A generated world. Its data lives in wasm memory until `free` is called. */
export class Planet {
  /** Every setting, defaults filled in. */
  readonly settings: Readonly<Settings>;
  readonly tileCount: number;
  /** Whether it was made from a heightmap or an image, which a link cannot carry. */
  readonly imported: boolean;
  /** Says so if its import had to be fitted or came out nearly all land or sea, or if an option did nothing. */
  readonly notice: string | null;
  #source: Order["heightmap"];
  #world: World | null;
  #fingerprint: string | undefined;

  /** @internal */
  constructor(world: World, source?: Order["heightmap"], notice: string | null = null) {
    [this.#source, this.imported, this.notice] = [source, Boolean(source), notice];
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

  /** The wind over a tile: in a month from 1 to 12, or the year's mean. */
  wind(id: number, month = 0): Flow {
    const [east = 0, north = 0] = this.world.wind(this.checkedId(id), checkedWhole("month", month, 0, 12));
    return { east, north };
  }

  /** The ocean's surface current on a tile. */
  current(id: number): Flow {
    const [east = 0, north = 0] = this.world.current(this.checkedId(id));
    return { east, north };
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

  /** The ids of the cheapest way over land, ends included, or null if there is none. */
  path(from: number, to: number): number[] | null {
    return this.route(from, to)?.tiles ?? null;
  }

  /** The same way, with its length and its cost. */
  route(from: number, to: number): Route | null {
    return JSON.parse(this.world.route(this.checkedId(from), this.checkedId(to)));
  }

  maze(options: MazeOptions = {}): Maze {
    checkOptions("maze", options, ["from", "cells", "trial"]);
    const made = labyrinth(this.world, options);
    const maze: Maze = JSON.parse(made.read());
    made.free();
    return { ...maze, options: { from: maze.tiles[0] ?? 0, cells: maze.tiles.length, trial: options.trial ?? 1 } };
  }

  /** Sets out from a tile, or from the start of one of this planet's mazes. */
  explorer(options: { from?: number; maze?: Maze } = {}): Explorer {
    checkOptions("explorer", options, ["from", "maze"]);
    const { from, maze } = options;
    const start = from === undefined ? from : this.checkedId(from);
    return new Explorer(new Scout(this.world, start, maze && labyrinth(this.world, maze.options)));
  }

  /** The local map of a tile: a planet of its own, to be freed apart from this one. */
  localMap(tile: number, options: LocalMapOptions = {}): Planet {
    const given = Object.entries(options).map(([name, value]) => [camelCase(`local-${name}`), value]);
    return new Planet(
      this.world.localMap(settingsLink({ ...Object.fromEntries(given), local: this.checkedId(tile) })),
      this.#source,
    );
  }

  /** The bytes of a file. The code that writes it is fetched on first use. */
  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
    const { signal, onProgress, onNotice, view, life, ...rest } = options;
    const [{ world }, name] = [this, String(format).trim().toLowerCase()];
    const order = { link: world.link(), heightmap: name === "world" || name === "json" ? this.#source : undefined };
    const kept = {
      view: view && toQuery(view, "view", 'layer: "koppen"'),
      life: life && toQuery(life, "life", "cows: 0"),
    };
    const task = { export: name, options: toQuery({ ...rest, ...kept }, "options", "width: 4096"), order };
    const columns = name === "world" ? [] : world.columns();
    const { file, notices } = await runTask<Written>({ ...task, columns }, { signal, onProgress });
    for (const notice of notices) onNotice?.(notice);
    return file;
  }

  /** Starts life on the planet, at tick 0. */
  ecosystem(options: Partial<EcosystemOptions> = {}): Ecosystem {
    return new Ecosystem(new Life(this.world, toQuery(options, "ecosystem options", "tortoises: 0")), this);
  }

  free(): void {
    this.#world?.free();
    this.#world = null;
    this.#source = undefined;
  }

  /** @internal */
  checkedId(id: number): number {
    return checkedWhole("a tile id", id, 0, this.tileCount - 1);
  }
}
