// What can be drawn on a planet of version 2.
import type { Biome } from "./types.js";

/** Degrees north and east. */
export type LatLon = readonly [lat: number, lon: number];

export type PaintedBiome = Exclude<Biome, "ocean" | "lake">;

interface Stroke {
  /** From 1 to 2,000 places. */
  path: readonly LatLon[];
  /** The brush's radius in degrees, from 0.5 to 45. */
  size: number;
}

/** One change that a user has made. Later releases may add tools. A `strength` runs from 0 to 1, and is 0.5 if left out. */
export type Edit = {
  /** The `time` at which it was drawn, if that was not the present. Its places are where the ground lay then. */
  time?: number;
} & (
  | ({ tool: "land" | "sea" } & Stroke)
  | ({ tool: "range" | "raise" | "lower" | "smooth"; strength?: number } & Stroke)
  | ({ tool: "biome"; biome: PaintedBiome } & Stroke)
  | { tool: "river"; path: readonly LatLon[] }
  | { tool: "move"; from: LatLon; to: LatLon }
  | { tool: "pin"; at: LatLon; name?: string; note?: string }
  | { tool: "town"; at: LatLon; name?: string }
  /** `place` is an id. An empty name hides it. */
  | { tool: "name"; place: string; name: string }
  | { tool: "note"; place: string; note: string }
  /** `place` is a realm's id, or empty for the wild. */
  | ({ tool: "realm"; place: string } & Stroke)
);
