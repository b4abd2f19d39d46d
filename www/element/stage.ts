// One element's picture and its frame loop, which runs only while something changes and can be seen.
import { ViewHandle } from "../core/generated/hexplanet.js";
import { linked } from "../core/generation.js";
import { nextTask } from "../core/next-task.js";
import { loadExtras } from "../core/parts.js";
import type { Place } from "../core/place-types.js";
import type { Planet } from "../core/planet.js";
import { Gpu } from "./gpu.js";
import { Motion, type Point } from "./motion.js";
import { FULL, Governor, type Level, LOW, type Quality } from "./quality.js";
import { Supplies } from "./supplies.js";

const ROTATION_DEGREES_A_SECOND = 4;
/** Auto-rotation waits this long after the user has moved the camera. */
const HANDS_OFF_MS = 3000;
/** After this long without a change, the view is drawn once more at full quality. */
const REST_MS = 200;
/** Time beyond this in one frame is dropped, so that a stall or a hidden tab is not replayed. */
const LONGEST_FRAME_MS = 250;
/** Ticks that a frame has no time for are dropped too: the run goes slower, but goes the same way. */
const TICKING_MS = 10;
const TICKS_AT_ONCE = 8;
/** A safe area that is squeezed to nothing still shows a planet. */
const LEAST_SAFE_SHARE = 0.15;

export interface Host {
  paused(): boolean;
  autoRotate(): boolean;
  quality(): Quality;
  cameraChanged(byUser: boolean): void;
  drawn(): void;
  failed(error: unknown): void;
}

export class Stage {
  readonly view = new ViewHandle();
  readonly motion = new Motion(this.view);
  readonly target: CanvasRenderingContext2D;
  selected: number | undefined;
  readonly #host: Host;
  readonly #safeArea: HTMLElement;
  readonly #governor = new Governor();
  readonly #observers: { disconnect(): void }[];
  #gpu: Gpu | null = null;
  #hovered: number | undefined;
  #onScreen = true;
  /** Frames start with the first whole picture. */
  #hasPicture = false;
  #dirty = false;
  /** Whether the picture on show was drawn below full quality to keep up. */
  #reduced = false;
  #request = 0;
  #restTimer = 0;
  /** When the last frame began, if this one follows straight on from it. */
  #lastFrame: number | null = null;
  #lastTouched = Number.NEGATIVE_INFINITY;
  #tickShare = 0;
  /** While this is above 0, frames are held back: one of lower quality would ask for other pages. */
  #sharpening = 0;
  readonly #supplies: Supplies;
  /** A theme that waits for the extras, which read it. */
  #theming: Promise<void> | null = null;

