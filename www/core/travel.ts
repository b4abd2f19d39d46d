// Paths, ranges, mazes and explorers.
import { checkedWhole, checkIsObject, checkOptions, shown } from "./checks.js";
import { type ExplorerHandle, MazeHandle, type PlanetHandle } from "./generated/hexplanet.js";

export interface Route {
  /** Both ends included. */
  tiles: number[];
  /** From centre to centre. */
  km: number;
  /** The sum of its steps' costs. Unless those are given, it is the km of level grassland that would be as much effort. */
  cost: number;
}

export interface Reach {
  /** The cheapest first, and so the start before all. */
  tiles: number[];
  /** What the way to each costs. */
  costs: number[];
}

export interface TravelOptions {
  /** What entering each tile costs, or a step between two neighbours. Infinity blocks. Left out, ways keep to dry land. */
  cost?: ArrayLike<number> | ((from: number, to: number) => number);
}

/** Points are unit vectors, each as x, y and z. */
export interface Graph {
  centers: Float32Array;
  /** Tile t's neighbours and corners are the entries from `offsets[t]` up to `offsets[t + 1]`. */
  offsets: Uint32Array;
  /** Each lies across the edge from its corner to the next. Beyond the rim of a region or a local map it is -1. */
  neighbors: Int32Array;
  corners: Float32Array;
}

type Search = (costs?: { step(from: number, to: number): number }) => string;

/** @internal Runs a search in wasm. What a cost function throws is held until that has ended, or its memory would leak. */
export function searched<Found>(what: string, tileCount: number, options: TravelOptions, search: Search): Found {
  checkIsObject(options, "cost");
  checkOptions(what, options, ["cost"]);
  const { cost } = options;
  if (cost === undefined) return JSON.parse(search());
  if (typeof cost !== "function" && cost?.length !== tileCount)
    throw new Error(`cost must be a function, or an array with a number for each of the ${tileCount} tiles`);
  const thrown: unknown[] = [];
  const step = (from: number, to: number): number => {
    if (thrown.length > 0) return Number.POSITIVE_INFINITY;
    try {
      const price = typeof cost === "function" ? cost(from, to) : cost[to];
      if (typeof price === "number") return price;
      throw new Error(`entering tile ${to} costs ${shown(price)}, which is no number`);
    } catch (error) {
      thrown.push(error);
      return Number.POSITIVE_INFINITY;
    }
  };
  const found = search({ step });
  if (thrown.length > 0) throw thrown[0];
  return JSON.parse(found);
}

export interface MazeOptions {
  /** Its start. Left out, it is amid the largest land mass. */
  from?: number;
  /** How many of the nearest tiles of dry land it covers; 400 if left out. */
  cells?: number;
  /** Each number gives another maze. */
  trial?: number;
}

/** Exactly one way joins any two of its cells. */
export interface Maze {
  tiles: number[];
  /** The pairs of cells with no wall between them. */
  passages: [number, number][];
  /** From the start to the cell that is farthest from it. */
  solution: number[];
  options: Required<MazeOptions>;
}

/** @internal A maze is plain data, so whatever needs it in wasm makes it again from its options. */
export function mazeHandle(planet: PlanetHandle, { from, cells = 400, trial = 1 }: MazeOptions): MazeHandle {
  const start = from === undefined ? from : checkedWhole("from", from, 0, planet.tileCount() - 1);
  return new MazeHandle(planet, start, checkedWhole("cells", cells, 1, 100_000), checkedWhole("trial", trial, 1, 9999));
}

/** Walks to the nearest tile that it has seen but not stood on, until there is none. It sees one tile ahead. */
export class Explorer {
  /** The tile that it stands on. */
  at = 0;
  steps = 0;
  /** Whether it has stood on every tile that it can reach. */
  done = false;
  /** @internal */
  onStep: (() => void) | undefined;
  #handle: ExplorerHandle | null;

  /** @internal */
  constructor(handle: ExplorerHandle) {
    this.#handle = handle;
    this.step(0);
  }

  get #alive(): ExplorerHandle {
    if (!this.#handle) throw new Error("this explorer has been freed");
    return this.#handle;
  }

  /** Takes some steps, or fewer if it is done first. */
  step(steps = 1): void {
    const [at = 0, taken = 0, done] = this.#alive.step(checkedWhole("steps", steps, 0, 1e9));
    [this.at, this.steps, this.done] = [at, taken, done === 1];
    this.onStep?.();
  }

  /** The tiles that it has seen, in the order that it saw them. */
  seen(): Uint32Array {
    return this.#alive.seen();
  }

  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
