// Where the camera looks and what time it is there, as the values `camera` and `hour`.

import { parseCamera } from "../element/attributes.js";
import type { CameraPose, HexPlanet } from "../element/index.js";

/** Throws, naming the cause, unless the element would take this as its `camera`. */
export function checkedCamera(text: string): string {
  try {
    parseCamera(text);
    return text;
  } catch (error) {
    throw new Error((error as Error).message.replace(/^(?!camera)/, "camera "));
  }
}

const asText = ({ lat, lon, distance, heading }: CameraPose): string =>
  [lat.toFixed(4), lon.toFixed(4), distance.toPrecision(4), heading.toFixed(1)].map(Number).join();

/** The camera as it is now; null at the planet's opening view, which a link need not name. */
export function cameraNow({ cameraPose, openingPose }: HexPlanet): string | null {
  if (!cameraPose || !openingPose) return null;
  return asText(cameraPose) === asText(openingPose) ? null : asText(cameraPose);
}

/** The time of day where the camera looks, to the nearest half minute or so. */
export function hourNow({ localHour, hour }: HexPlanet): string | null {
  if (localHour === null) return null;
  // An hour that has been set reads back as itself, and 24 does not turn into 0.
  const isAsSet = hour !== null && (Math.abs(localHour - Number(hour)) + 0.005) % 24 < 0.01;
  return String(isAsSet ? hour : Number(localHour.toFixed(2)));
}

/** Moves the camera at once; with no text, to the opening view. The sun goes with it, to the element's `hour`. */
export function aim(element: HexPlanet, camera: string | undefined): void {
  element.camera = camera ?? (element.openingPose && Object.values(element.openingPose).join());
  // Left in place, it would be applied again to the next seed.
  element.camera = null;
}
