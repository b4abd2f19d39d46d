// The shapes of the public API. Tests hold the settings against the table in Rust.

import type { Edit } from "./edit-types.js";

export type * from "./edit-types.js";

/** Everything that decides a planet. */
export interface Settings {
  /** Generator version. */
  v: number;
  /** Any text, up to 256 characters. */
  seed: string;
  grid: "hex" | "quad";
  /** 1 to 512: detail n has 10n² + 2 tiles. */
  detail: number;
  terrain: "plates" | "noise" | "plasma";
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
  /** Quads: share of the triangles that merge in pairs, 0 to 1. */
  merge: number;
  /** Quads: rounds of relaxation, 0 to 100. */
  relax: number;
  /** Noise: 1 to 12. */
  octaves: number;
  /** Noise: each octave's strength, such as "1,0.5". */
  amplitudes: string;
  /** Noise: of the tanh curve, 0.1 to 6. */
  slope: number;
  /** Plasma: the exponent h, 0 to 2. Lower is rougher. */
  roughness: number;
  /** Noise and plasma: the highest share of the surface, which is stone or snow. */
  stone: number;
  snow: number;
  /** Noise and plasma: random points that may spread into snow, stone or a lake. */
  patches: number;
  /** Metres. */
  eps: number;
  /** km². */
  patchSize: number;
  /** The tile whose local map this is. */
  local: number | null;
  localSide: number;
  localMerge: number;
  localRelax: number;
  localOutline: "hexagon" | "circle";
  /** From version 2: millions of years from now, -250 to 50. */
  time?: number;
  /** From version 2: makes a flat sheet of hexagons in place of the planet. */
  region?: Region | null;
  /** From version 2: how many towns there are, from 0 for a wilderness to 1. */
  people?: number;
  /** From version 2: what has been drawn on the planet, in the order in which it was. */
  edits?: Edit[];
}

/** A flat sheet of regular hexagons in upright columns, north up. It has at most 262,144 of them. */
export interface Region {
  /** Of its middle, in degrees. */
  lat: number;
  lon: number;
  /** km between neighbouring centres, from 1 up. */
  cell: number;
  /** Each from 2 to 2,000. */
  columns: number;
  rows: number;
}

/** Settings as they may be given: any can be left out, and a seed can be a number. */
export type SettingsInput = Partial<Omit<Settings, "seed" | "amplitudes" | "region" | "edits">> & {
  seed?: string | number;
  amplitudes?: string | number[];
  /** As text, the five numbers with commas. */
  region?: Region | string | null;
  /** As text, what a link holds. */
  edits?: readonly Edit[] | string | null;
};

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
  /** Version 2: its values are km inland, or offshore if negative, and the land inside those coasts is generated. */
  outline?: boolean;
}

export interface Progress {
  /** What is being made now. */
  stage: string;
  /** About how much is done, from 0 to 1. */
  fraction: number;
}

/** Ways to follow and to cancel long work. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** How to read a picture as heights. A heightmap that hexplanet wrote carries its own range and sea level. */
export interface ImageOptions {
  /** The shade of the coast, from 0 for black to 1 for white. Left out, it is 0.02, or 0 m in a heightmap of known range. */
  seaLevel?: number;
  /** The metres of black and of white; -4000 and 6000 if left out. */
  lowest?: number;
  highest?: number;
  /** Degrees over which the left and right edges are blended into each other. */
  blend?: number;
  /** Degrees of sea added at each pole. */
  pad?: number;
}

/** How to read a map that may have been drawn, and where on the globe to put it. */
export interface ReadingOptions {
  /** Whether brightness is height, or only the coasts are taken. Left out, it is `auto` when making a planet of version 2. */
  reading?: "heights" | "outline" | "auto";
  /** Swaps land and sea. */
  invert?: boolean;
  /** Points of the picture that are sea: x, y, x, y and so on, from 0 to 1 across and down. */
  seaAt?: number[];
  /** Any of these puts the picture on a part of the globe: its middle, and the degrees that its longer side spans. */
  mapLat?: number;
  mapLon?: number;
  mapWidth?: number;
}

export interface ImportedImage extends Heightmap {
  metres: Float32Array;
  /** The options that its heights were read with, none left out. An outline has none. */
  options?: Required<ImageOptions>;
  /** Says so if the picture had to be fitted, or came out nearly all land or all sea. */
  notice: string | null;
  /** A small copy that shows what was taken for land, unless `reading` was `heights`. */
  preview?: { width: number; rgba: Uint8ClampedArray<ArrayBuffer> };
  /** Whether the picture had no sea of its own, so that `land` decided its coast. */
  takesLand?: boolean;
}

/** What a world file holds. */
export interface OpenedWorld {
  settings: Settings;
  heightmap?: Heightmap;
  /** The view attributes, `camera`, `tile` and `panel`, and the life options, that it was saved with. */
  view?: Record<string, string>;
  life?: Record<string, string>;
  /** Says so if a part of the file is not used. */
  notice?: string;
}

/** In m/s. */
export interface Flow {
  east: number;
  north: number;
}

export interface GenerateOptions extends Watch, ImageOptions, ReadingOptions {
  /** Takes the place of the terrain. It is not eroded unless `erosion` is set. */
  heightmap?: Heightmap;
  /** The same, from a picture's file. */
  image?: Uint8Array | ArrayBuffer | Blob;
  /** Asks for a quick stand-in with no erosion, rivers or lakes, to show while `time` runs. */
  draft?: boolean;
}

export interface LocalMapOptions {
  /** Triangles along each of its six sides, 1 to 48. */
  side?: number;
  merge?: number;
  relax?: number;
  outline?: "hexagon" | "circle";
}

