// Places as people read of them, and look for them.
import type { Place } from "../../element/index.js";
import { degreesApart } from "../editing/sphere.js";
import { label, number } from "../words.js";

/** Without letter case and accents. */
export const plainWords = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ");

export const kindInWords = ({ kind }: Place): string => (kind === "lane" ? "Sea lane" : label(kind));

export const nameOf = (place: Place): string => place.name || kindInWords(place);

/** The one figure that says most of it. */
export function mainFigure({ kind, population, height, length, area }: Place): string {
  if (kind === "peak") return `${number(height ?? 0)} m`;
  if (area !== undefined) return `${number(area)} km²`;
  if (length !== undefined) return `${number(length)} km`;
  return population === undefined ? "" : `${number(population)} people`;
}

/** Those that a text finds, the best first: by the start of a name, of a word in it, anywhere in it, and then by kind or note. */
export function matches(places: Place[], text: string): Place[] {
  const wanted = plainWords(text);
  const miss = (place: Place): number => {
    const name = plainWords(place.name);
    const rest = `${place.id} ${plainWords(kindInWords(place))} ${plainWords(place.note ?? "")}`;
    return [
      name === wanted,
      name.startsWith(wanted),
      name.includes(` ${wanted}`),
      name.includes(wanted),
      ` ${rest}`.includes(` ${wanted}`),
    ].indexOf(true);
  };
  const listed = places.filter((place) => !place.hidden && (place.name || place.kind === "pin"));
  const scored = listed.map((place) => ({ place, miss: miss(place) })).filter(({ miss }) => miss >= 0);
  // A lane has the names of its ports, and must not come before one.
  const order = ({ place, miss }: (typeof scored)[number]): number => miss + 9 * Number(place.kind === "lane");
  return scored.sort((one, other) => order(one) - order(other)).map(({ place }) => place);
}

/** What a spot is called: by the small island that it lies on, or else by the nearest place that a label points at. */
export function spotName(places: Place[], { lat, lon }: { lat: number; lon: number }): string | undefined {
  const away = (place: Place): number => degreesApart([lat, lon], [place.lat, place.lon]);
  const nearest = (kinds: string[]): Place | undefined =>
    places
      .filter((place) => kinds.includes(place.kind) && !place.hidden)
      .sort((one, other) => away(one) - away(other))[0];
  const island = nearest(["island"]);
  if (island && away(island) < 1.5 * island.reach + 2) return island.name;
  const near = nearest(["island", "city", "town", "village", "lake", "peak", "sea"]);
  return near && `Near ${near.name}`;
}
