// Finding things worth a picture on any planet.
import type { Animal, Landform, Planet, Tile } from "../../www/core/index.js";

/** How well a tile shows a subject, given the tiles around it. */
type Score = (tile: Tile, around: Tile[]) => number;

const count = (tiles: Tile[], test: (tile: Tile) => boolean): number => tiles.filter(test).length;
const isSea = (tile: Tile): boolean => tile.water === "ocean";
/** Far from the poles the sun stands high enough for a picture. */
const sunny = (tile: Tile): number => -Math.abs(tile.lat) / 60;

export const SUBJECTS = {
  coast: (tile, around) =>
    Number(!tile.water && tile.temperature > 19 && tile.precipitation > 900) * 9 -
    Math.abs(count(around, isSea) - 3) +
    count(around, (next) => next.biome === "coast" || next.biome === "island"),
  range: (tile, around) => around.reduce((sum, next) => sum + next.elevation, 0) / 3000 + 3 * sunny(tile),
  mouth: (tile, around) =>
    Number(tile.river && around.some((next) => next.id === tile.downstream && isSea(next))) *
    Math.log1p(tile.discharge * Math.max(tile.temperature, 0) * tile.elevation),
  forest: (tile, around) =>
    count([tile, ...around], (next) => next.biome === "forest") + count(around, (next) => next.river) / 2 + sunny(tile),

  desert: (tile, around) => count(around, (next) => next.biome === "desert") + tile.elevation / 1500 + sunny(tile),
} satisfies Record<string, Score>;

export interface Place {
  lat: number;
  lon: number;
  /** Toward the highest ground nearby, in degrees from north. */
  heading: number;
}

export type Subject = keyof typeof SUBJECTS | "cows" | "tortoise" | "colony";

/** Degrees from an animal's heading, so that it is seen from in front and to one side. */
const VIEW_TURN = 115;

/** Where a feeding animal is after some ticks. */
function findLife(planet: Planet, subject: Subject, ticks: number): Place {
  const life = planet.ecosystem();
  life.step(ticks);
  const animals = subject === "cows" ? life.cows() : life.tortoises();
  const cacti = life.cacti();
  // The camera should have no cactus in its way.
  const room = ({ lat, lon, heading }: Animal): number => {
    const [back, reach] = [((heading + VIEW_TURN) * Math.PI) / 180, 20 / planet.settings.detail];
    return Math.min(
      ...cacti.map((cactus) =>
        Math.hypot(cactus.lat - lat + reach * Math.cos(back), cactus.lon - lon + reach * Math.sin(back)),
      ),
    );
  };
  const [animal] = animals.filter((each) => each.feeding).sort((a, b) => (subject === "cows" ? 0 : room(b) - room(a)));
  const { lat, lon } = (subject === "colony" ? life.colonies()[0] : animal) ?? { lat: 0, lon: 0 };
  life.free();
  return { lat, lon, heading: subject === "colony" ? 0 : (animal?.heading ?? 0) + VIEW_TURN };
}

export function findPlace(planet: Planet, subject: Subject, ticks = 0): Place {
  if (subject === "cows" || subject === "tortoise" || subject === "colony") return findLife(planet, subject, ticks);
  const stride = Math.ceil(planet.tileCount / 20_000);
  let best = { score: Number.NEGATIVE_INFINITY, lat: 0, lon: 0, heading: 0 };
  for (let id = 0; id < planet.tileCount; id += stride) {
    const tile = planet.tile(id);
    const around = tile.neighbors.map((next) => planet.tile(next));
    const score = SUBJECTS[subject](tile, around);
    if (score <= best.score) continue;
    const { lat, lon } = around.reduce((a, b) => (a.elevation > b.elevation ? a : b));
    const heading = (Math.atan2(lon - tile.lon, lat - tile.lat) * 180) / Math.PI;
    best = { score, lat: tile.lat, lon: tile.lon, heading };
  }
  return best;
}

/** The tile of a landform that has the most of its kind within two steps, and of those the one nearest the equator. */
export function middleOf(planet: Planet, landform: Landform): Tile {
  const [codes, code] = [planet.layer("landform"), planet.categories("landform")?.indexOf(landform)];
  const score = (tile: Tile): number =>
    tile.neighbors.flatMap((id) => planet.tile(id).neighbors).filter((id) => codes[id] === code).length -
    Math.abs(tile.lat) / 10;
  const tiles = Array.from(codes.keys()).flatMap((id) => (codes[id] === code ? [planet.tile(id)] : []));
  return tiles.reduce((best, tile) => (score(tile) > score(best) ? tile : best));
}
