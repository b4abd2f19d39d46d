// Flying the camera to something, so that it arrives in daylight.
import type { CameraPose, Planet, Settings } from "../element/index.js";
import { chosenPlace } from "./pointing.js";
import { type Place, sizeKm } from "./sheets.js";
import type { Store } from "./store.js";

/** A tile's width in radii, at a detail of 1 and on a local map with a side of 1, and a region's longer side. */
const TILE = 1.2;
const CELL = 0.019;
const SHEET = 0.064;
/** The distance in radii at which a dive ends: about 100 km. */
const VALLEY = 0.016;

function tileWidth({ local, detail, localSide, region }: Settings): number {
  if (region) return (SHEET * region.cell) / Math.max(...sizeKm(region));
  return local === null ? TILE / detail : CELL / localSide;
}

/** The camera's distance, in radii, for so many tiles. */
export function distanceOf({ element: { planet } }: Store, tiles: number): number {
  return Math.min(planet ? tiles * tileWidth(planet.settings) : Infinity, 2.75);
}

export async function flyTo(store: Store, place: Place, tilesAway: number): Promise<void> {
  if (store.element.planet) await flyClose(store, place, distanceOf(store, tilesAway));
}

/** Animals live on tiles, and a dive shrinks them to specks. So this leaves one. */
export function flyToLife(store: Store, place: Place, tilesAway: number): Promise<void> {
  if (store.get("v") !== "1" && store.get("surface") === "smooth") store.change({ surface: null });
  return flyTo(store, place, tilesAway);
}

/** `distance` is in radii. A heading that is left out stays as it is. */
export async function flyClose(store: Store, { lat, lon }: Place, distance: number, heading?: number): Promise<void> {
  const { element } = store;
  const pose: Partial<CameraPose> = { lat, lon, distance, ...(heading !== undefined && { heading }) };
  // Setting the hour puts the sun there for the place that the camera looks at.
  const bringSun = (): void => element.setAttribute("hour", store.chosenHour ?? String(store.keys.row("hour").default));
  element.addEventListener("camera-change", bringSun);
  await element.flyTo(pose);
  bringSun();
  element.removeEventListener("camera-change", bringSun);
  store.noteViewpoint();
}

/** The place itself if it is on land, or if there is none. */
function nearestLand(planet: Planet, place: Place): Place {
  const [first, masses] = [planet.tileAt(place.lat, place.lon), planet.layer("landmass")];
  // A set is walked in the order that it grew.
  const reached = new Set([first]);
  for (const id of reached) {
    if (masses[id] !== -1) return id === first ? place : planet.tile(id);
    for (const next of planet.tile(id).neighbors) reached.add(next);
  }
  return place;
}

/** The selected tile, or else the land that is nearest to the middle of the view. */
export function placeToVisit({ element }: Store): Place | null {
  const chosen = chosenPlace(element);
  return chosen && element.planet && element.selectedTile === null ? nearestLand(element.planet, chosen) : chosen;
}

/** Shows the smooth surface, and flies down to the chosen place until a valley fills the view. */
export function dive(store: Store): void {
  const place = placeToVisit(store);
  if (!place) return;
  store.noteViewpoint();
  store.change({ surface: "smooth", tile: null });
  void flyClose(store, place, Math.min(VALLEY, (store.element.cameraPose?.distance ?? VALLEY) / 3));
}
