// A world in a few figures.
import type { Planet } from "../element/index.js";
import { box, button, facts, folded, setHidden } from "./dom.js";
import { flyTo } from "./flight.js";
import type { Store } from "./store.js";
import { label, measure, percent } from "./words.js";

function highestPeak(planet: Planet): number {
  const heights = planet.layer("elevation");
  return heights.reduce((best, height, id) => (height > (heights[best] ?? 0) ? id : best), 0);
}

/** The tiles of the river that has the most, from its source through any lakes to its end. */
function longestRiver(planet: Planet): number[] {
  const [downstream, river] = [planet.layer("downstream"), planet.layer("river")];
  const course = (source: number, known?: Uint32Array): number[] => {
    const tiles = [];
    for (let id = source; id >= 0; id = known?.[id] ? -1 : (downstream[id] ?? -1)) tiles.push(id);
    return tiles;
  };
  const lengths = new Uint32Array(planet.tileCount);
  let [best, longest] = [-1, 0];
  for (let id = river.indexOf(1); id >= 0; id = river.indexOf(1, id + 1)) {
    let length = 0;
    for (const tile of course(id, lengths).reverse()) length = lengths[tile] ||= length + 1;
    if (length > longest) [best, longest] = [id, length];
  }
  return course(best);
}

function lengthKm(planet: Planet, tiles: number[]): number {
  const centers = tiles.map((id) => planet.tile(id).center);
  const chords = centers
    .slice(1)
    .map((to, step) => Math.hypot(...to.map((axis, index) => axis - (centers[step]?.[index] ?? 0))));
  return chords.reduce((sum, chord) => sum + 2 * Math.asin(chord / 2), 0) * planet.settings.radius;
}

function biomeShares(planet: Planet): [land: number, rows: HTMLElement[]] {
  const [areas, names] = [planet.layer("area"), planet.categories("biome") ?? []];
  const totals = names.map(() => 0);
  for (const [id, biome] of planet.layer("biome").entries()) totals[biome] = (totals[biome] ?? 0) + (areas[id] ?? 0);
  const onLand = totals
    .map((area, biome) => ({ area, name: names[biome] ?? "" }))
    .filter(({ area, name }) => area > 0 && name !== "ocean");
  const land = onLand.reduce((sum, { area }) => sum + area, 0);
  const rows = onLand
    .sort((a, b) => b.area - a.area)
    .map(({ area, name }) => {
      const row = box("share", label(name), box("", percent(area / land)));
      row.style.setProperty("--filled", `${(100 * area) / (onLand[0]?.area ?? 1)}%`);
      return row;
    });
  return [land / totals.reduce((sum, area) => sum + area), rows];
}

export function summary(store: Store): HTMLElement {
  const contents = box("contents");
  const details = folded("About this world", contents);
  let shown: Planet | null = null;
  /** The tile that was selected with the tint. The tint ends with that selection. */
  let tintedFor: string | null = null;
  const untint = button("Clear the tint", () => tint(null, null));
  untint.hidden = true;

  function tint(tiles: number[] | null, selected: string | null): void {
    store.element.highlight(tiles, "#ff2d7860");
    tintedFor = tiles && selected;
    setHidden(untint, !tiles, details.querySelector("summary") ?? undefined);
  }

  function update(): void {
    const { planet } = store.element;
    if (tintedFor !== null && (planet !== shown || store.current.get("tile") !== tintedFor)) tint(null, null);
    if (!details.open || !planet || planet.draft || planet === shown) return;
    shown = planet;
    const visit = (text: string, id: number, tilesAway: number, course: number[] | null): HTMLElement => {
      const go = (): void => {
        store.select(id);
        tint(course, String(id));
        void flyTo(store, planet.tile(id), tilesAway);
      };
      return button(text, go, "link");
    };
    const [peak, river, [land, shares]] = [highestPeak(planet), longestRiver(planet), biomeShares(planet)];
    const [height, middle] = [planet.tile(peak).elevation, river[river.length >> 1]];
    const figures = facts([
      ["Land", percent(land)],
      ["Highest peak", height > 0 && visit(measure(height, "m"), peak, 9, null)],
      [
        "Longest river",
        middle !== undefined && visit(measure(lengthKm(planet, river), "km"), middle, 6 + river.length, river),
      ],
    ]);
    contents.replaceChildren(figures, untint, box("shares", ...shares));
  }

  details.addEventListener("toggle", update);
  store.watch(update);
  return details;
}
