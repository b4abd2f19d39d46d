// The element's attributes. They must be named before the wasm loads; a test holds them against the tables in Rust.

import { checkPlace } from "../core/checks.js";
import type { EcosystemOptions } from "../core/ecosystem.js";
import type { Appearance, SettingsInput } from "../core/types.js";

export const SETTING_ATTRIBUTES = [
  "v",
  "seed",
  "grid",
  "detail",
  "terrain",
  "plates",
  "land",
  "continents",
  "mountains",
  "erosion",
  "tilt",
  "spin",
  "warmth",
  "wetness",
  "radius",
  "merge",
  "relax",
  "octaves",
  "amplitudes",
  "slope",
  "roughness",
  "stone",
  "snow",
  "patches",
  "eps",
  "patch-size",
  "local",
  "local-side",
  "local-merge",
  "local-relax",
  "local-outline",
  "time",
  "region",
  "people",
  "edits",
];

export const VIEW_ATTRIBUTES = [
  "layer",
  "theme",
  "projection",
  "surface",
  "month",
  "hour",
  "speed",
  "day-speed",
  "relief",
  "props",
  "lighting",
  "shadows",
  "clouds",
  "stars",
  "specimens",
  "graticule",
  "labels",
  "towns",
  "earth-color",
  "stone-color",
  "snow-color",
  "water-color",
  "ground-noise",
];

export const LIFE_ATTRIBUTES = [
  "tortoises",
  "cacti",
  "cows",
  "inheritance",
  "mutation",
  "bark-cost",
  "trial",
  "grammar",
];

/** These are on if they are present. */
export const FLAGS = ["camera-controls", "auto-rotate", "paused", "draft"];

export const ALL_ATTRIBUTES = [
  ...SETTING_ATTRIBUTES,
  ...VIEW_ATTRIBUTES,
  ...LIFE_ATTRIBUTES,
  ...FLAGS,
  "src",
  "camera",
  "selected-place",
  "quality",
  "alt",
  "poster",
  "loading",
];

type Switch = boolean | "on" | "off";

/** Every attribute, by the name of the property that mirrors it. */
export interface Attributes extends Required<SettingsInput>, EcosystemOptions, Appearance {
  hour: number;
  speed: number;
  daySpeed: number;
  props: number;
  lighting: Switch;
  shadows: Switch;
  clouds: Switch;
  stars: Switch;
  specimens: Switch;
  graticule: Switch;
  labels: Switch;
  /** On auto they show with the labels. */
  towns: "auto" | "on" | "off";
  /** The id of a place whose label stands out. */
  selectedPlace: string;
  cameraControls: boolean;
  autoRotate: boolean;
  paused: boolean;
  /** Shows quick stand-ins, for as long as `time` is on the move. */
  draft: boolean;
  /** The address of a world file. */
  src: string;
  /** "lat,lon,distance,heading", of which the last two are optional. */
  camera: string;
  quality: "auto" | "low" | "high";
  alt: string;
  poster: string;
  loading: "lazy" | "eager";
}

/** Where the camera looks, and from how far. */
export interface CameraPose {
  /** Degrees. */
  lat: number;
  lon: number;
  /** Planet radii from the ground; 2.75 shows the whole planet. */
  distance: number;
  /** Degrees clockwise from north. */
  heading: number;
}

export function checkedPose(pose: CameraPose): CameraPose {
  checkPlace(pose.lat, pose.lon);
  if (!(pose.distance > 0)) throw new Error(`camera distance must be a number above 0, not ${pose.distance}`);
  if (!Number.isFinite(pose.heading))
    throw new Error(`camera heading must be a number of degrees, not ${pose.heading}`);
  return pose;
}

/** Reads "lat,lon", which may go on ",distance" and ",heading". */
export function parseCamera(text: string): CameraPose {
  const numbers = text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((part) => Number(part || Number.NaN));
  const [lat, lon, distance = 2.75, heading = 0] = numbers;
  if (lat === undefined || lon === undefined || numbers.length > 4 || numbers.some(Number.isNaN)) {
    throw new Error(
      `camera must be "lat,lon,distance,heading", of which the last two are optional, not "${text.slice(0, 40)}"`,
    );
  }
  return checkedPose({ lat, lon, distance, heading });
}
