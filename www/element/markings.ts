// What a host lays over one planet: its own colours, highlights, a path, a maze, and an explorer's fog.
import type { Planet } from "../core/planet.js";
import { type Explorer, type Maze, mazeHandle } from "../core/travel.js";
import type { Stage } from "./stage.js";

/** A CSS colour for each tile id. A tile with none keeps its own. */
export type TileColors = ((id: number) => string | null | undefined) | ArrayLike<string | null | undefined>;

const FOG = "#232b3d";

/** Reads CSS colours, as the four bytes of a pixel. */
function colorReader(): (css: string) => number {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const known = new Map<string, number>();
  pixel.globalCompositeOperation = "copy";
  return (css) => {
    if (!known.has(css)) {
      if (!CSS.supports("color", css)) throw new Error(`"${String(css).slice(0, 40)}" is not a CSS colour`);
      pixel.fillStyle = css;
      pixel.fillRect(0, 0, 1, 1);
      known.set(css, new Uint32Array(pixel.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0);
    }
    return known.get(css) ?? 0;
  };
}

/** @internal */
export class Markings {
  readonly #stage: Stage;
  readonly #planet: Planet;
  #colors: Uint32Array | null = null;
  #highlight = { ids: [] as number[], color: 0 };
  #path: number[] = [];
  #explorer: Explorer | null = null;
  /** A copy of what the explorer knows, since its owner may free it while it is shown. */
  #explored: { seen: Uint32Array; at: number } | null = null;

  constructor(stage: Stage, planet: Planet) {
    [this.#stage, this.#planet] = [stage, planet];
  }

  color(colors: TileColors | null): void {
    const read = colorReader();
    const of = (_: unknown, id: number): number =>
      read((typeof colors === "function" ? colors(id) : colors?.[id]) ?? "transparent");
    this.#colors = colors && Uint32Array.from({ length: this.#planet.tileCount }, of);
    this.#update();
  }

  highlight(ids: Iterable<number> | null, color: string): void {
    this.#highlight = { ids: this.#checked(ids), color: colorReader()(color) };
    this.#update();
  }

  path(ids: Iterable<number> | null): void {
    this.#path = this.#checked(ids);
    this.#update();
  }

  maze(maze: Maze | null): void {
    this.#stage.view.setMaze(maze && mazeHandle(this.#planet.handle, maze.options));
    this.#stage.invalidate();
  }

  explorer(explorer: Explorer | null): void {
    const copy = (): void => {
      this.#explored = explorer && { seen: explorer.seen(), at: this.#planet.checkedId(explorer.at) };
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
    return Array.from(ids ?? [], (id) => this.#planet.checkedId(id));
  }

  #update(): void {
    const [colors, { ids, color }, explored] = [this.#colors, this.#highlight, this.#explored];
    const tints = new Uint32Array(colors || explored || ids.length > 0 ? this.#planet.tileCount : 0);
    if (explored) {
      tints.fill(colorReader()(FOG));
      for (const id of explored.seen) tints[id] = colors?.[id] ?? 0;
    } else if (colors) tints.set(colors);
    for (const id of ids) tints[id] = color;
    this.#stage.view.setTints(new Uint8Array(tints.buffer));
    this.#stage.view.setPath(Uint32Array.from(this.#path), explored?.at);
    this.#stage.invalidate();
  }
}
