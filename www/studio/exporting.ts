// The Export dialog: the formats, by what they are for.
import { type Appearance, type ExportFormat, type ExportOptions, type SettingInfo, skybox } from "../element/index.js";
import { looseControl } from "./controls.js";
import { box, button, download, make, openDialog } from "./dom.js";
import { warn, withProgress } from "./messages.js";
import { openAtlas } from "./places/atlas.js";
import { type Directory, hasPlaces } from "./places/directory.js";
import { printSvg } from "./printing.js";
import { appearance, fileNameOf, presentation, saveFile, saveWorld } from "./saving.js";
import type { Store } from "./store.js";

/** Terrain editors take squares of 2ⁿ + 1. */
const SQUARES = [513, 1025, 2049, 4097].map((side) => `${side} × ${side}`);
const WIDTHS = [1024, 2048, 4096, 8192, 16_384];

/** The game has tiles of its own size, so it takes only the seed, the version and the theme. */
const gameLink = (store: Store): URLSearchParams =>
  new URLSearchParams({ v: store.get("v"), seed: store.get("seed"), theme: store.get("theme") });

export function startExport(store: Store, directory: Directory, opener: HTMLElement): void {
  const { element } = store;
  const option = (name: string, start: string | number, accepts: SettingInfo["accepts"], unit: string, help: string) =>
    looseControl({ name, default: start, accepts, unit, help }, () => warn(""));
  const choice = (name: string, start: string, choices: string[], help: string) =>
    option(name, start, { type: "choice", choices }, "", help);
  const width = choice("width", "4096", WIDTHS.map(String), "Pixels across the map.");
  const projection = choice(
    "projection",
    "equirectangular",
    ["equirectangular", "equal-earth", "mercator", "robinson", "mollweide", "azimuthal"],
    "The map's projection.",
  );
  const shading = choice("shading", "on", ["on", "off"], "Shades the relief.");
  const legend = choice("legend", "off", ["on", "off"], "Adds a legend to either map.");
  const across = option(
    "across",
    24,
    { type: "whole", min: 3, max: 200 },
    "tiles",
    "The width of the part around the selected tile.",
  );

  const meridian = option(
    "meridian",
    0,
    { type: "number", min: -180, max: 180 },
    "°",
    "The longitude in the middle of a map or of heights.",
  );
  const sizeHelp = "Of a heightmap or raw heights. Unity and Unreal want a square.";
  const planetSize = choice(
    "size",
    "4096 × 2048",
    [...WIDTHS.map((wide) => `${wide} × ${wide / 2}`), ...SQUARES],
    sizeHelp,
  );
  const localSize = choice("size", "1025 × 1025", SQUARES, sizeHelp);

  const globeWidth = choice(
    "globe-width",
    "512",
    ["48", "128", "256", "512", "1024"],
    "Pixels across the globe's picture.",
  );
  const instancing = choice(
    "instancing",
    "off",
    ["on", "off"],
    "One node for each kind of tree, where the engine allows it.",
  );
  const chunks = option(
    "chunks",
    1,
    { type: "whole", min: 1, max: 200 },
    "",
    "Pieces of land that an engine can cull.",
  );

  const paper = choice("paper", "a4", ["a4", "a3", "letter"], "The size of the sheet.");
  const ink = choice("ink", "color", ["color", "black"], "Black and white is made for a laser printer.");
  const hexPixels = option(
    "hex-pixels",
    100,
    { type: "whole", min: 4, max: 512 },
    "px",
    "From the top of a hex to its bottom. Give your virtual tabletop the same number.",
  );
  const sheet = (): ExportOptions => ({
    ...appearance(store),
    paper: paper.value as ExportOptions["paper"],
    ink: ink.value as ExportOptions["ink"],
  });
  const tabletop = (): ExportOptions => ({ ...printed(), legend: false, hexPixels: Number(hexPixels.value) });

  const isRegion = (): boolean => Boolean(element.planet?.settings.region);
  const isLocal = (): boolean => isRegion() || typeof element.planet?.settings.local === "number";
  const size = (): typeof planetSize => (isLocal() ? localSize : planetSize);
  /** A local map is drawn whole, and is flat already. */
  const ofWholePlanet = (...controls: HTMLElement[]): HTMLElement[] => (isLocal() ? [] : controls);
  const printed = (): ExportOptions => ({
    ...appearance(store),
    shading: shading.value === "on",
    legend: legend.value === "on",
  });
  const map = (): ExportOptions => ({
    ...printed(),
    surface: store.get("surface") as Appearance["surface"],
    width: Number(width.value),
    ...(!isLocal() && { projection: projection.value as Appearance["projection"], meridian: Number(meridian.value) }),
    ...(!isLocal() && projection.value === "azimuthal" && { lat: element.cameraPose?.lat }),
  });
  const region = (): ExportOptions => {
    const { lat = 0, lon = 0 } = element.cameraPose ?? {};
    const around = { tile: element.selectedTile ?? element.planet?.tileAt(lat, lon), across: Number(across.value) };
    return { ...printed(), ...(!isLocal() && around) };
  };
  const heights = (): ExportOptions => {
    const [wide, high] = size().value.split("×").map(Number);
    return { width: wide, height: high, ...(!isLocal() && { meridian: Number(meridian.value) }) };
  };
  const globe = (): ExportOptions => {
    const { lat, lon } = element.cameraPose ?? {};
    const sky = { hour: element.localHour ?? undefined, clouds: store.get("clouds") === "on" };
    const surface = store.get("surface") as Appearance["surface"];
    return { ...appearance(store), ...sky, surface, lat, lon, width: Number(globeWidth.value) };
  };
  const model = (): ExportOptions => ({
    ...appearance(store),
    instancing: instancing.value === "on",
    chunks: Number(chunks.value),
  });
  const screenshot = (): Promise<boolean> =>
    withProgress("Drawing", async () => download(fileNameOf(store, "-view.png"), await element.toBlob()));
  const sky = (): Promise<boolean> =>
    withProgress("Drawing the sky", async ({ signal }) => {
      const faces = await skybox();
      signal.throwIfAborted();
      for (const [name, face] of Object.entries(faces)) download(`sky-${name}.png`, face as BlobPart);
    });

  opener.addEventListener("click", () => {
    if (store.get("projection") !== "globe") projection.set(store.get("projection"));
    if (store.get("projection") === "azimuthal") meridian.set(String(Math.round(element.cameraPose?.lon ?? 0)));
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
    const forTheTable = (): HTMLElement =>
      group(
        "For the table",
        offer("Print the sheet", "Numbered hexes, each with its symbol", () =>
          saveFile(store, "svg", "-sheet.svg", sheet(), (_, svg) => printSvg(svg)),
        ),
        offer("Hex-crawl sheet", "The same, as SVG", () =>
          saveFile(store, "svg", `-${paper.value}-${ink.value}.svg`, sheet()),
        ),
        paper.element,
        ink.element,
        box(
          "options",
          offer("Virtual tabletop map", "A PNG that lines up with a hex grid", () =>
            saveFile(store, "png", `-${hexPixels.value}px.png`, tabletop()),
          ),
          hexPixels.element,
          shading.element,
        ),
        box("options", offer("Key", "CSV with a row for each hex, and room for notes", file("key", "-key.csv"))),
      );
    const forPrint = (): HTMLElement =>
      group(
        "For print",
        box(
          "options",
          offer("World map", "This layer, as a PNG", file("png", "-map.png", map)),
          width.element,
          ...ofWholePlanet(projection.element, meridian.element),
        ),
        box(
          "options",
          offer("Region to print", "Numbered tiles, as SVG", file("svg", "-region.svg", region)),
          ...ofWholePlanet(across.element),
        ),
        legend.element,
        shading.element,
      );
    const withNames = (): HTMLElement =>
      group(
        "With names",
        offer("Atlas…", "A map to frame, as SVG or PNG", () => openAtlas(store, directory)),
        offer("Gazetteer", "CSV with a row for each place", file("gazetteer", "-gazetteer.csv")),
      );
    const terrain = offer(
      "Terrain for an engine",
      "A ZIP of heights, their size in metres, and masks",
      file("terrain", "-terrain.zip", heights),
    );
    const dialog = openDialog(
      "Export",
      ...(isRegion() ? [forTheTable()] : []),
      ...(hasPlaces(store) ? [withNames()] : []),
      group(
        "To keep",
        offer("Screenshot", "This view, as a PNG", screenshot),
        offer("World file", "Opens here again, with this view and any imported map", () => saveWorld(store)),
        ...ofWholePlanet(
          box(
            "options",
            offer("Globe", "An avatar or a poster, on transparency", file("globe", "-globe.png", globe)),
            globeWidth.element,
          ),
        ),
      ),
      ...(isRegion() ? [] : [forPrint()]),
      group(
        "For map tools",
        offer("Tile polygons", "GeoJSON", file("geojson", ".geojson")),
        offer("River lines", "GeoJSON", file("rivers", "-rivers.geojson")),
        ...(hasPlaces(store)
          ? [offer("Places", "GeoJSON, with borders and roads", file("places", "-places.geojson"))]
          : []),
      ),
      group(
        "For games and programs",
        box(
          "options",
          offer("3D model", "GLB with land, water and props", file("glb", ".glb", model)),
          instancing.element,
          chunks.element,
        ),
        box(
          "options",
          offer("Heightmap", "16-bit PNG, north row first", file("heightmap", "-height.png", heights)),
          size().element,
        ),
        box(
          "options",
          offer("Raw heights", "R16: 16-bit, little-endian, north row first", file("r16", ".r16", heights)),
          ...(isRegion() ? [terrain] : []),
        ),
        offer(
          "Tiles as JSON",
          "Every field, with corners and neighbours",
          file("json", "-tiles.json", () => presentation(store)),
        ),
        offer("Tiles as CSV", "A row for each", file("csv", ".csv")),
        offer("Skybox", "The night sky, as six PNGs", sky),
        offer("A sample game", "Opens Landfall, made with three.js", () => open(`game/#${gameLink(store)}`)),
      ),
    );
  });
}
