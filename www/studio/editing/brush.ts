// The tool in hand, and the stroke that it is making. It knows places, and nothing of pointers or keys.
import type { Edit, LatLon, PaintedBiome, Planet } from "../../element/index.js";
import { notify, warn } from "../messages.js";
import type { Store } from "../store.js";
import type { Editor } from "./editor.js";
import { type Mark, Marks } from "./marks.js";
import { carried, degreesApart, evenPlaces, simplified } from "./sphere.js";
import { PLACE_TOOLS, type Tool } from "./tools.js";

/** The radius in degrees that a tool with no size is drawn with. */
const THIN = 0.6;
/** As shares of the radius: how far apart a stroke's places are taken, and how far it may stray from them. */
const SPACING = 0.2;
const STRAYING = 0.12;
const MOST_PLACES = 2000;
/** A continent that is being dragged is shown as dots, of which the whole globe would have so many. */
const DOTS = 5000;
const DOT_DEGREES = 0.9;

interface Stroke {
  tool: Tool;
  path: LatLon[];
  mark: Mark;
  /** For a move: places all over the continent. */
  continent: LatLon[];
  /** Whether the pointer has left the planet. */
  isLifted?: boolean;
}

/** Places that lie evenly over the land mass at a place. */
function dotsOn(planet: Planet, grabbed: LatLon): LatLon[] {
  const masses = planet.layer("landmass");
  const massAt = (place: LatLon): number | undefined => masses[planet.tileAt(...place)];
  // A region has a nearest tile for any place, however far away.
  const dots = planet.settings.region ? [] : evenPlaces(DOTS).filter((place) => massAt(place) === massAt(grabbed));
  return [grabbed, ...dots];
}

export class Brush {
  size = 1;
  strength = 0.5;
  biome: PaintedBiome = "forest";
  /** The id of the realm that the border tool paints for, which is empty for the wild; null until one is chosen. */
  realm: string | null = null;
  /** Asks for the name of a pin or a town, and makes it. */
  found: (tool: "pin" | "town", at: LatLon) => void = () => {};
  readonly #store: Store;
  readonly #editor: Editor;
  readonly #marks: Marks;
  readonly #listeners: (() => void)[] = [];
  #tool: Tool | null = null;
  #stroke: Stroke | null = null;
  /** The marks of strokes whose planet has not come yet. */
  readonly #awaited: Mark[] = [];
  #hovered: LatLon | null = null;
  #frame = 0;

  constructor(store: Store, editor: Editor) {
    [this.#store, this.#editor, this.#marks] = [store, editor, new Marks(store.element)];
    store.watch(() => {
      const panel = this.#tool && PLACE_TOOLS.includes(this.#tool) ? "places" : "edit";
      // The panel may be closed to make room for drawing.
      const isOffered = [panel, ""].includes(store.get("panel")) && store.keys.hasSetting(store.values, "edits");
      if (this.#tool && !isOffered) this.take(null);
      if (!store.isBusy) for (const mark of this.#awaited.splice(0)) this.#marks.remove(mark);
    });
    addEventListener("popstate", () => this.cancel());
  }

  get tool(): Tool | null {
    return this.#tool;
  }

  get isDown(): boolean {
    return this.#stroke !== null;
  }

  get #radius(): number {
    const { planet, cameraPose } = this.#store.element;
    if (!this.#tool?.isPoint) return this.#tool?.size ? this.size : THIN;
    const { region, radius = 1 } = planet?.settings ?? {};
    return region ? (20 * region.cell) / radius : THIN * (cameraPose?.distance ?? 1);
  }

  /** Calls back when the tool changes. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  take(tool: Tool | null): void {
    this.cancel();
    this.#tool = tool;
    this.hover(null);
    // A notice would lie over the planet.
    if (tool) notify("");
    for (const listener of this.#listeners) listener();
  }

  hover(place: LatLon | null): void {
    this.#hovered = place;
    this.#marks.ring(this.#tool && place, this.#radius);
  }

  /** Shows the ring at its new size. */
  resized(): void {
    this.hover(this.#hovered);
  }

  start(place: LatLon): void {
    const [tool, { planet }] = [this.#tool, this.#store.element];
    if (!tool || !planet) return;
    this.cancel();
    if (tool.name !== "move") {
      this.#stroke = { tool, path: [place], mark: this.#marks.start(this.#radius, tool.color), continent: [] };
      this.#stroke.mark.add(place);
    } else if (planet.tile(planet.tileAt(...place)).water === "ocean") {
      warn("Start on land to move a continent.");
    } else {
      const continent = dotsOn(planet, place);
      this.#stroke = { tool, path: [place], mark: this.#marks.start(DOT_DEGREES, tool.color, 6), continent };
      this.#stroke.mark.show(continent);
    }
  }

  /** Null is beside the planet. A stroke that comes back from there starts anew, and paints no bridge. */
  extend(place: LatLon | null): void {
    if (!this.#stroke) return;
    if (this.#stroke.tool.isPoint) return void (place && this.start(place));
    if (!place) return void Object.assign(this.#stroke, { isLifted: this.#stroke.tool.name !== "move" });
    if (this.#stroke.isLifted) {
      this.finish();
      return void this.start(place);
    }
    const { tool, path, mark, continent } = this.#stroke;
    if (degreesApart(place, path.at(-1) as LatLon) < SPACING * this.#radius) return;
    path.push(place);
    if (tool.name !== "move") mark.add(place);
    else this.#nextFrame(() => mark.show(continent.map((dot) => carried(dot, path[0] as LatLon, place))));
  }

  finish(): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#stroke = null;
    const edit = this.#editOf(stroke);
    if (edit && this.#editor.add(edit) && this.#store.isBusy) this.#awaited.push(stroke.mark);
    else this.#marks.remove(stroke.mark);
  }

  cancel(): void {
    if (this.#stroke) this.#marks.remove(this.#stroke.mark);
    this.#stroke = null;
  }

  #nextFrame(draw: () => void): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(draw);
  }

  /** It is no edit until it has been named. */
  #mark(tool: "pin" | "town", at: LatLon): null {
    const { planet } = this.#store.element;
    const tile = planet?.tile(planet.tileAt(...at));
    const isWet = tool === "town" && tile?.water;
    warn(isWet ? "A town needs dry land." : "");
    // A tap on a map's outer wall lies on its very edge, and might be counted as off it.
    const isOnRim = tile && tile.neighbors.length < tile.corners.length;
    // The tap that ends here must not land on the dialog.
    if (!isWet) setTimeout(() => this.found(tool, isOnRim ? [tile.lat, tile.lon] : at));
    return null;
  }

  #editOf({ tool: { name, hint }, path: drawn }: Stroke): Edit | null {
    let path = simplified(drawn, STRAYING * this.#radius);
    for (let slack = 2; path.length > MOST_PLACES; slack *= 2)
      path = simplified(drawn, slack * STRAYING * this.#radius);
    const { size, strength, biome } = this;
    if (name === "pin" || name === "town") return this.#mark(name, drawn[0] as LatLon);
    if (name === "realm") return { tool: name, path, size, place: this.realm ?? "" };
    if (drawn.length === 1 && (name === "move" || name === "river")) {
      warn(`${hint}: a click alone does nothing.`);
      return null;
    }
    if (name === "move") return { tool: name, from: drawn[0] as LatLon, to: drawn.at(-1) as LatLon };
    if (name === "river") return { tool: name, path };
    if (name === "biome") return { tool: name, path, size, biome };
    return name === "land" || name === "sea" ? { tool: name, path, size } : { tool: name, path, size, strength };
  }
}
