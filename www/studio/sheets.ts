// The arithmetic of a region's sheet, as src/recipe/region.rs lays it out.
import type { Region } from "../element/index.js";

export const KM_A_MILE = 1.609344;
/** Columns stand this far apart, for neighbouring centres that are 1 apart. */
const COLUMN_PITCH = Math.sqrt(3) / 2;
const RADIANS = Math.PI / 180;

export type Size = Pick<Region, "cell" | "columns" | "rows">;
export type Place = Pick<Region, "lat" | "lon">;

const rounded = (value: number): number => Number(value.toFixed(4));

/** A region as the page's links hold it, to about 10 m. */
export const shortText = ({ lat, lon, cell, columns, rows }: Region): string =>
  [lat, lon, cell, columns, rows].map(rounded).join();

/** Takes a text that has been checked. */
export function parseRegion(text: string): Region {
  const [lat = 0, lon = 0, cell = 1, columns = 2, rows = 2] = text.split(",").map(Number);
  return { lat, lon, cell, columns, rows };
}

export const sizeKm = ({ cell, columns, rows }: Size): [width: number, height: number] => [
  (columns + 1 / 3) * COLUMN_PITCH * cell,
  (rows + 0.5) * cell,
];

/** A hex's number on the printed sheet: its column and then its row, each from 1. */
export function hexNumber({ columns, rows }: Size, column: number, row: number): string {
  const digits = Math.max(2, String(Math.max(columns, rows)).length);
  return [column, row].map((index) => String(index + 1).padStart(digits, "0")).join("");
}

/** The place that lies so many km east and north of a sheet's middle, on its stereographic map. */
export function placeOn({ lat, lon }: Place, east: number, north: number, radius: number): Place {
  const [x, y] = [east / radius, north / radius];
  const up = 1 - (x * x + y * y) / 4;
  const [sin, cos] = [Math.sin(lat * RADIANS), Math.cos(lat * RADIANS)];
  const [polar, forward] = [up * sin + y * cos, up * cos - y * sin];
  return { lat: Math.atan2(polar, Math.hypot(x, forward)) / RADIANS, lon: lon + Math.atan2(x, forward) / RADIANS };
}

/** The sheet that lies so many sheets east and north. It keeps to its parallel, so the way back leads to this one again. */
export function nextSheet(region: Region, east: number, north: number, radius: number): Region {
  // An even number of columns keeps the same ones high and low.
  const columns = region.columns - (region.columns % 2);
  const turn = (columns * COLUMN_PITCH * region.cell) / (radius * Math.cos(region.lat * RADIANS) * RADIANS);
  let [lat, lon] = [region.lat + (north * region.rows * region.cell) / (radius * RADIANS), region.lon];
  lon += east * Math.min(Math.abs(turn), 90);
  if (Math.abs(lat) > 90) [lat, lon] = [Math.sign(lat) * 180 - lat, lon + 180];
  return { ...region, lat, lon: lon - 360 * Math.round(lon / 360) };
}
