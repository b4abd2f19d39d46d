// The named places of a planet of version 2.
import type { LatLon } from "./edit-types.js";

/** Only a region has villages. A lane is a way over the sea. Later releases may add kinds. */
export type PlaceKind =
  | "ocean"
  | "sea"
  | "continent"
  | "island"
  | "lake"
  | "river"
  | "range"
  | "peak"
  | "desert"
  | "forest"
  | "realm"
  | "city"
  | "town"
  | "village"
  | "road"
  | "lane"
  | "pin";

/** A figure that its kind does not have is left out. */
export interface Place {
  /** What edits and links know it by. */
  id: string;
  kind: PlaceKind;
  /** A road has none, unless it is given one. */
  name: string;
  /** Degrees. For an area, this is where it is widest. */
  lat: number;
  lon: number;
  /** From 1, the most important, to 6. */
  rank: number;
  /** About how many degrees it reaches from there. For a town, that is the country that it serves. */
  reach: number;
  /** km². */
  area?: number;
  /** km. */
  length?: number;
  /** Metres above sea level: of a peak, of a range's highest ground, or of a lake. */
  height?: number;
  /** Of a city, a town or a village, or of all a realm's towns. */
  population?: number;
  /** The id of the realm that a city, a town or a village lies in; null in the wild. */
  realm?: string | null;
  port?: boolean;
  /** The id of a realm's capital; null if it has no town. */
  capital?: string | null;
  /** Along a river, from its spring down, or along a range, a road or a lane. */
  line?: LatLon[];
  /** The name of the invented language that is spoken there. */
  language?: string;
  note?: string;
  /** There if its name is the user's own. */
  own?: true;
  /** There if the user has hidden it. */
  hidden?: true;
}

export interface PlacesOptions {
  /** Lists the hidden ones too. */
  hidden?: boolean;
  signal?: AbortSignal;
}
