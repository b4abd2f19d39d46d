// The generator's worker: makes a planet, and hands its arrays over.
import { linkGenerator, type Modules, runStages } from "./generation.js";
import type { Recipe } from "./recipe.js";
import { serve } from "./worker-side.js";

export interface Request {
  recipe: Recipe;
  modules: Modules;
}

const linkedVersions = new Set<number>();

serve(async ({ recipe, modules }: Request, report) => {
  if (!linkedVersions.has(recipe.settings.v)) await linkGenerator(modules);
  linkedVersions.add(recipe.settings.v);
  const planet = await runStages(recipe, report);
  const columns = planet.columns();
  planet.free();
  return columns;
});