  constructor(canvas: HTMLCanvasElement, safeArea: HTMLElement, host: Host) {
    this.#safeArea = safeArea;
    this.#host = host;
    this.#supplies = new Supplies({
      view: this.view,
      canvas,
      gpu: () => this.#gpu,
      invalidate: () => this.invalidate(),
    });
    this.target = canvas.getContext("2d") as CanvasRenderingContext2D;
    const seen = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting ?? true;
      this.wake();
    });
    const sized = new ResizeObserver(() => this.invalidate());
    for (const observer of [seen, sized]) observer.observe(canvas);
    sized.observe(safeArea);
    this.#observers = [seen, sized];
  }

  /** Sets a view attribute. No text gives its default. */
  setLook(name: string, text: string | undefined): void {
    if (name === "theme") this.#theming = null;
    if (name !== "theme" || (text ?? "earth") === "earth" || linked.has("extras")) {
      this.view.setLook(name, text);
      this.invalidate();
      return;
    }
    const theming: Promise<void> = loadExtras()
      .then(() => void (theming === this.#theming && this.setLook(name, text)))
      .catch(this.#host.failed);
    this.#theming = theming;
  }

  /** Makes a planet ready in slices, while the old one is still drawn. `show` then swaps them. */
  async prepare(planet: Planet, signal: AbortSignal): Promise<void> {
    if (!planet.draft) await this.#supplies.placer?.prepare(planet.recipe);
    signal.throwIfAborted();
    this.view.prepare(planet.handle);
    // Where there is no WebGL2, `settle` says so, once the planet can be read.
    if (!this.#gpu) this.#warmUp(signal).catch(() => {});
    do {
      await nextTask();
      signal.throwIfAborted();
    } while (!this.view.advance());
  }

  /** `isEdited` says that it is the last planet with other edits. */
  show(planet: Planet, isEdited: boolean): void {
    this.view.show(isEdited);
    this.#supplies.show({ ...planet.recipe, draft: planet.draft });
  }

  /** Waits for the places, and every page that a dive lacks, and draws the picture with them all. */
  async sharpen(signal?: AbortSignal): Promise<void> {
    await this.settle(signal);
    if (!this.#supplies.diver && !this.#supplies.placer) return;
    this.#sharpening++;
    try {
      for (let more = true; more; ) {
        const built = this.view.build(...this.#size(this.#best));
        const work = this.#supplies.fetch();
        await work;
        signal?.throwIfAborted();
        more = this.#supplies.fade(Number.POSITIVE_INFINITY) || work !== null || !built;
      }
    } finally {
      this.#sharpening--;
    }
    this.redraw();
  }

  /** Draws a complete picture now, even off screen. Throws where there is no WebGL2. */
  async settle(signal?: AbortSignal): Promise<void> {
    this.#gpu ??= Gpu.join(this);
    for (let built = false; !built; ) {
      await this.#theming;
      await nextTask();
      signal?.throwIfAborted();
      built = this.view.build(...this.#size(this.#best));
      if (!this.view.lackedPart()) continue;
      built = false;
      await this.#supplies.fetch();
    }
    this.#gpu?.revive();
    this.#plan(this.#best);
    await this.#gpu?.linked();
    await nextTask();
    signal?.throwIfAborted();
    this.redraw();
  }

  /** Draws a draft that has just been swapped in. It does not yield, or a frame might catch it half built. */
  drawDraft(): void {
    this.#gpu ??= Gpu.join(this);
    while (!this.view.build(...this.#size(this.#level)));
    this.#draw(this.#level);
    this.wake();
  }

  /** Draws at full quality, unless that is pinned low. */
  redraw(): void {
    this.#draw(this.#best);
    this.wake();
  }

  /** The canvas that holds what was just drawn. */
  get picture(): HTMLCanvasElement {
    const picture = this.#gpu?.picture(this) ?? this.target.canvas;
    return this.#supplies.placer?.labelled(picture) ?? picture;
  }

  /** The place whose label is at a point. */
  placeAt({ x, y }: Point): Place | undefined {
    return this.#supplies.placer?.placeAt(x, y);
  }

  failed(error: unknown): void {
    this.#host.failed(error);
  }

  invalidate(): void {
    this.#dirty = true;
    this.wake();
  }

  wake(): void {
    if (this.#hasPicture && this.#onScreen && !this.#sharpening)
      this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  cameraMoved(byUser: boolean): void {
    if (byUser) this.#lastTouched = performance.now();
    this.#host.cameraChanged(byUser);
    this.invalidate();
  }

  /** From CSS pixels to the view's own, which run from -1 to 1 and upward. */
  screenPoint(x: number, y: number): [x: number, y: number] {
    const [width = 1, height = 1] = this.measure();
    return [(2 * x) / width - 1, 1 - (2 * y) / height];
  }

  hover(at: Point | null): void {
    const tile = at ? this.view.pick(at.x, at.y) : undefined;
    if (tile === this.#hovered) return;
    this.#hovered = tile;
    this.invalidate();
  }

  step(ticks: number): void {
    this.view.step(ticks, this.#tickShare, false);
    this.invalidate();
  }

  /** Tells the viewer the canvas's shape, and returns its size in CSS pixels. */
  measure(): [width: number, height: number] {
    const [width, height] = [this.target.canvas.clientWidth || 1, this.target.canvas.clientHeight || 1];
    const [whole, safe] = [this.target.canvas.getBoundingClientRect(), this.#safeArea.getBoundingClientRect()];
    const x = (safe.left + safe.right - whole.left - whole.right) / whole.width || 0;
    const y = (whole.top + whole.bottom - safe.top - safe.bottom) / whole.height || 0;
    const share = (side: "width" | "height"): number => Math.max(safe[side] / whole[side] || 1, LEAST_SAFE_SHARE);
    this.view.setShape(width / height, x, y, share("width"), share("height"));
    this.motion.middle = { x, y };
    return [width, height];
  }

  free(): void {
    this.#theming = null;
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#restTimer);
    for (const observer of this.#observers) observer.disconnect();
    this.motion.stop();
    this.#supplies.show(null);
    this.view.free();
    this.#gpu?.leave(this);
    [this.#gpu, this.#hasPicture] = [null, false];
    this.target.canvas.width = this.target.canvas.height = 1;
  }

  /** Has the driver link the usual programs while the first planet is made ready. */
  async #warmUp(signal: AbortSignal): Promise<void> {
    await nextTask();
    signal.throwIfAborted();
    this.#gpu ??= Gpu.join(this);
    await nextTask();
    this.#gpu?.startRenderer();
  }

  get #best(): Level {
    return this.#host.quality() === "low" ? LOW : FULL;
  }

  /** The quality of a picture that is on the move. */
  get #level(): Level {
    return { auto: this.#governor.level, low: LOW, high: FULL }[this.#host.quality()];
  }

  #size(level: Level): [width: number, height: number] {
    const [width, height] = this.measure();
    const largest = this.#gpu?.largestSide ?? 1;
    const scale = Math.min(Math.min(devicePixelRatio, 2) * level.scale, largest / Math.max(width, height));
    return [Math.min(Math.ceil(width * scale), largest), Math.min(Math.ceil(height * scale), largest)];
  }

  #plan(level: Level): void {
    this.view.mark(this.#hovered, this.selected);
    this.#dirty = this.#gpu?.plan(this, ...this.#size(level), level.effects) === false;
  }

  /** If it `mayWait`, the last picture stays until this one's programs have been linked. */
  #draw(level: Level, mayWait = false): void {
    this.#plan(level);
    if (mayWait && this.#gpu?.renderer?.isLinking()) return void this.#gpu.linked().then(() => this.invalidate());
    this.#gpu?.draw(this, ...this.#size(level));
    this.#hasPicture = this.#gpu !== null;
    this.#supplies.keepUp((error) => this.#host.failed(error));
    this.#host.drawn();
  }

  /** Moves everything on by some milliseconds. */
  #advance(ms: number, now: number): void {
    if (this.motion.advance(ms)) this.cameraMoved(true);
    if (this.#supplies.fade(ms)) this.#dirty = true;
    if (this.#host.paused()) return;

    const rotating = this.#host.autoRotate();
    if (rotating && now - this.#lastTouched > HANDS_OFF_MS) {
      const { distance } = JSON.parse(this.view.camera());
      this.view.rotate((ROTATION_DEGREES_A_SECOND * Math.min(distance / 2.75, 1) * ms) / 1000);
      this.cameraMoved(false);
    }
    this.#tickShare += (ms / 1000) * this.view.ticksASecond();
    const ticks = Math.floor(this.#tickShare);
    this.#tickShare -= ticks;
    const deadline = performance.now() + TICKING_MS;
    for (let done = 0; done <= ticks && performance.now() < deadline; done += TICKS_AT_ONCE) {
      this.view.step(Math.min(ticks - done, TICKS_AT_ONCE), this.#tickShare, rotating);
    }
    this.#dirty = true;
  }

  #frame(now: number): void {
    this.#request = 0;
    const gap = this.#lastFrame === null ? null : now - this.#lastFrame;
    this.#lastFrame = null;
    try {
      this.#advance(Math.min(gap ?? 16, LONGEST_FRAME_MS), now);
      if (!this.#dirty || !this.#gpu) {
        if (this.#reduced) this.#restTimer = window.setTimeout(() => this.#rest(), REST_MS);
        this.#reduced = false;
        return;
      }
      if (gap !== null) this.#governor.observe(gap);
      const level = this.#level;
      this.#draw(level, true);
      clearTimeout(this.#restTimer);
      this.#reduced = level !== FULL && this.#host.quality() === "auto";
      // One more frame is always asked for: if a drag has dirtied it by then, its gap is a true frame time.
      this.wake();
      if (this.#request) this.#lastFrame = now;
    } catch (error) {
      this.#host.failed(error);
    }
  }

  #rest(): void {
    if (!document.hidden && this.#onScreen) this.redraw();
  }
}
