// hexplanet: defines <hex-planet>, and offers all of hexplanet/core.
import { HexPlanet } from "./hex-planet.js";

export * from "../core/index.js";
export type { Attributes, CameraPose } from "./attributes.js";
export type { TileColors } from "./colors.js";
export type { HexPlanetEvents } from "./events.js";
export type { Legend } from "./legend.js";
export { HexPlanet };

if (typeof customElements !== "undefined" && !customElements.get("hex-planet")) {
  customElements.define("hex-planet", HexPlanet);
}

declare global {
  interface HTMLElementTagNameMap {
    "hex-planet": HexPlanet;
  }
}