export interface PlasmaOptions {
  seed?: string | number;
  /** 1 to 8193. */
  width?: number;
  height?: number;
  /** The exponent h, 0 to 2. Lower is rougher. */
  roughness?: number;
  tiling?: boolean;
}

export type LayerName =
  | "terrain"
  | "biomes"
  | "elevation"
  | "temperature"
  | "precipitation"
  | "koppen"
  | "basins"
  | "wind"
  | "currents"
  | "plates"
  | "ground"
  | "crust-age"
  | "realms";

/** `seed` draws one from the planet's seed. */
export type ThemeName = "earth" | "desert" | "ice" | "lava" | "jungle" | "blossom" | "amber" | "seed";

/** What decides a planet's colours and shape, on screen and in files. */
export interface Appearance {
  layer: LayerName;
  /** A name, colours of your own such as "sea:#205070 rings:#d9c9a0", or a name and then such colours. */
  theme: ThemeName | `${string}:${string}`;
  projection: "globe" | "equirectangular" | "equal-earth" | "mercator" | "robinson" | "mollweide" | "azimuthal";
  surface: "tiles" | "smooth";
  /** 1 to 12, or 0 for the whole year. */
  month: number;
  /** Exaggerates heights, 0 to 3. */
  relief: number;
  /** The ground layer's colours, as "#rrggbb". */
  earthColor: string;
  stoneColor: string;
  snowColor: string;
  waterColor: string;
  groundNoise: number;
}

export type ExportFormat =
  | "world"
  | "json"
  | "csv"
  | "geojson"
  | "rivers"
  | "glb"
  | "svg"
  | "png"
  | "globe"
  | "heightmap"
  | "r16"
  | "atlas"
  | "atlas-png"
  | "places"
  | "gazetteer"
  | "key"
  | "mask"
  | "sidecar"
  | "terrain";

export interface ExportOptions extends Watch, Partial<Appearance> {
  /** Pixels, 16 to 16,384. A globe has 512 if it is left out, and at most 4,096. */
  width?: number;
  /** Pixels down a heightmap or an R16 file, 8 to 16,384. Left out, a planet's is half its width. */
  height?: number;
  /** The longitude in the middle of a map or of heights. */
  meridian?: number;
  shading?: boolean;
  legend?: boolean;
  /** The middle of the part that a planet's SVG shows, and its width in tiles. */
  tile?: number;
  across?: number;
  /** For an atlas, and for a region's SVG, which is a hex-crawl sheet. */
  paper?: "a4" | "a3" | "a2" | "a1" | "letter";
  ink?: "color" | "black";
  /** For an atlas: tinted as in a school atlas, or pen and ink on parchment. */
  style?: "school" | "ink";
  title?: string;
  /**
   * The part that an atlas shows: a place by its id or name, or a middle in degrees. `span` is its width in km.
   * `lat` and `lon` are a globe's middle too.
   */
  place?: string;
  lat?: number;
  lon?: number;
  span?: number;
  /** For `atlas-png`, 30 to 600. */
  dpi?: number;
  /** For a region's PNG: the pixels from the top of a hex to its bottom, 4 to 512. */
  hexPixels?: number;
  /** What is white in a region's mask. */
  cover?: "water" | "rock" | "snow" | "forest";
  /** The most trees and rocks in a GLB. */
  props?: number;
  /** Gives a GLB one node for each kind of prop, through `EXT_mesh_gpu_instancing`. */
  instancing?: boolean;
  /** Cuts a GLB's land and water into so many pieces, up to 1,000, which an engine can cull. */
  chunks?: number;
  /** For a globe: the time of day in its middle, and whether it has clouds. */
  hour?: number;
  clouds?: boolean;
  /** The view attributes, `camera` and `tile`, and the life options, for a `world` or `json` file to keep. */
  view?: Record<string, string | number | boolean>;
  life?: Record<string, string | number>;
  /** Told of options that the format does not use, and of how to read a file of heights. */
  onNotice?: (notice: string) => void;
}

export type Vector = [x: number, y: number, z: number];

export type Landform =
  "plain" | "hills" | "mountains" | "plateau" | "marsh" | "delta" | "volcano" | "glacier" | "salt-pan";

export type Vegetation =
  "barren" | "tundra" | "taiga" | "forest" | "jungle" | "savanna" | "grassland" | "scrub" | "desert";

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
  /** The neighbour that it drains to; null in the ocean, where a closed lake ends, and off a local map. */
  downstream: number | null;
  /** m³/s. */
  discharge: number;
  river: boolean;
  plate: number | null;
  /** In version 1 it is the whole plate's. */
  crust: "continental" | "oceanic" | null;
  /** Millions of years since the sea floor formed; null on continental crust, and in version 1. */
  crustAge: number | null;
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
  /** The shape of the ground; null under water, and in version 1. */
  landform: Landform | null;
  /** What grows there; null under water, and in version 1. */
  vegetation: Vegetation | null;
  /** Land masses are numbered from 0, largest first; null in the ocean. */
  landmass: number | null;
  /** The id of the tile where its water ends: a mouth, or the end of a closed lake; null in the ocean. */
  basin: number | null;
  /** In a region, from 0 at the north-west corner; otherwise null. */
  column: number | null;
  row: number | null;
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
  crustAge: Float32Array;
  boundary: Uint8Array;
  temperature: Float32Array;
  precipitation: Float32Array;
  seaIce: Uint8Array;
  ground: Uint8Array;
  koppen: Uint8Array;
  biome: Uint8Array;
  landform: Uint8Array;
  vegetation: Uint8Array;
  landmass: Int32Array;
  basin: Int32Array;
  column: Int32Array;
  row: Int32Array;
}
