// hexplanet: defines <hex-planet>, and offers all of hexplanet/core.
import { HexPlanet, type HexPlanetEvents } from "./hex-planet.js";

export * from "../core/index.js";
export type { CameraPose } from "./attributes.js";
export type { HexPlanetEvents, Legend } from "./hex-planet.js";
export { HexPlanet };

if (typeof customElements !== "undefined" && !customElements.get("hex-planet")) {
  customElements.define("hex-planet", HexPlanet);
}

declare global {
  interface HTMLElementTagNameMap {
    "hex-planet": HexPlanet;
  }
  interface HTMLElementEventMap {
    "tile-select": CustomEvent<HexPlanetEvents["tile-select"]>;
    "camera-change": CustomEvent<HexPlanetEvents["camera-change"]>;
  }
}
