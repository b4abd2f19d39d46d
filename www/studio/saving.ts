// Writing the planet on screen to a file, with progress and notices.
import type { Appearance, ExportFormat, ExportOptions } from "../element/index.js";
import { download, fileName } from "./dom.js";
import { picked } from "./keys.js";
import { notify, withProgress } from "./messages.js";
import type { Store } from "./store.js";
import { position } from "./words.js";

const FROM_THE_VIEW = [
  "layer",
  "theme",
  "month",
  "relief",
  "earth-color",
  "stone-color",
  "snow-color",
  "water-color",
  "ground-noise",
];

export const WORLD_ENDING = ".world.json";

/** How the planet looks now, for files that should look the same. */
export const appearance = (store: Store): Partial<Appearance> =>
  Object.fromEntries(FROM_THE_VIEW.map((name) => [name, store.get(name)]));

export function fileNameOf(store: Store, ending: string): string {
  const { seed = "", local = null, time = 0, region } = store.element.planet?.settings ?? {};
  const when = time === 0 ? "" : `-${Math.abs(time)}-myr-${time < 0 ? "ago" : "ahead"}`;
  const middle = region && position(region.lat, region.lon, 2).replace(/[° ]/g, "").replace(",", "-");
  const where = region ? `-${middle}-${region.columns}x${region.rows}-${Number(region.cell.toFixed(1))}km` : "";
  return fileName(seed, when + where + (local === null ? "" : `-tile-${local}`) + ending);
}

type Use = (name: string, contents: BlobPart) => void;

export function saveFile(
  store: Store,
  format: ExportFormat,
  ending: string,
  options: ExportOptions,
  use: Use = download,
): Promise<boolean> {
  return withProgress("Writing the file", async (watch) => {
    if (store.element.planet?.draft) await store.whenMade(watch.signal);
    const [{ planet }, name] = [store.element, fileNameOf(store, ending)];
    if (!planet) throw new Error("There is no planet to save yet.");
    const onNotice = (notice: string): void => notify(`${name}: ${notice}`);
    use(name, await planet.export(format, { ...options, ...watch, onNotice }));
  });
}

/** The view and the life options, for a file that is opened again. */
export function presentation(store: Store): ExportOptions {
  const [values, { view, life }] = [store.onScreen(), store.keys];
  return {
    view: Object.fromEntries(picked(values, [...view, "camera", "tile", "place"])),
    life: Object.fromEntries(picked(values, life)),
  };
}

export const saveWorld = (store: Store): Promise<boolean> =>
  saveFile(store, "world", WORLD_ENDING, presentation(store));
