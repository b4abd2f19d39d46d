// Finding a planet's places. This file, like their wasm, is loaded on first use.
import { isPage } from "./background.js";
import { checkOptions } from "./checks.js";
import { background } from "./generate.js";
import { findPlaces, type PlacesRequest } from "./generation.js";
import { loadGenerator, loadPlaces } from "./parts.js";
import type { Place, PlacesOptions } from "./place-types.js";
import type { Recipe } from "./recipe.js";

export interface Found {
  /** With the hidden ones. */
  json: string;
  /** For each tile, if they were asked for. */
  realmColors: Uint8Array;
}

/** An element and its page ask for the same ones, and a dive for a region's beside them. */
const MOST_KEPT = 3;
let kept: { recipe: Recipe; hasTiles: boolean; found: Promise<Found> }[] = [];

async function search(recipe: Recipe, hasTiles: boolean): Promise<Found> {
  const parts = await Promise.all([loadGenerator(recipe), loadPlaces()]);
  const request: PlacesRequest = { placesOf: recipe, parts: parts.flat(), hasTiles };
  const bytes = (isPage() && (await background.ask<Uint8Array>(request, {}))) || (await findPlaces(request));
  // No colour's code is as large as a bracket's.
  const end = bytes.lastIndexOf("]".charCodeAt(0)) + 1;
  return { json: new TextDecoder().decode(bytes.subarray(0, end)), realmColors: bytes.subarray(end) };
}

export function found(recipe: Recipe, withColors = false): Promise<Found> {
  const { v, local, region } = recipe.settings;
  if (v === 1) return Promise.reject(new Error("places need generator version 2: set v to 2"));
  const hasTiles = withColors || local !== null || Boolean(region);
  const fits = (other: (typeof kept)[number]): boolean =>
    other.recipe.link === recipe.link && other.recipe.heightmap === recipe.heightmap && other.hasTiles >= hasTiles;
  const entry = kept.find(fits) ?? { recipe, hasTiles, found: search(recipe, hasTiles) };
  kept = [entry, ...kept.filter((other) => other !== entry)].slice(0, MOST_KEPT);
  entry.found.catch(() => {
    kept = kept.filter((other) => other !== entry);
  });
  return entry.found;
}

export async function places(recipe: Recipe, options: PlacesOptions): Promise<Place[]> {
  checkOptions("places", options, ["hidden", "signal"]);
  options.signal?.throwIfAborted();
  const all: Place[] = JSON.parse((await found(recipe)).json);
  options.signal?.throwIfAborted();
  return options.hidden ? all : all.filter((place) => !place.hidden);
}
