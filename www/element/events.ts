import type { Animal, Cactus, Ecosystem } from "../core/ecosystem.js";
import type { Place } from "../core/place-types.js";
import type { Planet } from "../core/planet.js";
import type { Progress, Tile } from "../core/types.js";
import type { CameraPose } from "./attributes.js";

/** The `detail` of each event. */
export interface HexPlanetEvents {
  progress: Progress;
  /** `superseded` is true while attributes keep changing, so that another planet is on its way. */
  load: { planet: Planet; superseded: boolean };
  error: { message: string };
  "tile-select": { id: number | null; tile: Tile | null };
  /** Follows `tile-select` when the click was on a plant or an animal. */
  "creature-select": { kind: "cactus"; creature: Cactus } | { kind: "tortoise" | "cow"; creature: Animal };
  /** Follows `tile-select` when the click was on a label, or on the sign beside one. */
  "place-select": { place: Place };
  /** `life` has started from tick 0. */
  "life-start": { life: Ecosystem };
  "camera-change": CameraPose & { byUser: boolean };
}

type Listen = <Name extends keyof HexPlanetEvents>(
  name: Name,
  listener: (event: CustomEvent<HexPlanetEvents[Name]>) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

export interface TypedListeners {
  addEventListener: Listen;
  removeEventListener: Listen;
}
