// Opening a picture of a map or a world file, by picker or by drop.
import { type ImageOptions, type OpenedWorld, readImage, readWorld } from "../element/index.js";
import { controlFor, shownWhen } from "./controls.js";
import { box, button, closeButton, keepFocusOnPage, make, note } from "./dom.js";
import { type Changes, cleared, PICTURE_KEYS } from "./keys.js";
import type { MapHeights } from "./maps.js";
import { notify, warn, withProgress } from "./messages.js";
import { reveal } from "./panel.js";
import type { Store } from "./store.js";

const KEPT = "The map is kept in this browser. A link cannot carry it, but a world file can.";
const NOT_KEPT = "This browser would not store the map, so a reload will lose it: save a world file under Export.";
/** What belongs to one map, and must not carry over to the next. */
const OF_ONE_MAP = cleared([...PICTURE_KEYS, "map", "erosion", "local", "region", "tile", "camera"]);

const heightsOnShow = ({ element }: Store): MapHeights | null => element.heightmap;
const joined = (...notices: (string | null | undefined | false)[]): string => notices.filter(Boolean).join(" ");

/** Starts afresh from some values. If that takes an imported map away, says so, and offers it back. */
export function startFrom(store: Store, values: Changes, notice?: string): void {
  const { keys, values: before } = store;
  store.change({ ...cleared([...keys.planet, ...keys.life, "camera", "tile"]), ...values });
  if (!before.has("map") || store.values.has("map")) return void (notice && notify(notice));
  notify(joined(notice, 'Your imported map has made way. It is kept under "Your own map".'), {
    text: "Undo",
    act: () => store.change({ ...cleared(keys.all), ...Object.fromEntries(before) }),
  });
}

function showWorld(store: Store, world: OpenedWorld, map: string | null): void {
  const { values, refusals } = store.keys.read(Object.entries({ ...world.view, ...world.life }));
  const settings = store.keys.ofSettings(world.settings);
  startFrom(store, { ...cleared(store.keys.view), ...settings, ...Object.fromEntries(values), map }, world.notice);
  if (refusals.length > 0) warn(`Part of this file was left out: ${refusals.join("; ")}.`);
}

/** The sliders show what is in use, which is the file's own until one is moved. */
function pictureControls(store: Store): HTMLElement[] {
  const inUse = (): Required<ImageOptions> | undefined => heightsOnShow(store)?.options;
  const sliders = PICTURE_KEYS.map((name) => {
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

/** The maps in the browser's storage, other than the one on show. */
function keptMaps(store: Store, reopen: (key: string) => unknown): HTMLElement {
  const list = box("contents");
  let listedBeside: string | undefined;

  async function update(): Promise<void> {
    const others = (await store.maps.list()).filter(([key]) => key !== store.get("map"));
    const rows = others.map(([key, { name }]) =>
      box(
        "kept",
        button(name, () => reopen(key), "link"),
        closeButton(`Forget ${name}`, () => store.maps.forget(key).then(update)),
      ),
    );
    keepFocusOnPage(list);
    list.replaceChildren(...(rows.length > 0 ? [note("Kept in this browser:"), ...rows] : []));
  }

  store.watch(() => {
    if (store.get("map") !== listedBeside) void update();
    listedBeside = store.get("map");
  });
  return list;
}

export function importControls(store: Store): HTMLElement[] {
  /** What to add to the notice of the map that has just been opened. */
  let ofThisImport: string | null = null;
  let noticed: MapHeights | null = null;
  const sliders = pictureControls(store);

  async function keep(file: File, isWorld: boolean, heights: MapHeights, notice?: string): Promise<string> {
    const { key, isStored } = await store.maps.add(file, isWorld, heights);
    ofThisImport = joined(notice, isStored ? KEPT : NOT_KEPT);
    noticed = null;
    return key;
  }

  const open = (file: File): Promise<boolean> =>
    withProgress(`Reading ${file.name}`, async ({ signal }) => {
      try {
        if (/\.json$/i.test(file.name) || (await file.slice(0, 64).text()).trim().startsWith("{")) {
          const world = await readWorld(file, { signal });
          showWorld(store, world, world.heightmap ? await keep(file, true, world.heightmap, world.notice) : null);
        } else {
          store.change({ ...OF_ONE_MAP, map: await keep(file, false, await readImage(file, { signal })) });
        }
      } catch (error) {
        throw new Error(`${file.name} cannot be opened: ${(error as Error).message}`);
      }
    });

  const reopen = (key: string): Promise<boolean> =>
    withProgress("Reading the map", async ({ signal }) => {
      const map = await store.maps.find(key);
      if (map?.isWorld) showWorld(store, await readWorld(map.file, { signal }), key);
      else store.change({ ...OF_ONE_MAP, map: key });
    });

  store.watch(() => {
    const heights = heightsOnShow(store);
    if (store.isBusy || heights === noticed) return;
    noticed = heights;
    // A planet's own notice also names hidden settings, which a picture's user has no control for.
    const notice = heights && joined(heights.options ? heights.notice : store.element.planet?.notice, ofThisImport);
    const adjust = { text: "Adjust", act: () => reveal(sliders[0] as HTMLElement) };
    if (notice) notify(notice, heights?.options && adjust);
    ofThisImport = null;
  });

  const picker = make("input", { type: "file", accept: "image/*,.tif,.tiff,.json", hidden: true });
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

  const hasMap = (): boolean => store.values.has("map");
  return [
    note(
      "A world file, or a PNG, TIFF, JPEG or WebP of heights in which black is sea. You can also drop it on the page.",
    ),
    button("Open a file…", () => picker.click()),
    picker,
    shownWhen(store, () => hasMap() && Boolean(heightsOnShow(store)?.options), ...sliders),
    shownWhen(
      store,
      hasMap,
      button("Remove the map", () => store.change(OF_ONE_MAP)),
    ),
    keptMaps(store, reopen),
  ];
}
