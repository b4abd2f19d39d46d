// The Export dialog: the formats, by what they are for.
import { type Appearance, type ExportFormat, type ExportOptions, type SettingInfo, skybox } from "../element/index.js";
import { looseControl } from "./controls.js";
import { box, button, download, make, openDialog } from "./dom.js";
import { notify, withProgress } from "./messages.js";
import type { Store } from "./store.js";

const FROM_THE_VIEW = [
  "layer",
  "surface",
  "month",
  "relief",
  "earth-color",
  "stone-color",
  "snow-color",
  "water-color",
  "ground-noise",
];

/** How the planet looks now, for files that should look the same. */
export const appearance = (store: Store): Partial<Appearance> =>
  Object.fromEntries(FROM_THE_VIEW.map((name) => [name, store.get(name)]));

export function saveFile(
  store: Store,
  format: ExportFormat,
  ending: string,
  options: ExportOptions = {},
): Promise<void> {
  return withProgress("Writing the file", async (watch) => {
    const { planet } = store.element;
    if (!planet) return;
    const { seed, local } = planet.settings;
    const file = await planet.export(format, { ...appearance(store), ...options, ...watch });
    download(seed, (local === null ? "" : `-tile-${local}`) + ending, file);
  });
}

export function startExport(store: Store, opener: HTMLElement): void {
  const { element } = store;
  const option = (name: string, start: string | number, accepts: SettingInfo["accepts"], unit: string, help: string) =>
    looseControl({ name, default: start, accepts, unit, help });
  const choice = (name: string, start: string, choices: string[], help: string) =>
    option(name, start, { type: "choice", choices }, "", help);
  const width = choice(
    "width",
    "4096",
    ["1024", "2048", "4096", "8192", "16384"],
    "Pixels across a map or a heightmap.",
  );
  const projection = choice(
    "projection",
    "equirectangular",
    ["equirectangular", "equal-earth", "mercator"],
    "The map's projection.",
  );
  const shading = choice("shading", "on", ["on", "off"], "Shades the relief.");
  const legend = choice("legend", "off", ["on", "off"], "Adds a legend to either map.");
  const across = option(
    "across",
    24,
    { type: "whole", min: 3, max: 200 },
    "tiles",
    "The width of the region around the selected tile.",
  );

  const sized = (): ExportOptions => ({ width: Number(width.value) });
  const map = (): ExportOptions => ({
    ...sized(),
    projection: projection.value as Appearance["projection"],
    shading: shading.value === "on",
    legend: legend.value === "on",
  });
  const region = (): ExportOptions => {
    const { lat = 0, lon = 0 } = element.cameraPose ?? {};
    return {
      tile: element.selectedTile ?? element.planet?.tileAt(lat, lon),
      across: Number(across.value),
      shading: shading.value === "on",
    };
  };
  const screenshot = (): Promise<void> =>
    withProgress("Drawing", async () => download(store.get("seed"), "-view.png", await element.toBlob()));
  const sky = (): Promise<void> =>
    withProgress("Drawing the sky", async ({ signal }) => {
      const faces = await skybox();
      signal.throwIfAborted();
      for (const [name, face] of Object.entries(faces)) download("sky", `-${name}.png`, face as BlobPart);
    });
  const raw = (): Promise<void> => {
    const heights = element.planet?.layer("elevation") ?? Float32Array.of(0);
    const [low, high] = [Math.min, Math.max].map((pick) => heights.reduce((a, b) => pick(a, b)).toFixed(1));
    notify(`In the R16 file, 0 is ${low} m and 65535 is ${high} m.`);
    return saveFile(store, "r16", ".r16", sized());
  };

  opener.addEventListener("click", () => {
    if (store.get("projection") !== "globe") projection.set(store.get("projection"));
    const offer = (title: string, purpose: string, save: () => unknown): HTMLElement => {
      const choose = (): void => {
        dialog.close();
        save();
      };
      const offered = button("", choose, "format");
      offered.append(make("b", {}, title), make("span", {}, purpose));
      return offered;
    };
    const file =
      (format: ExportFormat, ending: string, options = (): ExportOptions => ({})) =>
      () =>
        saveFile(store, format, ending, options());
    const group = (title: string, ...parts: HTMLElement[]): HTMLElement =>
      make("section", {}, make("h3", {}, title), box("formats", ...parts));
    const dialog = openDialog(
      "Export",
      group(
        "To keep",
        offer("Screenshot", "This view, as a PNG", screenshot),
        offer("World file", "Opens here again, with any imported map", file("world", ".world.json")),
      ),
      group(
        "For print",
        box(
          "options",
          offer("World map", "This layer, as a PNG", file("png", "-map.png", map)),
          width.element,
          projection.element,
        ),
        box(
          "options",
          offer("Region to print", "Numbered tiles, as SVG", file("svg", "-region.svg", region)),
          across.element,
        ),
        legend.element,
        shading.element,
      ),
      group(
        "For map tools",
        offer("Tile polygons", "GeoJSON", file("geojson", ".geojson")),
        offer("River lines", "GeoJSON", file("rivers", "-rivers.geojson")),
      ),
      group(
        "For games and programs",
        offer("3D model", "GLB with land, water and props", file("glb", ".glb")),
        offer("Skybox", "The night sky, as six PNGs", sky),
        offer("Heightmap", "16-bit PNG, at the width above", file("heightmap", "-height.png", sized)),
        offer("Raw heights", "R16, for terrain editors", raw),
        offer("Tiles as JSON", "Every field, with corners and neighbours", file("json", "-tiles.json")),
        offer("Tiles as CSV", "A row for each", file("csv", ".csv")),
      ),
    );
  });
}
