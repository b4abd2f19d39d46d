// What a planet is made from. Everything that makes or describes one takes this, and nothing beside it.
import { checkedSettings, checkHeightmapSize } from "./generated/hexplanet.js";
import { toQuery } from "./query.js";
import type { Heightmap, Settings } from "./types.js";

/** Plain data, so that it can be sent to a worker. src/wasm/recipe.rs reads it. */
export interface Recipe {
  /** The fragment of its link, which is how its settings cross into wasm. */
  link: string;
  /** The same settings, defaults filled in. */
  settings: Settings;
  heightmap?: { width: number; height: number; metres: Float32Array };
  draft?: boolean;
}

/** Only a whole planet whose continents drift has drafts. */
export const hasDrafts = ({ time, terrain, local, region }: Settings, imported: boolean): boolean =>
  time !== undefined && terrain === "plates" && local === null && !region && !imported;

/** Checks settings, for a planet that will have a heightmap if `imported`. Needs the wasm loaded. */
export function checkedRecipe(given: unknown, imported = false): Recipe {
  const [link, settings] = JSON.parse(checkedSettings(toQuery(given, "settings", 'seed: "darwin"'), imported));
  return { link, settings };
}

/** A copy, since a planet keeps it for its world file. */
export function checkedHeightmap({ width, height, metres }: Heightmap): Recipe["heightmap"] {
  checkHeightmapSize(width, height, metres?.length ?? 0);
  return { width, height, metres: new Float32Array(metres) };
}
