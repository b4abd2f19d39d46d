// hexplanet/core: planets as data. It needs no DOM.
export type { Animal, Cactus, Colony, EcosystemOptions, EcosystemStats } from "./ecosystem.js";
export { Ecosystem } from "./ecosystem.js";
export { plasma, plasmaPng, readImage, readWorld, skybox } from "./files.js";
export { generate } from "./generate.js";
export type * from "./place-types.js";
export { Planet } from "./planet.js";
export { describe, fromLink, type LinkReader, linkReader, toLink } from "./settings.js";
export {
  Explorer,
  type Graph,
  type Maze,
  type MazeOptions,
  type Reach,
  type Route,
  type TravelOptions,
} from "./travel.js";
export type * from "./types.js";
export { setAssetsUrl } from "./wasm.js";
