// A stroke of each brush on the planet that it suits, and maps in the styles that people draw them in.
import type { Edit, LatLon, Planet, Tile } from "../../www/core/index.js";

export const BRUSHES = ["land", "sea", "range", "raise", "lower", "smooth", "river", "biome", "move"] as const;

/** The place, away from the poles, with the most tiles around it that pass a test. */
function heartOf(planet: Planet, suits: (tile: Tile) => boolean): LatLon {
  const steps = [-12, -6, 0, 6, 12];
  const score = ([lat, lon]: LatLon): number =>
    steps.flatMap((north) => steps.filter((east) => suits(planet.tile(planet.tileAt(lat + north, lon + east))))).length;
  const places = Array.from(
    { length: 17 * 64 },
    (_, index): LatLon => [5 * (index % 17) - 40, 5 * Math.floor(index / 17) - 160],
  );
  return places.reduce((best, place) => (score(place) > score(best) ? place : best));
}

/** An edit, and the place to look at. */
export function strokeOf(planet: Planet, tool: (typeof BRUSHES)[number]): { edit: Edit; at: LatLon } {
  const isDeep = (tile: Tile): boolean => tile.elevation < -2000;
  const isHigh = (tile: Tile): boolean => tile.elevation > 1800;
  const isPlain = (tile: Tile): boolean => !tile.water && tile.elevation < 1000;
  const at = heartOf(planet, tool === "land" ? isDeep : tool === "smooth" || tool === "lower" ? isHigh : isPlain);
  const [lat, lon] = at;
  const path: LatLon[] = [
    [lat - 9, lon - 9],
    [lat - 2, lon + 1],
    [lat + 9, lon + 4],
  ];
  if (tool === "move") return { edit: { tool, from: at, to: [lat, lon + 45] }, at: [lat, lon + 30] };
  if (tool === "river") return { edit: { tool, path: [...path, [lat + 14, lon + 40]] }, at };
  if (tool === "biome") return { edit: { tool, path, size: 5, biome: "taiga" }, at };
  if (tool === "land" || tool === "sea") return { edit: { tool, path, size: 6 }, at };
  return { edit: { tool, path, size: tool === "range" ? 3.5 : 7, strength: 0.7 }, at };
}

const COASTS = `M130 150q40-70 120-50t110 10 30 70-50 60 10 70-40 90-50-20-10-90-70-50-50-90z
  M540 130q70-40 150-10t150 10 20 80-90 30-10 70-50 80-70-40-20-70-70-50-10-100z M650 190q40-20 60 10t-20 40-40-50z
  M810 350q40-20 70 10t-30 50-40-60z M440 330q20-15 30 5t-10 25-20-30z`;
const WORDS = `<g font-size="22"><text x="190" y="180">Westmark</text><text x="400" y="70">The Grey Sea</text></g>`;
const SHADOW = `<linearGradient id="lamp" y2="0.6"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.45"/></linearGradient>
  <rect width="1000" height="500" fill="url(#lamp)"/>`;

const paper = (color: string): string => `<rect width="1000" height="500" fill="${color}"/>`;
const filled = (color: string): string => `<path d="${COASTS}" fill-rule="evenodd" fill="${color}"/>`;
const lines = (color: string): string =>
  `<path d="${COASTS}" fill="none" stroke="${color}" stroke-width="2" stroke-dasharray="300 6"/>`;

/** What is inside an SVG of 1000 by 500. */
export const DRAWINGS = {
  coloured: paper("#7fb4e0") + filled("#8db360") + WORDS,
  "white-on-black": paper("black") + filled("white"),
  "black-on-white": paper("white") + filled("black"),
  ink: paper("#f4ecd8") + lines("#222") + WORDS,
  "ink-on-transparency": lines("black"),
  photograph: paper("#e8e2d8") + lines("#777") + WORDS + SHADOW,
};
