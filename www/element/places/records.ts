// Places as the numbers that `Landmark::read` in src/scene/places/mod.rs takes.
import type { Place, PlaceKind } from "../../core/place-types.js";

/** In the order of `PlaceKind` in src/places/place.rs. */
export const KINDS: PlaceKind[] = [
  "ocean",
  "sea",
  "continent",
  "island",
  "lake",
  "river",
  "range",
  "peak",
  "desert",
  "forest",
  "realm",
  "city",
  "town",
  "village",
  "road",
  "lane",
  "pin",
];

/** A number for an id, small enough for a float to hold. */
function keyOf(id: string): number {
  return [...id].reduce((key, letter) => Math.imul(key ^ letter.charCodeAt(0), 0x01000193), 0) >>> 8;
}

/** Those that choose their room first come first. A town's label cannot move far, so it goes before its peers. */
export function byTurn(places: Place[]): Place[] {
  const turn = ({ own, rank, kind }: Place): number =>
    own ? 0 : rank - (kind === "city" ? 1.5 : kind === "town" ? 1.2 : 0) * Number(rank > 2);
  return [...places].sort((one, other) => turn(one) - turn(other));
}

export function records(places: Place[], sizeOf: (place: Place) => [number, number]): Float32Array {
  const numbers = places.flatMap((place) => {
    const { id, kind, rank, port = false, own = false, reach, lat, lon, line = [] } = place;
    const facts = [keyOf(id), KINDS.indexOf(kind), rank, Number(port), Number(own), reach];
    return [...facts, ...sizeOf(place), line.length + 1, lat, lon, ...line.flat()];
  });
  return Float32Array.from(numbers);
}
