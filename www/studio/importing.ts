// Opening a picture of a map or a world file, by picker or by drop.
import { type OpenedWorld, readImage, readWorld } from "../element/index.js";
import { shownWhen } from "./controls.js";
import { box, button, closeButton, keepFocusOnPage, make, note } from "./dom.js";
import { type Changes, cleared, PICTURE_KEYS } from "./keys.js";
import { type MapHeights, usersOfMaps } from "./maps.js";
import { notify, standingNotice, warn, withProgress } from "./messages.js";
import { reveal } from "./panel.js";
import { heightsOnShow, pictureControls } from "./picture.js";
import type { Store } from "./store.js";

const KEPT = "The map is kept in this browser. A link cannot carry it, but a world file can.";
const NOT_KEPT = "This browser would not store the map, so a reload will lose it: save a world file under Export.";
/** A coast that is blacker than this was guessed, which version 1 does not do. */
const LEAST_PLAIN_SEA_LEVEL = 0.001;
/** What belongs to one map, and must not carry over to the next. */
const OF_ONE_MAP = cleared([...PICTURE_KEYS, "map", "edits", "erosion", "local", "region", "tile", "camera"]);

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
  const ofTheMap = { map, reading: world.heightmap?.outline ? "outline" : null };
  if (world.heightmap) store.maps.remember(store.keys.changed(new Map(), ofTheMap), world.heightmap);
  startFrom(
    store,
    { ...cleared(store.keys.view), ...settings, ...Object.fromEntries(values), ...ofTheMap },
    world.notice,
  );
  if (refusals.length > 0) warn(`Part of this file was left out: ${refusals.join("; ")}.`);
}

/** The maps in the browser's storage, other than the one on show. */
function keptMaps(store: Store, reopen: (key: string) => unknown): HTMLElement {
  const list = box("contents");
  let listedBeside: string | undefined;

  async function update(): Promise<void> {
    const others = (await store.maps.list()).filter(([key]) => key !== store.get("map"));
    const forget = async (key: string): Promise<void> => {
      const user = (await usersOfMaps()).get(key);
      if (user) warn(`"${user}" is drawn on that map. Delete it from My worlds first.`);
      else await store.maps.forget(key).then(update);
    };
    const rows = others.map(([key, { name }]) =>
      box(
        "kept",
        button(name, () => reopen(key), "link"),
        closeButton(`Forget ${name}`, () => forget(key)),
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
  const adjusting = pictureControls(store);

  async function keep(file: File, isWorld: boolean, notice?: string): Promise<string> {
    const { key, isStored } = await store.maps.add(file, isWorld);
    ofThisImport = joined(notice, isStored ? KEPT : NOT_KEPT);
    noticed = null;
    return key;
  }

  /** `keyOf` is called only once the picture has turned out to be one. A drawing takes the page to version 2. */
  async function showPicture(file: Blob, signal: AbortSignal, keyOf: () => Promise<string>): Promise<void> {
    const isNewer = store.keys.hasSetting(store.values, "edits");
    // An empty ocean's `land` would drown a heightmap.
    const land = String(store.keys.row("land").default);
    const heights = await readImage(file, { signal, reading: "auto", land: Number(land) });
    const reading = heights.outline ? "outline" : isNewer ? "auto" : null;
    const changes = { ...OF_ONE_MAP, map: await keyOf(), reading, ...(reading && { v: "2", land, time: null }) };
    const isGuessed = heights.takesLand || (heights.options?.seaLevel ?? 1) < LEAST_PLAIN_SEA_LEVEL;
    if (reading || !isGuessed) store.maps.remember(store.keys.changed(store.values, changes), heights);
    store.change(changes);
  }

  const open = (file: File): Promise<boolean> =>
    withProgress(`Reading ${file.name}`, async ({ signal }) => {
      try {
        if (/\.json$/i.test(file.name) || (await file.slice(0, 64).text()).trim().startsWith("{")) {
          const world = await readWorld(file, { signal });
          showWorld(store, world, world.heightmap ? await keep(file, true, world.notice) : null);
        } else await showPicture(file, signal, () => keep(file, false));
      } catch (error) {
        throw new Error(`${file.name} cannot be opened: ${(error as Error).message}`);
      }
    });

  const reopen = (key: string): Promise<boolean> =>
    withProgress("Reading the map", async ({ signal }) => {
      const map = await store.maps.find(key);
      if (!map) throw new Error("This browser no longer holds that map. Open its file.");
      if (map.isWorld) showWorld(store, await readWorld(map.file, { signal }), key);
      else await showPicture(map.file, signal, async () => key);
    });

  store.watch(() => {
    const heights = heightsOnShow(store);
    if (store.isBusy || heights === noticed) return;
    const isAdjusted = Boolean(noticed?.outline && heights?.outline);
    noticed = heights;
    // A planet's own notice also names hidden settings, which a picture's user has no control for.
    const isPicture = heights !== null && "notice" in heights;
    const notice = heights && joined(isPicture ? heights.notice : store.element.planet?.notice, ofThisImport);
    const adjust = { text: "Adjust", act: () => reveal(adjusting) };
    // What stands says where the world that made way for a picture is kept.
    const before = isPicture && standingNotice();
    if (notice && !isAdjusted) notify(joined(before, notice), isPicture ? adjust : undefined);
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
      "A map that you have drawn or photographed, a heightmap in which black is sea, or a world file. You can also drop it on the page.",
    ),
    button("Open a file…", () => picker.click()),
    picker,
    adjusting,
    shownWhen(
      store,
      hasMap,
      button("Remove the map", () => store.change(OF_ONE_MAP)),
    ),
    keptMaps(store, reopen),
  ];
}
