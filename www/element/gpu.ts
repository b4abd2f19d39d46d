// One WebGL2 context for all the planets on a page, since browsers allow only a few.
//
// Its picture is copied to each element's own canvas. That copy may pass through the CPU, so a lone element shows the
// WebGL canvas itself.
import { RendererHandle, type ViewHandle } from "../core/generated/hexplanet.js";

/** Safari refuses a larger canvas before iOS 18. */
const LARGEST_SIDE = 4096;
/** A lost context that is not back by then is replaced. Safari never restores one that it has dropped. */
const RESTORE_MS = 2000;
const POLL_MS = 4;

export interface GpuUser {
  view: ViewHandle;
  /** The element's own canvas. */
  target: CanvasRenderingContext2D;
  /** Asks for a new frame. */
  invalidate(): void;
  /** Draws one now. */
  redraw(): void;
  failed(error: unknown): void;
}

let shared: Gpu | undefined;

export class Gpu {
  /** The most pixels along a picture's side. */
  largestSide = LARGEST_SIDE;
  readonly #users = new Map<GpuUser, { width: number; height: number }>();
  #gl = this.#newContext();
  #renderer: RendererHandle | null = null;
  #linking: Promise<void> | null = null;

  /** Throws where there is no WebGL2. */
  static join(user: GpuUser): Gpu {
    shared ??= new Gpu();
    const [lone] = shared.#canvas.parentNode ? shared.#users.keys() : [];
    shared.#users.set(user, { width: 1, height: 1 });
    shared.#canvas.remove();
    lone?.redraw();
    return shared;
  }

  /** Null until it is first needed, and while the context is lost. */
  get renderer(): RendererHandle | null {
    return this.#renderer;
  }

  get #canvas(): HTMLCanvasElement {
    return this.#gl.canvas as HTMLCanvasElement;
  }

  leave(user: GpuUser): void {
    this.#users.delete(user);
    if (this.#users.size > 0) return;
    this.#release();
    this.#canvas.width = this.#canvas.height = 1;
  }

  /** Replaces the context if it is lost. Throws if the browser gives no other. */
  revive(): void {
    if (!this.#gl.isContextLost()) return;
    this.#release();
    this.#gl = this.#newContext();
    for (const user of this.#users.keys()) user.invalidate();
  }

  /** The canvas that holds what was just drawn for a user. */
  picture(user: GpuUser): HTMLCanvasElement {
    return this.#canvas.parentNode ? this.#canvas : user.target.canvas;
  }

  /** A new one starts to link the usual programs. */
  startRenderer(): RendererHandle {
    this.#renderer ??= new RendererHandle(this.#gl);
    return this.#renderer;
  }

  /** Resolves once a frame can be drawn without waiting for the driver to link its programs. */
  linked(): Promise<void> {
    this.#linking ??= this.#waitForDriver().finally(() => {
      this.#linking = null;
    });
    return this.#linking;
  }

  /** Uploads what a user's next frame needs. Tells whether its picture will be complete, or null if there can be none. */
  plan(user: GpuUser, width: number, height: number, highQuality: boolean): boolean | null {
    return this.#gl.isContextLost() ? null : user.view.plan(this.startRenderer(), width, height, highQuality);
  }

  /** Draws and shows the frame that has just been planned. */
  draw(user: GpuUser, width: number, height: number): void {
    if (!this.#renderer || this.#gl.isContextLost()) return;
    const [canvas, { target }] = [this.#canvas, user];
    this.#users.set(user, { width, height });
    for (const side of ["width", "height"] as const) {
      const needed = Math.max(...Array.from(this.#users.values(), (size) => size[side]));
      if (canvas[side] !== needed) canvas[side] = needed;
    }
    user.view.draw(this.#renderer, width, height);
    if (this.#users.size > 1) {
      if (target.canvas.width !== width || target.canvas.height !== height)
        Object.assign(target.canvas, { width, height });
      target.globalCompositeOperation = "copy";
      target.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
    } else if (!canvas.parentNode) {
      target.canvas.after(canvas);
      target.canvas.width = target.canvas.height = 1;
    }
  }

  /** A driver that compiles in parallel says when each program is done. Of any other, a fence tells when it has caught up. */
  async #waitForDriver(): Promise<void> {
    while (this.#renderer?.isLinking()) {
      const gl = this.#gl;
      const isParallel = Boolean(gl.getExtension("KHR_parallel_shader_compile"));
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      do await new Promise((later) => setTimeout(later, POLL_MS));
      while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
      gl.deleteSync(fence);
      this.#renderer?.finishPrograms(isParallel);
    }
  }

  #newContext(): WebGL2RenderingContext {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { antialias: false });
    if (!gl)
      throw new Error(
        "This browser has no WebGL2, which is needed to draw the planet. Is hardware acceleration turned off?",
      );
    this.largestSide = Math.min(LARGEST_SIDE, gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) ?? LARGEST_SIDE);
    canvas.addEventListener("webglcontextlost", (event) => {
      if (gl !== this.#gl) return;
      // Without this the browser never offers the context again.
      event.preventDefault();
      this.#release();
      setTimeout(() => this.#stopWaiting(), RESTORE_MS);
    });
    canvas.addEventListener("webglcontextrestored", () => {
      for (const user of this.#users.keys()) user.invalidate();
    });
    return gl;
  }

  #stopWaiting(): void {
    try {
      if (this.#users.size > 0) this.revive();
    } catch {
      const error = new Error(
        "The browser has taken WebGL2 away, so the planet cannot be drawn. Try reloading the page.",
      );
      for (const user of this.#users.keys()) user.failed(error);
    }
  }

  #release(): void {
    for (const user of this.#users.keys()) user.view.releaseGpu();
    this.#renderer?.free();
    this.#renderer = null;
    this.#canvas.remove();
  }
}
