// The controls for how an imported picture is read and where it lies.
import type { ImageOptions } from "../element/index.js";
import { control, controlFor, shownWhen } from "./controls.js";
import { ARROWS, box, button, folded, make, note } from "./dom.js";
import { cleared, HEIGHT_KEYS, PLACE_KEYS } from "./keys.js";
import type { MapHeights } from "./maps.js";
import type { Store } from "./store.js";

/** Each adds to the address, and a few say all that can be said. */
const MOST_SEA_POINTS = 12;
const KEY_SHARE = 0.04;

export const heightsOnShow = ({ element }: Store): MapHeights | null => element.heightmap;

/** The sliders show what is in use, which is the file's own until one is moved. */
function heightControls(store: Store): HTMLElement[] {
  const inUse = (): Required<ImageOptions> | undefined => heightsOnShow(store)?.options;
  const sliders = HEIGHT_KEYS.map((name) => {
    const [element, show] = controlFor(store, name);
    store.watch(() => {
      const own = inUse()?.[name === "sea-level" ? "seaLevel" : (name as keyof ImageOptions)] ?? 0;
      show(Number(store.values.get(name) ?? own).toFixed(name === "sea-level" ? 3 : 1), !store.values.has(name));
    });
    return element;
  });
  const coastAtZero = (): void => {
    const [lowest = 0, highest = 0] = [inUse()?.lowest, inUse()?.highest];
    store.change({ "sea-level": Math.min(Math.max(-lowest / (highest - lowest) || 0, 0), 1).toFixed(8) });
  };
  return [...sliders, button("Put the coast at 0 m", coastAtZero)];
}

/** The picture with its land and sea tinted. A click on it, or the arrows and Enter, says where the sea is. */
function readingPreview(store: Store): HTMLElement {
  const [canvas, cross] = [make("canvas"), make("span", { className: "cross" })];
  const name = "How the picture was read. Choose a point that is sea, with the arrows and Enter.";
  const target = make("button", { type: "button", className: "reading", ariaLabel: name }, canvas, cross);
  let [shown, cursor]: [MapHeights["preview"], number[]] = [undefined, [0.5, 0.5]];

  target.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    cursor = cursor.map((share, axis) => Math.min(Math.max(share + KEY_SHARE * (way[axis] ?? 0), 0.01), 0.99));
    Object.assign(cross.style, { left: `${100 * (cursor[0] ?? 0)}%`, top: `${100 * (cursor[1] ?? 0)}%` });
  });
  target.addEventListener("click", ({ detail, clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A key's click has no detail.
    const point = detail === 0 ? cursor : [(clientX - left) / width, (clientY - top) / height];
    const before = store.values.get("sea-at")?.split(",") ?? [];
    const shares = [...before, ...point.map((share) => Math.min(Math.max(share, 0), 1).toFixed(3))];
    store.change({ "sea-at": shares.slice(-2 * MOST_SEA_POINTS).join(), invert: null, "sea-level": null });
  });
  store.watch(() => {
    const preview = heightsOnShow(store)?.preview;
    if (!preview || preview === shown) return;
    shown = preview;
    const pixels = new ImageData(preview.rgba, preview.width);
    Object.assign(canvas, { width: pixels.width, height: pixels.height }).getContext("2d")?.putImageData(pixels, 0, 0);
  });
  return target;
}

function readingControls(store: Store): HTMLElement[] {
  const help = "Whether brightness is height, or only the coasts are taken and the land is generated.";
  const accepts = { type: "choice" as const, choices: ["heights", "outline"] };
  const [choice, show] = control({ name: "reading", default: "heights", accepts, unit: "", help }, (reading) =>
    store.change({ reading: reading === "outline" ? reading : null, "sea-at": null, erosion: null }),
  );
  store.watch(() => show(store.get("reading") === "outline" ? "outline" : "heights", true));
  const swap = (): unknown => store.change({ invert: store.values.has("invert") ? null : "on" });
  const isCorrected = (): boolean => store.values.has("sea-at") || store.values.has("invert");
  return [
    shownWhen(
      store,
      () => Boolean(heightsOnShow(store)?.preview),
      readingPreview(store),
      note("What was read as land is tinted green, and sea blue. If that is wrong, click on the sea."),
    ),
    box(
      "buttons",
      button("Swap land and sea", swap),
      shownWhen(
        store,
        isCorrected,
        button("Reset", () => store.change(cleared(["sea-at", "invert"]))),
      ),
    ),
    choice,
  ];
}

function placeControls(store: Store): HTMLElement {
  const isPlaced = (): boolean => PLACE_KEYS.some((name) => store.values.has(name));
  const sliders = PLACE_KEYS.map((name) => {
    const [element, show] = controlFor(store, name);
    store.watch(() => show(store.values.get(name) ?? String(store.keys.row(name).default), !store.values.has(name)));
    return element;
  });
  const placeHere = (): void => {
    const { lat = 0, lon = 0 } = store.element.cameraPose ?? {};
    store.change({ "map-lat": lat.toFixed(0), "map-lon": lon.toFixed(0) });
  };
  const spread = button("Spread it over the globe", () => store.change(cleared(PLACE_KEYS)));
  const details = folded(
    "Place it on the globe",
    note("For a map of one continent."),
    shownWhen(
      store,
      () => store.values.has("edits"),
      note("Your strokes will stay where they are on the globe, and not move with the map. Back undoes a placing."),
    ),
    button("Put it where I am looking", placeHere),
    shownWhen(store, isPlaced, ...sliders, spread),
  );
  details.className = "inner";
  return details;
}

/** A world file's map has none. */
export function pictureControls(store: Store): HTMLElement {
  const isPicture = (): boolean => store.values.has("map") && "notice" in (heightsOnShow(store) ?? {});
  return shownWhen(
    store,
    isPicture,
    shownWhen(store, () => store.keys.hasSetting(store.values, "edits"), ...readingControls(store)),
    shownWhen(store, () => Boolean(heightsOnShow(store)?.options), ...heightControls(store)),
    placeControls(store),
  );
}
