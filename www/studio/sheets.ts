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

/**
 * The sheet that lies one sheet east or north. It keeps to its parallel, so the way back leads to this one again. Meridians
 * part toward the equator, and where that would leave a gap the sheets overlap instead, by up to so many columns.
 */
export function nextSheet(region: Region, east: number, north: number, radius: number): Region & { overlap: number } {
  const degreesACell = region.cell / (radius * RADIANS);
  const degreesAColumn = (COLUMN_PITCH * degreesACell) / Math.cos(region.lat * RADIANS);
  const fanning = Math.tan(Math.abs(region.lat) * RADIANS) * (region.rows / 2) * degreesACell * RADIANS;
  const gap = (region.columns * fanning) / (1 + fanning);
  // An even number of columns keeps the same ones high and low.
  const columns = Math.max(2 * Math.floor((region.columns - (gap < 0.5 ? 0 : gap)) / 2), 1);
  const lon = region.lon + east * Math.min(Math.abs(columns * degreesAColumn), 90);
  return {
    ...region,
    lat: Math.max(-90, Math.min(region.lat + north * region.rows * degreesACell, 90)),
    lon: lon - 360 * Math.round(lon / 360),
    overlap: east === 0 || gap < 0.5 ? 0 : Math.min(Math.ceil(region.columns - columns + gap), region.columns),
  };
}
