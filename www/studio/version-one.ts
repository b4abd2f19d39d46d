// What the page offers for a planet of version 1, which has no history, regions, edits or places.
import { shownWhen } from "./controls.js";
import { box, button, find, note } from "./dom.js";
import { cleared, isPart } from "./keys.js";
import { notify, withProgress } from "./messages.js";
import type { Store } from "./store.js";
import { cameraNow } from "./viewpoint.js";

/** The width of the heights that carry a planet of version 1 over. */
const CARRIED_PIXELS = 2048;
const OF_THE_LAND = ["terrain", "land", "plates", "continents", "mountains", "erosion"];

/** Version 1 cannot change, so its heights become an imported map of version 2. */
function goOnInVersion2(store: Store): Promise<boolean> {
  return withProgress("Carrying the planet over", async ({ signal }) => {
    await store.whenMade(signal);
    const { planet } = store.element;
    const changes = { v: "2", tile: null, camera: cameraNow(store.element) };
    if (!planet || store.values.has("map")) return void store.change(changes);
    const heights = await planet.export("heightmap", { width: CARRIED_PIXELS, signal });
    const { key, isStored } = await store.maps.add(new File([heights], `${store.get("seed")}, version 1.png`), false);
    signal.throwIfAborted();
    store.change({ ...cleared(OF_THE_LAND), ...changes, map: key });
    const kept = isStored ? "To share it, send its world file." : "This browser would not store it: save a world file.";
    notify(`Its coasts and heights are as they were; climate and rivers are version 2's. ${kept}`);
  });
}

/** `wish` starts the sentence that says what to do. */
export function versionOneNote(store: Store, wish: string): HTMLElement {
  const text = `This planet is of version 1, which never changes. ${wish} go on with its coasts and heights in version 2.`;
  const goOn = button("Go on with this planet", () => goOnInVersion2(store));
  const offer = box(
    "group",
    note(text),
    shownWhen(store, () => !isPart(store.values), goOn),
  );
  return shownWhen(store, () => !store.keys.hasSetting(store.values, "edits"), offer);
}

/** `wishes` names what version 1 lacks. */
export function versionTwoOffer(store: Store, wishes: string): HTMLElement[] {
  return [
    note(`${wishes} need version 2. This planet is of version 1; in version 2 the same seed makes another planet.`),
    button("Go to version 2", () => {
      store.change({ v: "2", local: null, tile: null, camera: null });
      find("#pages").scrollTop = 0;
    }),
  ];
}
