// Framing a region: an outline stays in the middle of the view while the planet is moved under it.
import type { Region } from "../element/index.js";
import { box, button, drawn, find, make, setHidden } from "./dom.js";
import { flyClose, placeToVisit } from "./flight.js";
import type { Changes } from "./keys.js";
import { warn } from "./messages.js";
import { turnTo } from "./panel.js";
import { chosenPlace } from "./pointing.js";
import { type Place, placeOn, type Size, shortText, sizeKm } from "./sheets.js";
import type { Store } from "./store.js";

/** From so many radii away, the middle of the view is seldom a choice. */
const ORBIT = 1.5;
const POINTS_A_SIDE = 10;
const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** How far away the camera must be, in radii, for a sheet to fit the view with room around it. */
export function distanceFor(store: Store, size: Size): number {
  const [width, height] = sizeKm(size);
  return Math.min((1.8 * Math.max(width, height)) / Number(store.get("radius")), 2.75);
}

export class Framing {
  readonly #store: Store;
  readonly #size: () => Size;
  readonly #outline = drawn("polygon", {});
  readonly #picture = drawn("svg", { id: "outline", "aria-hidden": "true" }, this.#outline);
  readonly #bar = box(
    "glass tools",
    make("span", {}, "Move the planet"),
    button("Cancel", () => this.cancel()),
    button("Cut it here", () => this.#cutOut(), "primary"),
  );
  /** While framing: the view to go back to, and the planet that is being framed. */
  #before: { view: Changes; planet: string } | null = null;
  readonly #listeners: (() => void)[] = [];

  constructor(store: Store, size: () => Size) {
    [this.#store, this.#size] = [store, size];
    this.#bar.hidden = true;
    find("#free").append(this.#bar);
    store.element.after(this.#picture);
    addEventListener("keydown", (event) => this.#before && !find("dialog") && this.#press(event), true);
    store.watch(() => {
      const before = this.#before;
      // The outline cannot be drawn over tiles, so choosing them ends it too.
      const isSmooth = store.get("surface") === "smooth";
      if (!before || (before.planet === this.#planetKey() && isSmooth)) return;
      this.#end();
      store.amend(isSmooth ? { surface: before.view.surface ?? null } : {});
    });
  }

  get isOn(): boolean {
    return this.#before !== null;
  }

  /** Calls back when framing starts and ends. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Starts at the selected tile, or else at what the camera looks at. From orbit, that is the nearest land. */
  start(): void {
    const store = this.#store;
    const isAimed = (store.element.cameraPose?.distance ?? 0) < ORBIT;
    const place = isAimed ? chosenPlace(store.element) : placeToVisit(store);
    if (!store.element.planet) return;
    warn("");
    store.noteViewpoint();
    if (!this.#before) requestAnimationFrame(() => this.#draw());
    const view = Object.fromEntries(
      ["surface", "camera", "hour", "tile"].map((name) => [name, store.values.get(name) ?? null]),
    );
    this.#before ??= { view, planet: this.#planetKey() };
    store.leftView = this.#before.view;
    store.setErrand({ cancel: () => this.cancel(), drop: () => this.#end() });
    // A sheet is often smaller than a tile, so the ground itself is shown.
    store.amend({ surface: "smooth", tile: null, ...turnTo("explore") });
    this.#bar.hidden = false;
    for (const listener of this.#listeners) listener();
    store.element.focus({ preventScroll: true });
    this.refit(place);
  }

  refit(place: Place | null = this.#store.element.cameraPose): void {
    if (place && this.isOn) void flyClose(this.#store, place, distanceFor(this.#store, this.#size()), 0);
  }

  cancel(): void {
    const before = this.#before;
    if (!before) return;
    this.#end();
    this.#store.restore(before.view);
  }

  #cutOut(): void {
    const [region, before] = [this.#region(), this.#before];
    if (!region || !before) return;
    this.#store.noteViewpoint();
    this.#store.leftView = null;
    // The change ends the framing, unless it is refused.
    if (!this.#store.change({ region: shortText(region), ...turnTo("explore") })) this.#store.leftView = before.view;
  }

  /** The arrow keys move the planet, which has the focus. */
  #press(event: KeyboardEvent): void {
    if (event.key === "Escape") this.cancel();
    else if (event.key === "Enter" && event.target === this.#store.element) this.#cutOut();
    else return;
    event.stopPropagation();
  }

  #end(): void {
    this.#before = this.#store.leftView = null;
    this.#store.setErrand(null);
    setHidden(this.#bar, true);
    for (const listener of this.#listeners) listener();
  }

  #planetKey(): string {
    return ["v", "seed", "map", "local", "region"].map((name) => this.#store.get(name)).join("\n");
  }

  #region(): Region | null {
    const pose = this.#store.element.cameraPose;
    return pose && { lat: pose.lat, lon: pose.lon, ...this.#size() };
  }

  /** The ground rises and sinks as its detail arrives, so the outline is drawn on every frame. */
  #draw(): void {
    const region = this.isOn && this.#region();
    const [width, height] = region ? sizeKm(region) : [0, 0];
    const side = ([x, y]: readonly [number, number], index: number): string[] => {
      const [toX, toY] = CORNERS[(index + 1) % CORNERS.length] ?? [x, y];
      return Array.from({ length: POINTS_A_SIDE }, (_, step) => {
        const [east, north] = [x + ((toX - x) * step) / POINTS_A_SIDE, y + ((toY - y) * step) / POINTS_A_SIDE];
        const { lat, lon } = placeOn(
          region as Region,
          (east * width) / 2,
          (north * height) / 2,
          Number(this.#store.get("radius")),
        );
        const point = this.#store.element.project(lat, lon);
        return `${point.x.toFixed(1)},${point.y.toFixed(1)}`;
      });
    };
    const points = region ? CORNERS.flatMap(side).join(" ") : "";
    if (points !== this.#outline.getAttribute("points")) this.#outline.setAttribute("points", points);
    if (this.isOn) requestAnimationFrame(() => this.#draw());
  }
}
