// The generator's worker: makes a planet, a dive's pages or a list of places, and hands their arrays over.
import { findPlaces, linkPart, type Part, type PlacesRequest, runStages } from "./generation.js";
import { forgetPages, makePages, type PagesRequest } from "./pages.js";
import type { Recipe } from "./recipe.js";
import { serve } from "./worker-side.js";

export type Request = { recipe: Recipe; parts: Part[] } | PagesRequest | PlacesRequest;

serve(async (request: Request, report) => {
  if ("squares" in request) return makePages(request);
  if ("placesOf" in request) return findPlaces(request);
  forgetPages();
  for (const part of request.parts) await linkPart(part);
  const planet = await runStages(request.recipe, report);
  const columns = planet.columns();
  planet.free();
  return columns;
});
