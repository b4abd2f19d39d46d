// Draws labels on a canvas that lies over the planet's.
import type { Place } from "../../core/place-types.js";
import { CHOSEN, HALO, Lettering, type Sprite } from "./lettering.js";

/** As `Label` in src/scene/places/labels.rs, in CSS pixels. */
export interface Label {
  place: Place;
  opacity: number;
  x: number;
  y: number;
  angle: number;
  bend: number;
  siteX: number;
  siteY: number;
  sign: number;
}

const SIGNS: Partial<Record<Place["kind"], string>> = {
  city: "M3.5 0a3.5 3.5 0 1 1-7 0a3.5 3.5 0 1 1 7 0",
  town: "M2.5 0a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 5 0",
  village: "M2 0a2 2 0 1 1-4 0a2 2 0 1 1 4 0",
  peak: "M0-4l4 7h-8z",
  pin: "M0 0c-3-6-7-8-7-13a7 7 0 0 1 14 0c0 5-4 7-7 13zM0-15a2 2 0 1 0 .1 0z",
};
const PIN = "#ff5d47";
const MOST_SPRITES = 400;
/** A click may miss a label by so many pixels. */
const SLACK = 4;

export class Painter {
  readonly canvas = document.createElement("canvas");
  readonly lettering: Lettering;
  readonly #pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly #sprites = new Map<string, Sprite>();
  #shown: Label[] = [];

  constructor(family: string) {
    this.lettering = new Lettering(family);
    this.canvas.part.add("labels");
    // A canvas's first mark waits for the GPU, so it is made before that is busy with the planet.
    this.#pen.clearRect(0, 0, 1, 1);
  }

  draw(labels: Label[], [width, height]: [number, number], chosen: Place | undefined): void {
    if (labels.length === 0 && this.#shown.length === 0) return;
    const [{ canvas }, pen, density] = [this, this.#pen, Math.min(devicePixelRatio, 3)];
    const size = { width: Math.round(width * density), height: Math.round(height * density) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (this.#sprites.size > MOST_SPRITES) this.#sprites.clear();
    this.#shown = labels;
    for (const label of labels) {
      this.#sign(label, density, label.place === chosen);
      pen.globalAlpha = label.opacity;
      this.#name(label, this.#sprite(label.place, density, label.place === chosen), density);
    }
  }

  /** The place whose label or sign is at a point. */
  placeAt(x: number, y: number): Place | undefined {
    const isHit = (label: Label): boolean => {
      const [[width, height], dx, dy] = [this.lettering.size(label.place), x - label.x, y - label.y];
      const [sin, cos] = [Math.sin(label.angle), Math.cos(label.angle)];
      const along = dx * cos + dy * sin;
      const across = dy * cos - dx * sin - 0.5 * label.bend * along * along;
      const isOnSign = label.place.kind in SIGNS && Math.hypot(x - label.siteX, y - label.siteY + 4) < 4 * SLACK;
      return isOnSign || (Math.abs(along) < 0.5 * width + SLACK && Math.abs(across) < 0.5 * height + SLACK);
    };
    return this.#shown.find((label) => label.opacity > 0.3 && isHit(label))?.place;
  }

  #sprite(place: Place, density: number, isChosen: boolean): Sprite {
    const key = `${place.kind} ${place.own} ${density} ${isChosen} ${place.name}`;
    const sprite = this.#sprites.get(key) ?? this.lettering.sprite(place, density, isChosen);
    this.#sprites.set(key, sprite);
    return sprite;
  }

  #sign({ place, opacity, sign, siteX, siteY }: Label, density: number, isChosen: boolean): void {
    const [pen, outline] = [this.#pen, SIGNS[place.kind]];
    if (!outline || sign === 0) return;
    const path = new Path2D(outline);
    pen.setTransform(density, 0, 0, density, siteX * density, siteY * density);
    const fillStyle = isChosen ? CHOSEN : place.kind === "pin" ? PIN : "#fff";
    Object.assign(pen, {
      globalAlpha: opacity * sign,
      lineWidth: 2.4,
      lineJoin: "round",
      strokeStyle: HALO,
      fillStyle,
    });
    pen.stroke(path);
    pen.fill(path, "evenodd");
  }

  /** A bent name is copied a letter at a time. A level one is put on whole pixels, so that it is sharp. */
  #name({ x, y, angle, bend }: Label, { picture, width, height, cuts }: Sprite, density: number): void {
    const pen = this.#pen;
    if (angle === 0 && bend === 0) {
      pen.setTransform(1, 0, 0, 1, Math.round((x - 0.5 * width) * density), Math.round((y - 0.5 * height) * density));
      pen.drawImage(picture, 0, 0);
      return;
    }
    for (const [index, end] of cuts.slice(1).entries()) {
      const start = cuts[index] ?? 0;
      const along = 0.5 * (start + end - width);
      const [chord, turned] = [angle + 0.5 * bend * along, angle + bend * along];
      const [sin, cos, wide] = [Math.sin(turned), Math.cos(turned), (end - start) * density];
      pen.setTransform(
        cos,
        sin,
        -sin,
        cos,
        (x + along * Math.cos(chord)) * density,
        (y + along * Math.sin(chord)) * density,
      );
      pen.drawImage(
        picture,
        start * density,
        0,
        wide,
        picture.height,
        -0.5 * wide,
        -0.5 * picture.height,
        wide,
        picture.height,
      );
    }
  }
}
