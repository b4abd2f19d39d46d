// Reads a tile from the row of numbers that src/wasm/tile_record.rs writes.
import type { PlanetHandle } from "./generated/hexplanet.js";
import type { Tile, Vector } from "./types.js";

const CATEGORIES = ["water", "crust", "boundary", "ground", "koppen", "biome", "landform", "vegetation"] as const;
type Names = { [Field in (typeof CATEGORIES)[number]]: Tile[Field][] };

/** One serves every tile. A hexagon, which has the most corners, fills 78 places. */
const record = new Float64Array(78);
let position = 0;
let names: Names | undefined;

/** @internal What each code of a layer stands for, or null if it holds plain numbers. */
export function categories(planet: PlanetHandle, layer: string): (string | null)[] | null {
  const listed: string[] | null = JSON.parse(planet.categories(layer));
  return listed?.map((name) => (name === "none" ? null : name)) ?? null;
}

const number = (): number => record[position++] as number;
const vector = (): Vector => [number(), number(), number()];
const category = <Name>(list: Name[]): Name => list[number()] as Name;

function optional(): number | null {
  const value = number();
  return Number.isNaN(value) ? null : value;
}

function list<Item>(length: number, read: () => Item): Item[] {
  const items: Item[] = [];
  while (items.length < length) items.push(read());
  return items;
}

/** @internal */
export function readTile(planet: PlanetHandle, id: number): Tile {
  names ??= Object.fromEntries(CATEGORIES.map((field) => [field, categories(planet, field)])) as Names;
  planet.tile(id, record);
  position = 0;
  return {
    id,
    lat: number(),
    lon: number(),
    center: vector(),
    corners: list(number(), vector),
    neighbors: list(number(), number),
    area: number(),
    elevation: number(),
    water: category(names.water),
    waterLevel: optional(),
    downstream: optional(),
    discharge: number(),
    river: number() === 1,
    plate: optional(),
    crust: category(names.crust),
    crustAge: optional(),
    boundary: category(names.boundary),
    temperature: number(),
    precipitation: number(),
    months: { temperature: list(12, number), precipitation: list(12, number) },
    seaIce: number(),
    ground: category(names.ground),
    koppen: category(names.koppen),
    biome: category(names.biome),
    landform: category(names.landform),
    vegetation: category(names.vegetation),
    landmass: optional(),
    basin: optional(),
    column: optional(),
    row: optional(),
  };
}
