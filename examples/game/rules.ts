// The rules of Landfall. They know the planet, and nothing of how it is drawn.
import type { Biome, Planet } from "hexplanet/core";

export interface Unit {
  name: "scout" | "ship";
  tile: number;
  /** Moves in a turn, and those that are left of this one's. */
  speed: number;
  moves: number;
}

const BEACONS = 3;
/** Steps that a unit sees. */
const SIGHT = 4;
/** Any other land costs 1. */
const HARD_GOING: Partial<Record<Biome, number>> = {
  forest: 1.5,
  taiga: 1.5,
  jungle: 2,
  ice: 2,
  "rocky-mountain": 2,
  "snowy-mountain": 3,
  lake: 2,
  ocean: Infinity,
};

export class Game {
  readonly planet: Planet;
  readonly scout: Unit;
  readonly ship: Unit;
  readonly beacons: Set<number>;
  readonly seen = new Set<number>();
  turn = 1;
  /** What entering each tile costs. Infinity blocks. */
  readonly #walking: Float32Array;
  readonly #sailing: Float32Array;

  constructor(planet: Planet) {
    this.planet = planet;
    const tiles = Array.from({ length: planet.tileCount }, (_, id) => planet.tile(id));
    // Pack ice bears the scout, and the ship breaks through it.
    this.#walking = Float32Array.from(tiles, ({ biome, seaIce }) => (seaIce > 6 ? 2 : (HARD_GOING[biome] ?? 1)));
    this.#sailing = Float32Array.from(tiles, ({ water, seaIce }) =>
      water !== "ocean" ? Infinity : seaIce > 6 ? 2 : 1,
    );

    // Fair starts are far apart, which makes them good goals too.
    const [home = 0, ...goals] = planet.starts(1 + BEACONS);
    this.scout = { name: "scout", tile: home, speed: 5, moves: 5 };
    this.ship = { name: "ship", tile: this.#harbour(home), speed: 10, moves: 10 };
    this.beacons = new Set(goals.filter((goal) => this.#canBeReached(goal)));
    for (const { tile } of [this.scout, this.ship]) this.#lookFrom(tile);
  }

  get isAboard(): boolean {
    return this.scout.tile === this.ship.tile;
  }

  /** The tiles that a unit can still go to in this turn. */
  range(unit: Unit): number[] {
    return this.planet.reach(unit.tile, unit.moves, { cost: this.#costFor(unit) }).tiles.slice(1);
  }

  /** From aboard, the ship goes wherever it can, and the scout goes ashore. */
  movers(chosen: Unit): Unit[] {
    return this.isAboard ? [this.ship, this.scout] : [chosen];
  }

  /** Moves a unit to a tile of its range. */
  move(unit: Unit, to: number): void {
    const route = this.planet.route(unit.tile, to, { cost: this.#costFor(unit) });
    if (!route) return;
    if (this.isAboard) this.scout.tile = to;
    unit.tile = to;
    unit.moves -= route.cost;
    for (const tile of route.tiles) {
      this.#lookFrom(tile);
      this.beacons.delete(tile);
    }
  }

  endTurn(): void {
    this.turn++;
    for (const unit of [this.scout, this.ship]) unit.moves = unit.speed;
  }

  /** No one moves into the fog. To the scout, the ship is dry land. */
  #costFor(unit: Unit): (from: number, to: number) => number {
    const costs = unit === this.ship ? this.#sailing : this.#walking;
    return (_, to) => (!this.seen.has(to) ? Infinity : to === this.ship.tile ? 1 : (costs[to] as number));
  }

  #lookFrom(tile: number): void {
    for (const id of this.planet.within(tile, SIGHT)) this.seen.add(id);
  }

  #seaAround(tile: number): number[] {
    return this.planet.reach(tile, Infinity, { cost: this.#sailing }).tiles;
  }

  /** The nearest tile of an ocean, and not of some inland sea. */
  #harbour(home: number): number {
    const isOpenSea = (tile: number): boolean =>
      this.#sailing[tile] === 1 && this.#seaAround(tile).length > this.planet.tileCount / 10;
    const harbour = this.planet.within(home, 100).find(isOpenSea);
    if (harbour === undefined) throw new Error("This planet has no ocean to sail.");
    return harbour;
  }

  #canBeReached(goal: number): boolean {
    const sea = new Set(this.#seaAround(this.ship.tile));
    const cost = (_: number, to: number): number => (sea.has(to) ? 1 : (this.#walking[to] as number));
    return this.planet.route(this.scout.tile, goal, { cost }) !== null;
  }
}
