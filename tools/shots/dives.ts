// Places to dive to, found on the tiles and then pinned down in a fine region.
import type { Planet, Tile } from "../../www/core/index.js";

export const COUNTRIES = ["mountain-coast", "river-plain", "desert", "range", "old-hills"] as const;
export type Country = (typeof COUNTRIES)[number];

type Score = (tile: Tile, around: Tile[]) => number;

const isShore = (around: Tile[]): boolean => around.some((tile) => tile.water === "ocean");
const highest = (around: Tile[]): number => Math.max(...around.map((tile) => tile.elevation));
const lowest = (around: Tile[]): number => Math.min(...around.map((tile) => Math.max(tile.elevation, 0)));
const count = (around: Tile[], suits: (tile: Tile) => boolean): number => around.filter(suits).length;

/** For the planet's tiles, and then for the region's. */
const SCORES: Record<Country, [Score, Score]> = {
  "mountain-coast": [
    (tile, around) => (isShore(around) && tile.precipitation > 700 ? highest(around) - 30 * tile.temperature : 0),
    (_, around) => (count(around, (tile) => tile.water === "ocean") === 2 ? highest(around) : 0),
  ],
  "river-plain": [
    (tile, around) =>
      tile.landform === "plain" &&
      tile.elevation < 350 &&
      tile.temperature > 8 &&
      tile.temperature < 22 &&
      tile.precipitation > 650 &&
      count(around, (next) => next.landform === "plain") > 4 &&
      !isShore(around) &&
      tile.elevation > 110
        ? tile.discharge
        : 0,
    (tile, around) => tile.discharge * (2 + count(around, (next) => next.river && next.vegetation !== "forest")),
  ],
  desert: [
    (tile) => (tile.landform === "plain" && tile.elevation > 250 ? 900 + tile.temperature - tile.precipitation : 0),
    (tile, around) => (tile.landform === "plain" ? count(around, (next) => next.landform === "hills") : 0),
  ],
  range: [
    (tile, around) => (tile.elevation < 4200 && tile.precipitation > 500 ? tile.elevation - lowest(around) : 0),
    (tile, around) => (tile.river && tile.temperature < 5 ? highest(around) - tile.elevation : 0),
  ],
  "old-hills": [
    (tile, around) =>
      tile.landform === "hills" &&
      tile.temperature > 7 &&
      Math.abs(tile.precipitation - 780) < 90 &&
      highest(around) < 1700
        ? tile.elevation * count(around, (next) => next.landform === "hills")
        : 0,
    (tile, around) =>
      tile.river && count(around, (next) => next.landform === "mountains") === 0 ? highest(around) - tile.elevation : 0,
  ],
};

function best(planet: Planet, score: Score): Tile {
  const tiles = Array.from({ length: planet.tileCount }, (_, id) => planet.tile(id));
  const scored = tiles
    .filter((tile) => !tile.water && Math.abs(tile.lat) < 58 && tile.neighbors.length === 6)
    .map((tile) => ({
      tile,
      score: score(
        tile,
        tile.neighbors.map((id) => tiles[id] as Tile),
      ),
    }));
  return scored.reduce((most, next) => (next.score > most.score ? next : most)).tile;
}

export async function findCountry(planet: Planet, country: Country): Promise<Tile> {
  const [coarse, fine] = SCORES[country];
  const { lat, lon } = best(planet, coarse);
  const region = await planet.region({ lat, lon, cell: 1.5, columns: 150, rows: 130 });
  const tile = best(region, fine);
  region.free();
  return tile;
}
