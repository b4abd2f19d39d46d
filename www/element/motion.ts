// Camera movement that outlasts the input: coasting, eased zoom and flights.
import type { ViewHandle } from "../core/generated/hexplanet.js";
import type { CameraPose } from "./attributes.js";

/** From -1 to 1, left to right and bottom to top. */
export interface Point {
  x: number;
  y: number;
}

const COAST_MS = 320;
const ZOOM_MS = 90;
const FLIGHT_MS = 1500;
const ZERO: Point = { x: 0, y: 0 };

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Motion {
  /** Where the camera's focus is on screen. */
  middle: Point = ZERO;
  readonly #view: ViewHandle;
  /** Screen units still to slide, and the logarithm of the zoom still to come. */
  #slide: Point = ZERO;
  #slideMs = COAST_MS;
  #zoom = 0;
  #zoomAt: Point = ZERO;
  #flight: { elapsed: number; done: () => void } | null = null;

  constructor(view: ViewHandle) {
    this.#view = view;
  }

  stop(): void {
    this.#slide = ZERO;
    this.#zoom = 0;
    this.#land();
  }

  /** Carries on at a speed in screen units a millisecond, slowing down. */
  coast(speed: Point): void {
    if (prefersStillness()) return;
    this.#slide = { x: speed.x * COAST_MS, y: speed.y * COAST_MS };
    this.#slideMs = COAST_MS;
  }

  nudge(x: number, y: number): void {
    this.#land();
    this.#slide = { x: this.#slide.x + x, y: this.#slide.y + y };
    this.#slideMs = ZOOM_MS;
  }

  zoom(logarithm: number, at: Point = this.middle): void {
    this.#land();
    this.#zoom += logarithm;
    this.#zoomAt = at;
  }

  jump({ lat, lon, distance, heading }: CameraPose): void {
    this.stop();
    this.#view.aim(lat, lon, distance, heading);
    this.#view.fly(1);
  }

  /** Resolves on arrival, or when something else takes the camera. */
  fly({ lat, lon, distance, heading }: CameraPose): Promise<void> {
    this.stop();
    this.#view.aim(lat, lon, distance, heading);
    return new Promise((done) => {
      this.#flight = { elapsed: prefersStillness() ? FLIGHT_MS : 0, done };
    });
  }

  /** Moves the camera on by some milliseconds. True if it moved. */
  advance(ms: number): boolean {
    if (this.#flight) {
      this.#flight.elapsed += ms;
      const share = Math.min(this.#flight.elapsed / FLIGHT_MS, 1);
      this.#view.fly(share * share * (3 - 2 * share));
      if (share === 1) this.#land();
      return true;
    }
    const sliding = Math.hypot(this.#slide.x, this.#slide.y) > 0.002;
    if (sliding) {
      const share = 1 - Math.exp(-ms / this.#slideMs);
      const { x, y } = this.#slide;
      this.#view.drag(this.middle.x, this.middle.y, this.middle.x + x * share, this.middle.y + y * share, 1);
      this.#slide = { x: x * (1 - share), y: y * (1 - share) };
    }
    const zooming = Math.abs(this.#zoom) > 0.002;
    if (zooming) {
      const part = this.#zoom * (1 - Math.exp(-ms / ZOOM_MS));
      const { x, y } = this.#zoomAt;
      this.#view.drag(x, y, x, y, Math.exp(part));
      this.#zoom -= part;
    }
    return sliding || zooming;
  }

  #land(): void {
    this.#flight?.done();
    this.#flight = null;
  }
}
