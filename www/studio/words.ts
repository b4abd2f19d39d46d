// Names and numbers as people read them.
import { KM_A_MILE } from "./sheets.js";

const SPELLINGS: Record<string, string> = {
  koppen: "Köppen",
  "equal-earth": "Equal Earth",
  "crust-age": "Sea-floor age",
  hour: "Time of day",
  hex: "Hexagons",
  color: "Colour",
  school: "School atlas",
  towns: "Towns and roads",
  labels: "Names",
  black: "Black and white",
  "hex-pixels": "Pixels a hex",
  "globe-width": "Pixels",
  quad: "Quads",
  reading: "Take from it",
  outline: "Only the coasts",
  "map-lat": "Latitude",
  "map-lon": "Longitude",
  "map-width": "Width",
  eps: "Patch tolerance",
  roughness: "Roughness (h)",
  props: "Plants and animals",
  specimens: "Line up cacti by bark",
  parent: "From a parent",
  mean: "Colony mean",
};

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** A name from a table, as a label. */
export function label(name: string): string {
  const words = name
    .replace(/^local-/, "")
    .replace("-color", "-colour")
    .replaceAll("-", " ");
  return SPELLINGS[name] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export const number = (value: number, digits = 0): string =>
  value.toLocaleString("en", { maximumFractionDigits: digits, signDisplay: "negative" }).replace("-", "−");

/** "1 tile", "2 tiles". */
export const count = (amount: number, noun: string): string => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** Whole if it is large, and with two or three figures if not. */
export const measure = (value: number, unit: string): string =>
  `${number(value, Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2)} ${unit}`;

/** Players measure a hex map in miles too. */
export const length = (km: number, withMiles: boolean): string =>
  measure(km, "km") + (withMiles ? ` (${measure(km / KM_A_MILE, "mi")})` : "");

export const percent = (share: number): string => `${number(100 * share, share < 0.1 ? 1 : 0)} %`;

export function position(lat: number, lon: number, digits = 1): string {
  const degrees = (value: number, ways: string): string =>
    `${number(Math.abs(value), digits)}° ${ways[value < 0 ? 1 : 0]}`;
  return `${degrees(lat, "NS")}, ${degrees(lon, "EW")}`;
}

const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** The nearest of eight points of the compass to a direction. */
export const compass = (east: number, north: number): string =>
  COMPASS.at(Math.round(Math.atan2(east, north) / (Math.PI / 4))) ?? "";

/** The distance between the centres of tiles of this area. */
export const widthKm = (areaKm2: number): number => Math.sqrt(areaKm2 / 0.866);

const KOPPEN_GROUPS: Record<string, string> = {
  Af: "Tropical rainforest",
  Am: "Tropical monsoon",
  As: "Savanna, dry summer",
  Aw: "Savanna, dry winter",
  BS: "Steppe",
  BW: "Desert",
  Cf: "Temperate",
  Cs: "Mediterranean",
  Cw: "Temperate, dry winter",
  Df: "Continental",
  Ds: "Continental, dry summer",
  Dw: "Continental, dry winter",
  EF: "Ice cap",
  ET: "Tundra",
};
const KOPPEN_HEAT: Record<string, string> = {
  h: "hot",
  k: "cold",
  a: "hot summer",
  b: "warm summer",
  c: "cool summer",
  d: "severe winter",
};

export const koppenInWords = (code: string): string =>
  `${[KOPPEN_GROUPS[code.slice(0, 2)], KOPPEN_HEAT[code.charAt(2)]].filter(Boolean).join(", ")} (${code})`;
