// The card for the selected tile.
import type { Tile } from "../element/index.js";
import { label, make, number } from "./dom.js";

function facts(tile: Tile): [string, string | null][] {
  const degrees = (value: number, ways: string): string => `${number(Math.abs(value), 1)}° ${ways[value < 0 ? 1 : 0]}`;
  const depth = (tile.waterLevel ?? 0) - tile.elevation;
  return [
    ["Position", `${degrees(tile.lat, "NS")}, ${degrees(tile.lon, "EW")}`],
    ["Width", `${number(Math.sqrt(tile.area / 0.866), tile.area < 100 ? 2 : 0)} km`],
    ["Height", tile.water === "ocean" ? null : `${number(tile.waterLevel ?? tile.elevation)} m`],
    ["Depth", tile.water && `${number(depth)} m`],
    ["Climate", tile.koppen],
    ["Temperature", `${number(tile.temperature, 1)} °C`],
    ["Precipitation", `${number(tile.precipitation)} mm a year`],
    ["River", tile.river ? `${number(tile.discharge, tile.discharge < 10 ? 2 : 0)} m³/s` : null],
    ["Plate", tile.crust && [tile.plate, tile.crust, tile.boundary].filter((part) => part !== null).join(", ")],
  ];
}

export function showCard(into: HTMLElement, tile: Tile | null, close: () => void): void {
  into.hidden = !tile;
  if (!tile) return;
  const rows = facts(tile).flatMap(([name, value]) => (value ? [make("dt", {}, name), make("dd", {}, value)] : []));
  const button = make("button", { type: "button", ariaLabel: "Close", onclick: close }, "×");
  into.replaceChildren(make("h2", {}, label(tile.biome), button), make("dl", {}, ...rows));
}
