// Making a planet, or finding its places, on this thread, be it a worker's or Node's.
import instantiate, { GenerationHandle, PlanetHandle } from "./generated/hexplanet.js";
import type { Recipe } from "./recipe.js";
import type { Progress } from "./types.js";
import { release } from "./worker-side.js";

/** A part of the wasm and the main module, compiled, which threads can share. */
export interface Part {
  name: string;
  main: WebAssembly.Module;
  module: WebAssembly.Module;
}

/** @internal The names of the parts that this thread can enter. */
export const linked = new Set<string>();

/** Instantiating a part puts its functions in the main module's table, where the calls to it look for them. */
export async function linkPart({ name, main, module }: Part): Promise<void> {
  if (linked.has(name)) return;
  const exports = await instantiate({ module_or_path: main });
  await WebAssembly.instantiate(module, { main: exports as unknown as WebAssembly.ModuleImports });
  linked.add(name);
}

/** @internal Runs the stages, waiting for `between` before each. If that throws, the work is dropped. */
export async function runStages(recipe: Recipe, between: (progress: Progress) => unknown): Promise<PlanetHandle> {
  const generation = new GenerationHandle(recipe);
  try {
    for (let stage = generation.nextStage(); stage; stage = generation.nextStage()) {
      await between({ stage, fraction: generation.progress() });
      generation.advance();
    }
    return generation.finish();
  } finally {
    release(generation);
  }
}

/** @internal */
export interface PlacesRequest {
  placesOf: Recipe;
  parts: Part[];
  /** A region's places need its tiles, and so do the realms' colours. */
  hasTiles: boolean;
}

/** @internal */
export async function findPlaces({ placesOf, parts, hasTiles }: PlacesRequest): Promise<Uint8Array> {
  for (const part of parts) await linkPart(part);
  const planet = hasTiles ? await runStages(placesOf, () => {}) : new PlanetHandle(placesOf);
  try {
    return planet.places();
  } finally {
    release(planet);
  }
}
