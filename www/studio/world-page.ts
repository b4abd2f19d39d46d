// The panel's page for the planet's settings.
import { controlFor, controlsFor, hasPlates, shownWhen } from "./controls.js";
import { box, button, folded, make, note } from "./dom.js";
import { flatPicturesSwitch } from "./flats.js";
import { importControls, startFrom } from "./importing.js";
import { hasImportedHeights, isPart } from "./keys.js";
import { heightsOnShow } from "./picture.js";
import { PRESETS } from "./presets.js";
import type { Store } from "./store.js";
import { summary } from "./summary.js";
import { themePicker } from "./themes.js";
import { hourNow } from "./viewpoint.js";

const CLOCK_MS = 500;

function presets(store: Store): HTMLElement {
  const buttons = PRESETS.map(({ id, title, values }) => {
    const choose = button(title, () => startFrom(store, values), "preset");
    choose.prepend(make("img", { src: `${id}.webp`, alt: "", width: 64, height: 64 }));
    return choose;
  });
  return box("presets", ...buttons);
}

export function worldPage(store: Store, openWorlds: () => unknown): HTMLElement[] {
  const controls = (...names: string[]): HTMLElement[] => controlsFor(store, ...names);
  const when = (applies: () => boolean, ...parts: HTMLElement[]): HTMLElement => shownWhen(store, applies, ...parts);
  const generated = (): boolean => !store.values.has("map");
  const hasOwnTiles = (): boolean => !store.values.has("region");
  const terrainIs =
    (...names: string[]) =>
    (): boolean =>
      generated() && names.includes(store.get("terrain"));
  return [
    presets(store),
    box(
      "group",
      when(() => generated() || Boolean(heightsOnShow(store)?.takesLand), ...controls("land")),
      when(() => hasPlates(store), ...controls("continents")),
      when(hasOwnTiles, ...controls("detail")),
    ),
    folded("Climate", ...controls("warmth", "wetness", "tilt", "spin")),
    folded(
      "Terrain",
      when(generated, ...controls("terrain")),
      when(() => hasPlates(store), ...controls("plates")),
      when(() => !hasImportedHeights(store.values), ...controls("mountains")),
      ...controls("erosion"),
      when(terrainIs("noise"), ...controls("octaves", "amplitudes", "slope")),
      when(terrainIs("plasma"), ...controls("roughness")),
      when(terrainIs("noise", "plasma"), ...controls("stone", "snow", "patches", "eps", "patch-size")),
      flatPicturesSwitch(store),
    ),
    folded(
      "Grid and size",
      when(hasOwnTiles, ...controls("grid")),
      when(() => hasOwnTiles() && store.get("grid") === "quad", ...controls("merge", "relax")),
      ...controls("radius"),
    ),
    folded("Your own map", ...importControls(store)),
    box("group starts", button("My worlds…", openWorlds)),
    summary(store),
  ];
}

/** The sun and the camera both move, so this reads the time from the element. */
function clock(store: Store): HTMLElement {
  const [control, show] = controlFor(store, "hour");
  const update = (): void => {
    const hour = hourNow(store.element) ?? store.get("hour");
    show(hour, hour === String(store.keys.row("hour").default));
  };
  store.watch(update);
  setInterval(update, CLOCK_MS);
  return control;
}

export function viewPage(store: Store): HTMLElement[] {
  const controls = (...names: string[]): HTMLElement[] => controlsFor(store, ...names);
  const when = (applies: () => boolean, ...names: string[]): HTMLElement =>
    shownWhen(store, applies, ...controls(...names));
  const whole = (): boolean => !isPart(store.values);
  const flat = (): boolean => whole() && store.get("projection") !== "globe";
  const natural = (): boolean => !flat() && store.get("layer") === "terrain";
  return [
    shownWhen(store, () => store.get("layer") === "terrain", ...themePicker(store)),
    shownWhen(
      store,
      () => store.get("layer") !== "terrain",
      box("group", note("Themes colour the Terrain layer only.")),
    ),
    box(
      "group",
      when(whole, "projection", "surface"),
      ...controls("month"),
      shownWhen(store, natural, clock(store)),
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
    folded(
      "Light and relief",
      ...controls("relief"),
      when(natural, "day-speed", "props", "lighting", "shadows"),
      when(() => natural() && whole(), "clouds"),
    ),
  ];
}
