// One WebGL2 context for all the planets on a page, since browsers allow only a few.
import { Painter, type Viewer } from "../core/generated/hexplanet.js";

export interface GpuUser {
  viewer: Viewer;
  /** Asks for a new frame. */
  invalidate(): void;
}

let shared: Gpu | undefined;

export class Gpu {
  readonly #canvas = document.createElement("canvas");
  readonly #gl: WebGL2RenderingContext;
  readonly #users = new Map<GpuUser, { width: number; height: number }>();
  #painter: Painter | null = null;

  /** Throws where there is no WebGL2. */
  static join(user: GpuUser): Gpu {
    shared ??= new Gpu();
    shared.#users.set(user, { width: 1, height: 1 });
    return shared;
  }

  private constructor() {
    const gl = this.#canvas.getContext("webgl2", { antialias: false });
    if (!gl)
      throw new Error(
        "This browser has no WebGL2, which is needed to draw the planet. Is hardware acceleration turned off?",
      );
    this.#gl = gl;
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never offers the context again.
      event.preventDefault();
      this.#release();
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      for (const user of this.#users.keys()) user.invalidate();
    });
  }

  leave(user: GpuUser): void {
    this.#users.delete(user);
    if (this.#users.size > 0) return;
    this.#release();
    this.#canvas.width = this.#canvas.height = 1;
  }

  /** Null while the context is lost. */
  get painter(): Painter | null {
    if (this.#gl.isContextLost()) return null;
    this.#painter ??= new Painter(this.#gl);
    return this.#painter;
  }

  /** Draws a user's view and copies it to `target`. Tells whether the picture is complete, or null if none was drawn. */
  draw(
    user: GpuUser,
    target: CanvasRenderingContext2D,
    width: number,
    height: number,
    highQuality: boolean,
  ): boolean | null {
    const { painter } = this;
    if (!painter) return null;
    this.#users.set(user, { width, height });
    for (const side of ["width", "height"] as const) {
      const needed = Math.max(...Array.from(this.#users.values(), (size) => size[side]));
      if (this.#canvas[side] !== needed) this.#canvas[side] = needed;
    }
    const complete = user.viewer.draw(painter, width, height, highQuality);
    if (target.canvas.width !== width || target.canvas.height !== height)
      Object.assign(target.canvas, { width, height });
    target.globalCompositeOperation = "copy";
    target.drawImage(this.#canvas, 0, this.#canvas.height - height, width, height, 0, 0, width, height);
    return complete;
  }

  #release(): void {
    for (const user of this.#users.keys()) user.viewer.releaseGpu();
    this.#painter?.free();
    this.#painter = null;
  }
}
