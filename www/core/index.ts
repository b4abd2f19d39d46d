// hexplanet/core: planets as data. It needs no DOM.
export type { Animal, Cactus, Colony, EcosystemOptions, EcosystemStats } from "./ecosystem.js";
export { Ecosystem } from "./ecosystem.js";
export { generate } from "./generate.js";
export { Planet } from "./planet.js";
export { describe, fromLink, toLink } from "./settings.js";
export type * from "./types.js";
