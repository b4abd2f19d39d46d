// What a planet is made from. Everything that makes or describes one takes this, and nothing beside it.
import { checkedSettings, checkHeightmapSize, listEdits } from "./generated/hexplanet.js";
import { loadReader } from "./parts.js";
import { toQuery } from "./query.js";
import type { Heightmap, Settings } from "./types.js";

/** Plain data, so that it can be sent to a worker. src/wasm/recipe.rs reads it. */
export interface Recipe {
  /** The fragment of its link, which is how its settings cross into wasm. */
  link: string;
  /** The same settings, defaults filled in. */
  settings: Settings;
  heightmap?: { width: number; height: number; metres: Float32Array; outline?: boolean };
  draft?: boolean;
}

/** Only a whole planet whose continents drift has drafts. */
export const hasDrafts = ({ time, terrain, local, region }: Settings, imported: boolean): boolean =>
  time !== undefined && terrain === "plates" && local === null && !region && !imported;

/** Whether a map gives the heights, and not only the coasts. Such a planet is not eroded unless that is asked for. */
const givesHeights = (map: Heightmap | undefined): boolean => Boolean(map) && !map?.outline;

/** Settings as wasm gives them have their edits as text. This puts the list in its place. */
export function withEditList(settings: Settings): Settings {
  const edits = settings.edits as unknown as string | undefined;
  return edits === undefined ? settings : { ...settings, edits: JSON.parse(edits ? listEdits(edits) : "[]") };
}

const queryOf = (settings: unknown): string => toQuery(settings, "settings", 'seed: "darwin"');

function recipeOf(query: string, hasHeights: boolean): Recipe {
  const [link, settings] = JSON.parse(checkedSettings(query, hasHeights));
  return { link, settings: withEditList(settings) };
}

/** Checks settings that have no edits. Needs the wasm loaded. */
export const checkedRecipe = (given: unknown): Recipe => recipeOf(queryOf(given), false);

/** Checks any settings, for a planet that may have an imported map. */
export async function readRecipe(given: unknown, map?: Heightmap): Promise<Recipe> {
  const query = queryOf(given);
  await loadReader(query);
  return recipeOf(query, givesHeights(map));
}

/** A copy, since a planet keeps it for its world file. */
export function checkedHeightmap({ width, height, metres, outline }: Heightmap): Recipe["heightmap"] {
  checkHeightmapSize(width, height, metres?.length ?? 0);
  return { width, height, metres: new Float32Array(metres), outline: Boolean(outline) };
}
