// How each kind of name is written. Each is drawn once, with its halo, and then copied into every frame.
import type { Place, PlaceKind } from "../../core/place-types.js";

type Style = [pixels: number, font: string, color: string, tracking: number, isUpper?: boolean];

const WATER = "#cfeaff";
const STYLES: Record<PlaceKind, Style> = {
  ocean: [15, "italic 400", "#b5d9f7", 0.3, true],
  sea: [13, "italic 400", WATER, 0.14],
  continent: [17, "600", "#fff", 0.32, true],
  island: [12, "italic 500", "#fff", 0.04],
  lake: [12, "italic 500", WATER, 0.04],
  river: [12, "italic 500", WATER, 0.08],
  range: [11, "italic 600", "#fbe9cf", 0.18, true],
  peak: [11, "italic 500", "#fbe9cf", 0],
  desert: [13, "italic 500", "#ffefc2", 0.16],
  forest: [12, "italic 500", "#dcf5c4", 0.12],
  realm: [13, "700", "#ffe2ad", 0.2, true],
  city: [14, "600", "#fff", 0],
  town: [12, "500", "#fff", 0],
  village: [11, "400", "#f4f1e8", 0],
  road: [11, "italic 500", "#ffe9c9", 0.04],
  lane: [11, "italic 500", WATER, 0.04],
  pin: [13, "600", "#fff", 0],
};
export const HALO = "#0c1424";
export const CHOSEN = "#ffc94d";
/** The pixels of halo on each side. */
const MARGIN = 2;
const MOST_LETTERS = 32;
/** Letters of other scripts may join up, so they are neither spaced nor bent. */
const SEPARATE_LETTERS = /^[\u0020-\u02ff\u0370-\u052f\u2010-\u2027]*$/;

export interface Sprite {
  picture: OffscreenCanvas;
  /** In CSS pixels. */
  width: number;
  height: number;
  /** Where it may be cut, from 0 to its width. */
  cuts: number[];
}

export class Lettering {
  readonly #family: string;
  readonly #ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  readonly #widths = new Map<string, number>();

  constructor(family: string) {
    this.#family = family;
  }

  /** Sets a pen for a place, and returns what it writes. */
  #take(pen: OffscreenCanvasRenderingContext2D, { kind, name, own }: Place): string {
    const [pixels, font, , tracking, isUpper] = STYLES[kind];
    pen.font = `${font} ${pixels}px ${this.#family}`;
    pen.letterSpacing = `${SEPARATE_LETTERS.test(name) ? tracking * pixels : 0}px`;
    const letters = [...(isUpper && !own ? name.toUpperCase() : name)];
    return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : letters.join("");
  }

  size(place: Place): [width: number, height: number] {
    if (!place.name && place.kind !== "pin") return [0, 0];
    const key = `${place.kind} ${place.own} ${place.name}`;
    const width = this.#widths.get(key) ?? this.#ruler.measureText(this.#take(this.#ruler, place)).width;
    this.#widths.set(key, width);
    return [Math.ceil(width) + 2 * MARGIN, Math.ceil(1.15 * STYLES[place.kind][0]) + 2 * MARGIN];
  }

  /** `density` is the device's pixels in each CSS pixel. */
  sprite(place: Place, density: number, isChosen: boolean): Sprite {
    const [width, height] = this.size(place);
    const picture = new OffscreenCanvas(Math.ceil(width * density), Math.ceil(height * density));
    // This keeps it off the GPU, where outlined text needs programs of its own.
    const pen = picture.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    const [text, [pixels, , color]] = [this.#take(pen, place), STYLES[place.kind]];
    const baseline = 0.5 * height + 0.33 * pixels;
    pen.scale(density, density);
    Object.assign(pen, { lineJoin: "round", strokeStyle: HALO, fillStyle: isChosen ? CHOSEN : color });
    // Deep water is dark already, but it may be frozen.
    const strength = ["ocean", "sea"].includes(place.kind) ? 0.8 : 1;
    for (const [lineWidth, opacity] of [
      [4.4, 0.3],
      [2.6, 0.62],
    ] as const) {
      Object.assign(pen, { lineWidth, globalAlpha: opacity * strength }).strokeText(text, MARGIN, baseline);
    }
    Object.assign(pen, { globalAlpha: 1 }).fillText(text, MARGIN, baseline);
    const cut = (_: string, index: number): number => MARGIN + pen.measureText(text.slice(0, index)).width;
    const cuts = place.line && SEPARATE_LETTERS.test(text) ? [...text].map(cut).slice(1) : [];
    return { picture, width, height, cuts: [0, ...cuts, width] };
  }
}
