// Views of a planet's labels and towns, and sheets of its atlas.
import type { ExportOptions, Place, PlaceKind } from "../../www/core/index.js";
import { importCore } from "../built.js";

export const NAMED = { v: 2, seed: "finch" };

export async function greatest(kind: PlaceKind): Promise<Place> {
  const planet = await (await importCore()).generate({ ...NAMED, detail: 1 });
  const places = await planet.places();
  planet.free();
  return places.find((place) => place.kind === kind) as Place;
}

/** Each one's name, what it looks at and from how far, and its attributes. */
export const PLACE_VIEWS: [string, [PlaceKind, number], Record<string, string | number>][] = [
  ["labels-far", ["continent", 2.75], {}],
  ["labels-middle", ["city", 1], {}],
  ["labels-near", ["city", 0.3], {}],
  ["labels-robinson", ["continent", 2.75], { projection: "robinson", layer: "realms" }],
  ["labels-mollweide", ["realm", 0.8], { projection: "mollweide", layer: "realms" }],
  ["labels-azimuthal", ["continent", 1.6], { projection: "azimuthal" }],
  ["town-day", ["city", 0.1], {}],
  ["town-night", ["city", 0.1], { hour: 23 }],
  ["town-lights", ["city", 2.2], { hour: 21 }],
  ["town-dive", ["city", 0.04], { surface: "smooth" }],
];

/** Each one's name, the kind of place that it frames, and its options. */
export const ATLASES: [string, PlaceKind | null, ExportOptions][] = [
  ["school-world", null, {}],
  ["ink-world", null, { style: "ink" }],
  ["school-continent", "continent", {}],
  ["ink-continent", "continent", { style: "ink" }],
  ["school-close", "city", { span: 800 }],
  ["ink-black", "realm", { style: "ink", ink: "black" }],
];
