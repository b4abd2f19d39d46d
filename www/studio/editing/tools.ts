// The tools of the Edit and Places panels.
import type { Edit, PaintedBiome } from "../../element/index.js";

export interface Tool {
  name: Exclude<Edit["tool"], "name" | "note">;
  /** If it is not its name. */
  title?: string;
  /** What to do with it. */
  hint: string;
  /** The lines of its icon, in a square of 24. */
  icon: string;
  /** Of its mark, until the planet follows. */
  color: string;
  /** The radius that it starts with, in degrees, if it has one. */
  size?: number;
  hasStrength?: boolean;
  /** Whether it marks one spot, and draws nothing. */
  isPoint?: boolean;
}

export const TOOLS: Tool[] = [
  {
    name: "land",
    hint: "Paint land",
    icon: "M4 13c0-4 3-4 5-7 3-2 5 1 8 1s4 4 2 6-1 5-5 5-4-2-6-2-4 0-4-3z",
    color: "#9cc45c",
    size: 6,
  },
  {
    name: "sea",
    hint: "Paint sea",
    icon: "M3 9c3-3 6 3 9 0s6 3 9 0M3 15c3-3 6 3 9 0s6 3 9 0",
    color: "#2f7fd0",
    size: 6,
  },
  {
    name: "range",
    hint: "Draw a range's line",
    icon: "M2 19 9 6l4 7 3-4 6 10z",
    color: "#f0e2d0",
    size: 3.5,
    hasStrength: true,
  },
  {
    name: "raise",
    hint: "Lift the ground",
    icon: "M3 20c5 0 5-4 9-4s4 4 9 4M12 12V4M8 8l4-4 4 4",
    color: "#ffd98a",
    size: 6,
    hasStrength: true,
  },
  {
    name: "lower",
    hint: "Sink the ground",
    icon: "M3 16c5 0 5 4 9 4s4-4 9-4M12 4v9M8 9l4 4 4-4",
    color: "#4a3d78",
    size: 6,
    hasStrength: true,
  },
  {
    name: "smooth",
    hint: "Even out the land",
    icon: "m3 10 3-5 3 5 3-4 3 4 3-3 3 3M3 17h18",
    color: "#ffffff",
    size: 6,
    hasStrength: true,
  },
  { name: "river", hint: "Draw a river to the sea", icon: "M17 3c-9 1-9 6-4 8s4 8-7 10", color: "#6fd3ff" },
  {
    name: "biome",
    hint: "Paint a biome",
    icon: "m12 3 6 8h-3l4 6H5l4-6H6zM12 17v4",
    color: "#3fae6a",
    size: 6,
  },
  {
    name: "move",
    hint: "Drag a continent",
    icon: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
    color: "#ffffff",
  },
];

export const REALM_TOOL: Tool = {
  name: "realm",
  title: "Border",
  hint: "Paint ground for the realm",
  icon: "M6 21V4c4-2 8 3 13 1v9c-5 2-9-3-13-1",
  color: "#ffffff",
  size: 2,
};

export const PLACE_TOOLS: Tool[] = [
  {
    name: "pin",
    hint: "Choose the pin's spot",
    icon: "M12 21c-3-5-7-7-7-11a7 7 0 0 1 14 0c0 4-4 6-7 11zM12 10h0",
    color: "#ff5d47",
    isPoint: true,
  },
  {
    name: "town",
    hint: "Choose the town's spot",
    icon: "M4 20V11l8-7 8 7v9zM10 20v-6h4v6",
    color: "#ffffff",
    isPoint: true,
  },
  REALM_TOOL,
];

export const PAINTED_BIOMES: PaintedBiome[] = [
  "forest",
  "jungle",
  "taiga",
  "grassland",
  "savanna",
  "desert",
  "tundra",
  "ice",
  "rocky-mountain",
  "snowy-mountain",
];
