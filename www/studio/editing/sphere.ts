// Places on the globe as vectors, for paths and the brush's outline.
import type { LatLon } from "../../element/index.js";

export type Vector = readonly [number, number, number];

const RADIANS = Math.PI / 180;
const GOLDEN_DEGREES = 137.507764;

export function vectorOf([lat, lon]: LatLon): Vector {
  const ring = Math.cos(lat * RADIANS);
  return [ring * Math.sin(lon * RADIANS), Math.sin(lat * RADIANS), ring * Math.cos(lon * RADIANS)];
}

export const placeOf = ([x, y, z]: Vector): LatLon => [
  Math.atan2(y, Math.hypot(x, z)) / RADIANS,
  Math.atan2(x, z) / RADIANS,
];

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** So much of one vector, and so much of another. */
const mixed = (a: Vector, ofA: number, b: Vector, ofB: number): Vector => [
  a[0] * ofA + b[0] * ofB,
  a[1] * ofA + b[1] * ofB,
  a[2] * ofA + b[2] * ofB,
];

export function degreesApart(one: LatLon, other: LatLon): number {
  const [a, b] = [vectorOf(one), vectorOf(other)];
  return Math.atan2(Math.hypot(...cross(a, b)), dot(a, b)) / RADIANS;
}

/** Places on a circle so many degrees from its middle. */
export function circle(middle: LatLon, degrees: number, count: number): LatLon[] {
  const [up, east] = [vectorOf(middle), vectorOf([0, middle[1] + 90])];
  const north = cross(up, east);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const way = mixed(east, Math.cos(angle), north, Math.sin(angle));
    return placeOf(mixed(up, Math.cos(degrees * RADIANS), way, Math.sin(degrees * RADIANS)));
  });
}

/** Places that lie evenly over the globe, on a Fibonacci spiral. */
export const evenPlaces = (count: number): LatLon[] =>
  Array.from({ length: count }, (_, index) => [
    Math.asin(1 - (2 * index + 1) / count) / RADIANS,
    ((index * GOLDEN_DEGREES) % 360) - 180,
  ]);

/** Where a place goes when the globe is turned so that `from` goes straight to `to`. */
export function carried(place: LatLon, from: LatLon, to: LatLon): LatLon {
  const [point, a, b] = [vectorOf(place), vectorOf(from), vectorOf(to)];
  // Rodrigues' formula, with the sine in the axis's length.
  const [axis, cosine] = [cross(a, b), dot(a, b)];
  const turned = mixed(point, cosine, cross(axis, point), 1);
  return placeOf(mixed(turned, 1, axis, dot(axis, point) / (1 + cosine || 1)));
}

/** About how many degrees a place lies from the shortest way between two others. */
function degreesOff(place: LatLon, from: LatLon, to: LatLon): number {
  const [point, a, b] = [vectorOf(place), vectorOf(from), vectorOf(to)];
  const axis = cross(a, b);
  const isBetween = dot(cross(a, point), axis) > 0 && dot(cross(point, b), axis) > 0;
  if (!isBetween) return Math.min(degreesApart(place, from), degreesApart(place, to));
  return Math.abs(dot(point, axis)) / Math.hypot(...axis) / RADIANS;
}

/** Leaves out the places that a path can do without, to within so many degrees (Douglas and Peucker 1973). */
export function simplified(path: readonly LatLon[], degrees: number): LatLon[] {
  const [first, last] = [path[0] as LatLon, path.at(-1) as LatLon];
  const offsets = path.map((place) => degreesOff(place, first, last));
  const farthest = offsets.reduce((most, offset) => Math.max(most, offset));
  if (farthest <= degrees) return degreesApart(first, last) > degrees ? [first, last] : [first];
  const split = offsets.indexOf(farthest);
  return [...simplified(path.slice(0, split + 1), degrees), ...simplified(path.slice(split), degrees).slice(1)];
}
