// What a host lays over one planet: its own colours, highlights, a path, a maze, and an explorer's fog.
import type { Planet } from "../core/planet.js";
import { type Explorer, type Maze, mazeHandle } from "../core/travel.js";
import { pixelsOf, type TileColors, tilePixels } from "./colors.js";
import type { Stage } from "./stage.js";

const FOG = "#232b3d";

/** @internal */
export class Markings {
  /** An edited one, with the same tiles, may take its place. */
  planet: Planet;
  readonly #stage: Stage;
  #colors: Uint32Array | null = null;
  /** By name. Where two meet, the one that has shown for less time lies on top. */
  readonly #highlights = new Map<string, { ids: number[]; pixel: number }>();
  #path: number[] = [];
  #explorer: Explorer | null = null;
  /** A copy of what the explorer knows, since its owner may free it while it is shown. */
  #explored: { seen: Uint32Array; at: number } | null = null;

  constructor(stage: Stage, planet: Planet) {
    [this.#stage, this.planet] = [stage, planet];
  }

  color(colors: TileColors | null): void {
    this.#colors = colors && tilePixels(colors, this.planet.tileCount);
    this.#update();
  }

  highlight(tiles: Iterable<number> | null, color: string, name: string): void {
    const [ids, [pixel = 0]] = [this.#checked(tiles), pixelsOf([color])];
    if (ids.length > 0) this.#highlights.set(name, { ids, pixel });
    else this.#highlights.delete(name);
    this.#update();
  }

  path(ids: Iterable<number> | null): void {
    this.#path = this.#checked(ids);
    this.#update();
  }

  maze(maze: Maze | null): void {
    this.#stage.view.setMaze(maze && mazeHandle(this.planet.handle, maze.options));
    this.#stage.invalidate();
  }

  explorer(explorer: Explorer | null): void {
    const copy = (): void => {
      this.#explored = explorer && { seen: explorer.seen(), at: this.planet.checkedId(explorer.at) };
      this.#update();
    };
    copy();
    this.release();
    this.#explorer = explorer;
    if (explorer) explorer.onStep = copy;
  }

  /** Stops listening to the explorer. */
  release(): void {
    if (this.#explorer) this.#explorer.onStep = undefined;
  }

  #checked(ids: Iterable<number> | null): number[] {
    if (!(Symbol.iterator in Object(ids ?? []))) throw new Error("ids must be a list, such as [id] or a route's tiles");
    return Array.from(ids ?? [], (id) => this.planet.checkedId(id));
  }

  #update(): void {
    const [colors, highlights, explored] = [this.#colors, this.#highlights, this.#explored];
    const tints = new Uint32Array(colors || explored || highlights.size > 0 ? this.planet.tileCount : 0);
    if (explored) {
      tints.fill(pixelsOf([FOG])[0] ?? 0);
      for (const id of explored.seen) tints[id] = colors?.[id] ?? 0;
    } else if (colors) tints.set(colors);
    for (const { ids, pixel } of highlights.values()) for (const id of ids) tints[id] = pixel;
    this.#stage.view.setTints(new Uint8Array(tints.buffer));
    this.#stage.view.setPath(Uint32Array.from(this.#path), explored?.at);
    this.#stage.invalidate();
  }
}
