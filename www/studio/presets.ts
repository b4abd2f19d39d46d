// Worlds to start from, and themes. `npm run shots -- preset` draws their thumbnails.
import type { ThemeName } from "../element/index.js";

export const THEMES: ThemeName[] = ["earth", "desert", "ice", "lava", "jungle", "blossom", "amber", "seed"];

/** What an address that names no planet opens. */
export const OPENING = { seed: "tharp" };

export const PRESETS: { id: string; title: string; values: Record<string, string> }[] = [
  { id: "earthlike", title: "Earthlike", values: OPENING },
  { id: "pangaea", title: "Pangaea", values: { seed: "wegener", continents: "1", land: "0.15", wetness: "1.5" } },
  {
    id: "archipelago",
    title: "Archipelago",
    values: { seed: "wallace", continents: "30", land: "0.2", plates: "50", detail: "48" },
  },
  { id: "ice-age", title: "Ice age", values: { seed: "nansen", warmth: "-14", land: "0.36" } },
  { id: "desert", title: "Desert world", values: { seed: "bagnold", land: "0.88", wetness: "0.55", warmth: "6" } },
  {
    id: "galapagos",
    title: "Galápagos",
    values: {
      seed: "iguana",
      detail: "24",
      plates: "60",
      land: "0.1",
      continents: "30",
      warmth: "3",
      wetness: "0.6",
      radius: "300",
      panel: "life",
    },
  },
];
