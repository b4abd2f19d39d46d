// The shapes of the public API. Tests hold the settings against the table in Rust.

/** Everything that decides a planet. */
export interface Settings {
  /** Generator version. */
  v: number;
  /** Any text, up to 256 characters. */
  seed: string;
  grid: "hex";
  /** 1 to 512: detail n has 10n² + 2 tiles. */
  detail: number;
  terrain: "plates";
  /** 2 to 100. */
  plates: number;
  /** Share of the surface that is not ocean, 0 to 1. */
  land: number;
  /** Land masses to aim for, 1 to 30. */
  continents: number;
  /** Height of the ranges against Earth's, 0 to 2. */
  mountains: number;
  /** 0 to 1. */
  erosion: number;
  /** Degrees, 0 to 90. */
  tilt: number;
  spin: "east" | "west";
  /** °C added everywhere, -30 to 30. */
  warmth: number;
  /** Rainfall against an Earthlike planet's, 0 to 3. */
  wetness: number;
  /** km. */
  radius: number;
}

/** Settings as they may be given: any can be left out, and a seed can be a number. */
export type SettingsInput = Partial<Omit<Settings, "seed">> & { seed?: string | number };

/** A row of the table of settings, or of the element's view attributes. */
export interface SettingInfo {
  name: string;
  default: string | number;
  accepts:
    | { type: "version" | "color" | "tile" }
    | { type: "shares"; most: number }
    | { type: "text"; longest: number }
    | { type: "whole" | "number"; min: number; max: number }
    | { type: "choice"; choices: string[] };
  unit: string;
  help: string;
}

/** Equirectangular and cell-centred: row 0 is north, and column 0 is at 180° W. Sea level is 0. */
export interface Heightmap {
  width: number;
  height: number;
  metres: ArrayLike<number>;
}

export interface Progress {
  /** What is being made now. */
  stage: string;
  /** About how much is done, from 0 to 1. */
  fraction: number;
}

export interface GenerateOptions {
  /** Takes the place of plates and relief. It is not eroded unless `erosion` is set. */
  heightmap?: Heightmap;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type Vector = [x: number, y: number, z: number];

export type Biome =
  | "ocean"
  | "lake"
  | "ice"
  | "snowy-mountain"
  | "rocky-mountain"
  | "tundra"
  | "taiga"
  | "forest"
  | "grassland"
  | "savanna"
  | "jungle"
  | "desert"
  | "coast"
  | "island";

export interface Tile {
  id: number;
  /** Degrees. */
  lat: number;
  lon: number;
  /** Unit vectors. Corners run clockwise seen from above. */
  center: Vector;
  corners: Vector[];
  /** Neighbour i lies across the edge from corner i to corner i + 1. */
  neighbors: number[];
  /** km². */
  area: number;
  /** Ground or sea floor, in metres above sea level. */
  elevation: number;
  water: "ocean" | "lake" | null;
  /** Metres. */
  waterLevel: number | null;
  /** The neighbour that it drains to; null in the ocean and where a closed lake ends. */
  downstream: number | null;
  /** m³/s. */
  discharge: number;
  river: boolean;
  plate: number | null;
  crust: "continental" | "oceanic" | null;
  boundary: "convergent" | "divergent" | "transform" | null;
  /** Annual mean in °C. */
  temperature: number;
  /** mm a year. */
  precipitation: number;
  /** January first. */
  months: { temperature: number[]; precipitation: number[] };
  /** For how many months of the year the ocean is frozen here. */
  seaIce: number;
  ground: "earth" | "stone" | "snow" | "water";
  /** Such as "Cfb"; null on the ocean. */
  koppen: string | null;
  biome: Biome;
}

/** The array that `planet.layer` gives for each field. Null is NaN among floats and -1 among ids. */
export interface Layers {
  lat: Float32Array;
  lon: Float32Array;
  area: Float32Array;
  elevation: Float32Array;
  water: Uint8Array;
  waterLevel: Float32Array;
  downstream: Int32Array;
  discharge: Float32Array;
  river: Uint8Array;
  plate: Int32Array;
  crust: Uint8Array;
  boundary: Uint8Array;
  temperature: Float32Array;
  precipitation: Float32Array;
  seaIce: Uint8Array;
  ground: Uint8Array;
  koppen: Uint8Array;
  biome: Uint8Array;
}
