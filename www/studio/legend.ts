// The choice of layer, and what its colours mean.
import type { Legend } from "../element/index.js";
import { bindField, hasHistory, hasPlates } from "./controls.js";
import { box, button, find, make } from "./dom.js";
import type { Store } from "./store.js";
import { label, number } from "./words.js";

/** Any other layer goes under the first heading. */
const HEADINGS: Record<string, string[]> = {
  Surface: [],
  Climate: ["temperature", "precipitation", "koppen", "wind", "currents"],
  Geology: ["elevation", "basins", "plates", "crust-age"],
  People: ["realms"],
};

const NEEDS: Record<string, (store: Store) => boolean> = {
  plates: hasPlates,
  "crust-age": hasHistory,
  realms: (store) => store.keys.hasSetting(store.values, "people"),
};

/** The layers that this planet has, under their headings. */
function layerChoices(store: Store): [heading: string, layers: string[]][] {
  const { accepts } = store.keys.row("layer");
  const applies = (layer: string): boolean => layer === store.get("layer") || (NEEDS[layer]?.(store) ?? true);
  const layers = ("choices" in accepts ? accepts.choices : []).filter(applies);
  const headings = Object.keys(HEADINGS);
  const headingOf = (layer: string): unknown => headings.find((each) => HEADINGS[each]?.includes(layer)) ?? headings[0];
  return headings.map((heading) => [heading, layers.filter((layer) => headingOf(layer) === heading)]);
}

function colors({ kind, entries, unit, title }: Legend): HTMLElement[] {
  if (kind === "classes") {
    const items = entries.map(({ color, label }) => {
      const swatch = make("i");
      swatch.style.background = color;
      return make("li", {}, swatch, label);
    });
    return [make("ul", { tabIndex: 0, ariaLabel: title }, ...items)];
  }
  // Nine heights in metres have no room side by side.
  const [shownUnit, scale] = unit === "m" ? ["km", 0.001] : [unit, 1];
  // Two stops with one label are a sharp change of colour, as at sea level.
  const labels = [...new Set(entries.map((entry) => entry.label))];
  const stops = entries.map(({ color, label }) => `${color} ${(100 * (labels.indexOf(label) + 0.5)) / labels.length}%`);
  const ramp = box("ramp");
  ramp.style.background = `linear-gradient(to right, ${stops})`;
  const ticks = labels.map((text) => make("span", {}, number(Number(text) * scale, 1)));
  return [box("caption", title, make("span", {}, shownUnit)), ramp, box("ticks", ...ticks)];
}

/** Data needs its legend. The terrain speaks for itself, so there it starts folded. */
export function startLegend(store: Store): void {
  const [choice, contents] = [find<HTMLSelectElement>("#layers"), find("#colors")];
  const showLayer = bindField(choice, (layer) => store.change({ layer }));
  const setOpen = (isOpen: boolean): void => {
    [contents.hidden, fold.ariaExpanded] = [!isOpen, String(isOpen)];
  };
  const fold = button("Legend", () => setOpen(fold.ariaExpanded === "false"), "unfold");
  choice.after(fold);
  const shown = { choices: "", layer: "", legend: "" };

  store.watch(() => {
    const [choices, layer, { legend }] = [layerChoices(store), store.get("layer"), store.element];
    if (shown.choices !== String(choices)) {
      const groups = choices.filter(([, layers]) => layers.length > 0);
      const options = (layers: string[]): HTMLElement[] =>
        layers.map((each) => new Option(label(each), each, false, each === layer));
      choice.replaceChildren(...groups.map(([label, layers]) => make("optgroup", { label }, ...options(layers))));
    }
    showLayer(layer);
    if (shown.layer !== layer) setOpen(layer !== "terrain");
    if (legend && shown.legend !== JSON.stringify(legend)) contents.replaceChildren(...colors(legend));
    Object.assign(shown, { choices: String(choices), layer, legend: JSON.stringify(legend) });
    find("#legend").hidden = false;
  });
}
