// The places that a dive shows. Those of a region around the camera have villages, and roads that follow its ground.
import type { Place } from "../../core/place-types.js";
import { type Recipe, readRecipe } from "../../core/recipe.js";
import type { Region } from "../../core/types.js";
import type { CameraPose } from "../attributes.js";

/** They are fetched below the first of these distances, and dropped above the second. */
const NEAR = 0.09;
const FAR = 0.14;
/** The region's middle lies on a lattice of so many degrees. It is four times as wide. */
const STEP = 1.8;
const [COLUMNS, ROWS] = [184, 160];
const OWN_KINDS = ["city", "town", "village", "road", "river", "peak"];

/** The region whose places a camera should see, given the one that it has. */
export function closeRegion({ lat, lon, distance }: CameraPose, radius: number, held: Region | null): Region | null {
  if (distance > (held ? FAR : NEAR)) return null;
  const ring = (degrees: number): number => Math.max(Math.cos((degrees * Math.PI) / 180), 0.02);
  const east = held ? ((lon - held.lon + 540) % 360) - 180 : 0;
  if (held && Math.hypot(lat - held.lat, east * ring(lat)) < STEP) return held;
  const snapped = (degrees: number, step: number): number => Number((step * Math.round(degrees / step)).toFixed(2));
  const middle = snapped(lat, STEP);
  const cell = Math.max((4 * STEP * Math.PI * radius) / 180 / ROWS, 1);
  return { lat: middle, lon: snapped(lon, STEP / ring(middle)), cell, columns: COLUMNS, rows: ROWS };
}

export async function regionRecipe({ settings, heightmap }: Recipe, region: Region): Promise<Recipe> {
  return { ...(await readRecipe({ ...settings, region }, heightmap)), heightmap };
}

/** A planet's places, with a region's in the place of those that it has too. */
export function merged(planet: Place[], region: Place[]): Place[] {
  const close = region.filter((place) => OWN_KINDS.includes(place.kind));
  const ids = new Set(close.map((place) => place.id));
  return [...planet.filter((place) => !ids.has(place.id)), ...close];
}
