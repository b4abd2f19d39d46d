import type { Legend } from "../element/index.js";
import { make } from "./dom.js";
import { number } from "./words.js";

export function showLegend(into: HTMLElement, legend: Legend | null): void {
  into.hidden = !legend;
  if (!legend || into.dataset.shown === JSON.stringify(legend)) return;
  into.dataset.shown = JSON.stringify(legend);
  const { title, unit, kind, entries } = legend;
  // Nine heights in metres have no room side by side.
  const [shownUnit, scale] = unit === "m" ? ["km", 0.001] : [unit, 1];
  const caption = make("figcaption", {}, title, make("span", {}, shownUnit));
  if (kind === "classes") {
    const items = entries.map(({ color, label }) => {
      const swatch = make("i");
      swatch.style.background = color;
      return make("li", {}, swatch, label);
    });
    into.replaceChildren(caption, make("ul", { tabIndex: 0 }, ...items));
    return;
  }
  // Two stops with one label are a sharp change of colour, as at sea level.
  const labels = [...new Set(entries.map((entry) => entry.label))];
  const stops = entries.map(({ color, label }) => `${color} ${(100 * (labels.indexOf(label) + 0.5)) / labels.length}%`);
  const ramp = make("div", { className: "ramp" });
  ramp.style.background = `linear-gradient(to right, ${stops})`;
  into.replaceChildren(
    caption,
    ramp,
    make("div", { className: "ticks" }, ...labels.map((text) => make("span", {}, number(Number(text) * scale, 1)))),
  );
}
