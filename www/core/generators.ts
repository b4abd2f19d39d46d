// Each generator version is a wasm file of its own, so a page fetches only the one that its planets need.
// It is a piece cut out of the main module, whose memory and functions it shares: see xtask/src/split.rs.

import { linkGenerator, type Modules } from "./generation.js";
import { assetUrl, compile, loadWasm, once } from "./wasm.js";

/** Loads a generator once, and links it on this thread, where local maps are made. */
function generator(url: () => URL): () => Promise<Modules> {
  return once(async () => {
    const [main, generator] = await Promise.all([loadWasm(), compile(url())]);
    await linkGenerator({ main, generator });
    return { main, generator };
  });
}

const GENERATORS = [
  generator(() => assetUrl("hexplanet-v1.wasm", new URL("./hexplanet-v1.wasm", import.meta.url))),
  generator(() => assetUrl("hexplanet-v2.wasm", new URL("./hexplanet-v2.wasm", import.meta.url))),
];

/** Takes a checked `v`. Resolves once planets of that version can be made, to the modules that a worker needs. */
export const loadGenerator = (v: number): Promise<Modules> => (GENERATORS[v - 1] as () => Promise<Modules>)();
