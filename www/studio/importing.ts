// Opening a picture of a map or a world file, by picker or by drop.
import { readImage, readWorld, type SettingInfo, toLink } from "../element/index.js";
import { looseControl, shownWhen } from "./controls.js";
import { button, make, note } from "./dom.js";
import { flyTo } from "./flight.js";
import { notify, withProgress } from "./messages.js";
import type { Store } from "./store.js";

const OPTIONS: [name: string, start: number, min: number, max: number, unit: string, help: string][] = [
  ["sea-level", 0.02, 0, 1, "", "The shade of the coast, from 0 for black to 1 for white."],
  ["lowest", -4000, -12_000, 0, "m", "The height of black."],
  ["highest", 6000, 0, 12_000, "m", "The height of white."],
  ["blend", 0, 0, 90, "°", "Blends the left and right edges into each other over this width."],
  ["pad", 0, 0, 60, "°", "Adds this much sea at each pole, and squeezes the picture between."],
];
const NOT_IN_A_LINK = "A link cannot carry an imported map: keep it as a world file, under Export.";

/** Turns the largest land mass to the viewer. */
function faceLand(store: Store): void {
  const { planet } = store.element;
  if (!planet?.layer("water").includes(0)) return;
  const explorer = planet.explorer();
  void flyTo(store, planet.tile(explorer.at), Number.POSITIVE_INFINITY);
  explorer.free();
}

export function importControls(store: Store): HTMLElement[] {
  let picture: File | null = null;
  /** Only those that the user has moved, so that a heightmap from hexplanet keeps its own range. */
  const given: Record<string, number> = {};
  const sliders = OPTIONS.map(([name, start, min, max, unit, help]) => {
    const row: SettingInfo = { name, default: start, accepts: { type: "number", min, max }, unit, help };
    const slider = looseControl(row, () => {
      given[name] = Number(slider.value);
      if (picture) void open(picture);
    });
    return slider.element;
  });

  const open = (file: File): Promise<void> =>
    withProgress(`Reading ${file.name}`, async ({ signal }) => {
      try {
        const isWorld = /\.json$/i.test(file.name) || (await file.slice(0, 64).text()).trim().startsWith("{");
        if (isWorld) {
          const { settings, heightmap } = await readWorld(file);
          picture = null;
          store.replace(
            { erosion: String(settings.erosion), ...Object.fromEntries(new URLSearchParams(await toLink(settings))) },
            heightmap,
          );
          return notify(heightmap ? NOT_IN_A_LINK : "");
        }
        const heightmap = await readImage(file, { ...given, signal });
        const first = file !== picture;
        picture = file;
        store.replace(
          { ...Object.fromEntries(store.values), ...(first && { erosion: "0", local: null, tile: null }) },
          heightmap,
        );
        notify(`${heightmap.notice ?? ""} ${NOT_IN_A_LINK}`);
        if (first) store.element.addEventListener("load", () => faceLand(store), { once: true });
      } catch (error) {
        throw new Error(`${file.name} cannot be opened: ${(error as Error).message}`);
      }
    });

  const picker = make("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.json", hidden: true });
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) void open(file);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file);
  });

  const imported = (): boolean => Boolean(store.element.heightmap);
  return [
    note("A world file, or a PNG, JPEG or WebP of heights in which black is sea. You can also drop it on the page."),
    button("Open a file…", () => picker.click()),
    picker,
    shownWhen(store, () => imported() && Boolean(picture), ...sliders),
    shownWhen(
      store,
      imported,
      button("Remove the map", () => store.replace({ ...Object.fromEntries(store.values), erosion: null })),
    ),
  ];
}
