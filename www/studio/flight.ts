// Flying the camera to something, so that it arrives in daylight.
import type { Store } from "./store.js";

/** A tile's width in radii, at a detail of 1 and on a local map with a side of 1. */
const TILE = 1.2;
const CELL = 0.019;

export async function flyTo(
  store: Store,
  { lat, lon }: { lat: number; lon: number },
  tilesAway: number,
): Promise<void> {
  const { element } = store;
  if (!element.planet) return;
  const { local, detail, localSide } = element.planet.settings;
  const tile = local === null ? TILE / detail : CELL / localSide;
  // Setting the hour puts the sun there for the place that the camera looks at.
  const bringSun = (): void => element.setAttribute("hour", store.chosenHour ?? String(store.keys.row("hour").default));
  element.addEventListener("camera-change", bringSun);
  await element.flyTo({ lat, lon, distance: Math.min(tilesAway * tile, 2.75) });
  bringSun();
  element.removeEventListener("camera-change", bringSun);
  store.noteViewpoint();
}
