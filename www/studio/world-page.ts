// The panel's page for the planet's settings.
import { controlsFor, hasPlates, shownWhen } from "./controls.js";
import { box, button, folded, make } from "./dom.js";
import { flatPicturesSwitch } from "./flats.js";
import { importControls } from "./importing.js";
import { PRESETS } from "./presets.js";
import type { Store } from "./store.js";
import { summary } from "./summary.js";

function presets(store: Store): HTMLElement {
  const buttons = PRESETS.map(({ id, title, values }) => {
    const choose = button(title, () => store.replace(values), "preset");
    choose.prepend(make("img", { src: `${id}.webp`, alt: "", width: 64, height: 64 }));
    return choose;
  });
  return box("presets", ...buttons);
}

export function worldPage(store: Store): HTMLElement[] {
  const controls = (...names: string[]): HTMLElement[] => controlsFor(store, ...names);
  const when = (applies: () => boolean, ...parts: HTMLElement[]): HTMLElement => shownWhen(store, applies, ...parts);
  const generated = (): boolean => !store.element.heightmap;
  const terrainIs =
    (...names: string[]) =>
    (): boolean =>
      generated() && names.includes(store.get("terrain"));
  return [
    presets(store),
    box(
      "group",
      ...controls("detail"),
      when(generated, ...controls("land")),
      when(() => hasPlates(store), ...controls("continents", "plates")),
    ),
    folded("Climate", ...controls("warmth", "wetness", "tilt", "spin")),
    folded(
      "Terrain",
      when(generated, ...controls("terrain", "mountains")),
      ...controls("erosion"),
      when(terrainIs("noise"), ...controls("octaves", "amplitudes", "slope")),
      when(terrainIs("plasma"), ...controls("roughness")),
      when(terrainIs("noise", "plasma"), ...controls("stone", "snow", "patches", "eps", "patch-size")),
      flatPicturesSwitch(store),
    ),
    folded(
      "Grid and size",
      ...controls("grid"),
      when(() => store.get("grid") === "quad", ...controls("merge", "relax")),
      ...controls("radius"),
    ),
    folded("Your own map", ...importControls(store)),
    summary(store),
  ];
}

export function viewPage(store: Store): HTMLElement[] {
  const controls = (...names: string[]): HTMLElement[] => controlsFor(store, ...names);
  const when = (applies: () => boolean, ...names: string[]): HTMLElement =>
    shownWhen(store, applies, ...controls(...names));
  const whole = (): boolean => !store.values.has("local");
  const flat = (): boolean => whole() && store.get("projection") !== "globe";
  const natural = (): boolean => !flat() && store.get("layer") === "terrain";
  return [
    box(
      "group",
      when(whole, "projection", "surface"),
      ...controls("month", "relief"),
      when(natural, "hour", "day-speed", "props", "lighting", "shadows"),
      when(() => natural() && whole(), "clouds"),
      when(flat, "graticule"),
      when(
        () => store.get("layer") === "ground",
        "earth-color",
        "stone-color",
        "snow-color",
        "water-color",
        "ground-noise",
      ),
    ),
  ];
}
