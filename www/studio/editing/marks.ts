// What a stroke looks like until the planet follows it, and the brush's ring under the pointer.
import type { HexPlanet, LatLon } from "../../element/index.js";
import { drawn } from "../dom.js";
import { circle } from "./sphere.js";

/** Round dabs of one colour, with their radius in degrees. */
export class Mark {
  readonly shape: SVGElement;
  readonly #element: HexPlanet;
  readonly #corners: number;
  readonly #radius: number;
  #dabs: LatLon[] = [];

  constructor(element: HexPlanet, radius: number, paint: Record<string, string>, corners = 20) {
    [this.#element, this.#radius, this.#corners, this.shape] = [element, radius, corners, drawn("path", paint)];
  }

  add(dab: LatLon): void {
    this.#dabs.push(dab);
    this.shape.setAttribute("d", (this.shape.getAttribute("d") ?? "") + this.#outline(dab));
  }

  show(dabs = this.#dabs): void {
    this.#dabs = dabs;
    this.shape.setAttribute("d", dabs.map((dab) => this.#outline(dab)).join(""));
  }

  #outline(dab: LatLon): string {
    const middle = this.#element.project(...dab);
    if (!middle.visible) return "";
    const points = circle(dab, this.#radius, this.#corners).map((place) => this.#element.project(...place));
    // The edge of a flat map may cut a dab in two. The part on the other side is left out.
    const offsets = points.map(({ x }) => Math.abs(x - middle.x));
    const farthest =
      4 *
      Math.max(
        ...points.map(({ y }) => Math.abs(y - middle.y)),
        offsets.toSorted((a, b) => a - b)[offsets.length >> 2] ?? 0,
      );
    const whole = points.filter(({ x }) => Math.abs(x - middle.x) <= farthest);
    return whole.length > 2 ? `M${whole.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join("L")}Z` : "";
  }
}

export class Marks {
  readonly #element: HexPlanet;
  readonly #picture = drawn("svg", { id: "marks", "aria-hidden": "true" });
  readonly #marks = new Set<Mark>();
  #ring: Mark | null = null;

  constructor(element: HexPlanet) {
    this.#element = element;
    element.after(this.#picture);
    const redraw = (): void => {
      for (const mark of this.#marks) mark.show();
    };
    element.addEventListener("camera-change", redraw);
    new ResizeObserver(redraw).observe(element);
  }

  start(radius: number, color: string, corners?: number): Mark {
    return this.#add(new Mark(this.#element, radius, { class: "stroke", fill: color }, corners));
  }

  /** Null hides it. */
  ring(place: LatLon | null, radius: number): void {
    if (this.#ring) this.remove(this.#ring);
    this.#ring = place && this.#add(new Mark(this.#element, radius, { class: "ring" }, 48));
    if (place) this.#ring?.add(place);
  }

  remove(mark: Mark): void {
    this.#marks.delete(mark);
    mark.shape.remove();
  }

  #add(mark: Mark): Mark {
    this.#marks.add(mark);
    this.#picture.append(mark.shape);
    return mark;
  }
}
