// Each generator version is a wasm file of its own, and so are the dive, places, edits and the extras. A page fetches only those that it
// needs. They are pieces cut out of the main module, whose memory and functions they share: see xtask/src/split.rs.

import { linkPairs } from "./generated/hexplanet.js";
import { linkPart, type Part } from "./generation.js";
import type { Recipe } from "./recipe.js";
import { assetUrl, compile, loadWasm, once } from "./wasm.js";

/** Loads a part once, and links it on this thread. Resolves to what a worker needs to link it too. */
function part(name: string, url: () => URL): () => Promise<Part> {
  return once(async () => {
    const [main, module] = await Promise.all([loadWasm(), compile(assetUrl(`hexplanet-${name}.wasm`, url()))]);
    await linkPart({ name, main, module });
    return { name, main, module };
  });
}

const GENERATORS = [
  part("v1", () => new URL("./hexplanet-v1.wasm", import.meta.url)),
  part("v2", () => new URL("./hexplanet-v2.wasm", import.meta.url)),
];

/** All else that a plain planet can be made and shown without: regions, creatures, data layers, themes, the tables and more. */
export const loadExtras = part("extras", () => new URL("./hexplanet-extras.wasm", import.meta.url));

export const loadDive = part("dive", () => new URL("./hexplanet-dive.wasm", import.meta.url));

export const loadPlaces = part("places", () => new URL("./hexplanet-places.wasm", import.meta.url));

/** Reading edits and painting them, and raising land inside drawn coasts. */
export const loadEdits = part("edits", () => new URL("./hexplanet-edits.wasm", import.meta.url));

/** Resolves once a link or a query string can be read. */
export async function loadReader(link: string): Promise<void> {
  await loadWasm();
  const pairs: [string, string][] = JSON.parse(linkPairs(link));
  if (pairs.some(([name, text]) => text && /^edits$/i.test(name.replace(/[-_\s]/g, "")))) await loadEdits();
}

/** Resolves once a recipe's planet can be made. */
export function loadGenerator({ settings, draft, heightmap }: Recipe): Promise<Part[]> {
  const parts = [(GENERATORS[settings.v - 1] as () => Promise<Part>)()];
  if (settings.terrain !== "plates" || settings.region || draft || heightmap) parts.push(loadExtras());
  if (settings.edits?.length || heightmap?.outline) parts.push(loadEdits());
  return Promise.all(parts);
}
