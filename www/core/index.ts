// hexplanet/core: planets as data. It needs no DOM.
export { generate } from "./generate.js";
export { Planet } from "./planet.js";
export { describe, fromLink, toLink } from "./settings.js";
export type * from "./types.js";
