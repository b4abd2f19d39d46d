// Choosing a theme by its picture, or writing one.
import { controlsFor } from "./controls.js";
import { box, folded, make, note } from "./dom.js";
import { THEMES } from "./presets.js";
import type { Store } from "./store.js";
import { label } from "./words.js";

const HOW =
  "Put colours after the name, as in “desert sea:#205070 rings:#d9c9a0”. " +
  "You can colour land, plants, ice, sea, shallows, glow, air, clouds, rings and moon, and turn the last three off.";

export function themePicker(store: Store): HTMLElement[] {
  const choice = (value: string): HTMLElement => {
    const input = make("input", { type: "radio", name: "theme-name", value });
    input.addEventListener("change", () => store.change({ theme: value }));
    // With colours of one's own, none is chosen, so that any can be gone back to.
    store.watch(() => Object.assign(input, { checked: store.get("theme") === value }));
    const picture = make("img", { src: `theme-${value}.webp`, alt: "", width: 52, height: 52, loading: "lazy" });
    return make("label", { className: "preset" }, input, picture, value === "seed" ? "By seed" : label(value));
  };
  const all = Object.assign(box("themes", ...THEMES.map(choice)), { role: "radiogroup", ariaLabel: "Theme" });
  return [all, folded("Colours of your own", ...controlsFor(store, "theme"), note(HOW))];
}
