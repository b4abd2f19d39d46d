// The generator's worker: makes a planet or a dive's pages, and hands their arrays over.
import { linkPart, type Part, runStages } from "./generation.js";
import { forgetPages, makePages, type PagesRequest } from "./pages.js";
import type { Recipe } from "./recipe.js";
import { serve } from "./worker-side.js";

export type Request = { recipe: Recipe; parts: Part[] } | PagesRequest;

serve(async (request: Request, report) => {
  if ("squares" in request) return makePages(request);
  forgetPages();
  for (const part of request.parts) await linkPart(part);
  const planet = await runStages(request.recipe, report);
  const columns = planet.columns();
  planet.free();
  return columns;
});
