// The panel's page for drawing on the planet, and the bar that stays in view while a tool is in hand.
import { shownWhen } from "../controls.js";
import { box, button, drawn, find, folded, make, note, setHidden } from "../dom.js";
import { startFrom } from "../importing.js";
import { cleared, isPart } from "../keys.js";
import { notify, withProgress } from "../messages.js";
import type { Store } from "../store.js";
import { cameraNow } from "../viewpoint.js";
import { count, label } from "../words.js";
import { Brush } from "./brush.js";
import type { Editor } from "./editor.js";
import { followKeys, followPointers } from "./hands.js";
import { toolOptions } from "./options.js";
import { TOOLS } from "./tools.js";

/** The camera's distance, in radii of the planet, below which even the smallest brush fills the view. */
const TOO_CLOSE = 0.04;
/** The width of the heights that carry a planet of version 1 over. */
const CARRIED_PIXELS = 2048;
const OF_THE_LAND = ["terrain", "land", "plates", "continents", "mountains", "erosion"];

const HOW_TO = [
  "Drag on the planet to draw. To turn it meanwhile, drag beside it, hold Space, or use two fingers.",
  "By keyboard: the arrows move the brush, Enter puts it down and lifts it, and [ and ] change its size. " +
    "Escape drops a stroke. Ctrl+Z undoes, and Ctrl+Shift+Z redoes.",
];

function toolButtons(store: Store, brush: Brush): HTMLElement {
  const buttons = TOOLS.map((tool) => {
    const choose = button(label(tool.name), () => brush.take(brush.tool === tool ? null : tool), "tool");
    // The keys that draw belong to the planet.
    choose.addEventListener("click", () => brush.tool && store.element.focus({ preventScroll: true }));
    choose.prepend(drawn("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, drawn("path", { d: tool.icon })));
    Object.assign(choose, { title: tool.hint, ariaPressed: "false" });
    brush.watch(() => Object.assign(choose, { ariaPressed: String(brush.tool === tool) }));
    return choose;
  });
  return box("toolbox", ...buttons);
}

/** They are never disabled, so that the focus stays on one that has done its last. */
function undoButtons(store: Store, editor: Editor): HTMLButtonElement[] {
  const [undo, redo] = [button("Undo", () => editor.undo()), button("Redo", () => editor.redo())];
  store.watch(() => {
    [undo.ariaDisabled, redo.ariaDisabled] = [String(editor.count === 0), String(!editor.canRedo)];
  });
  return [undo, redo];
}

/** A phone's panel is closed to make room for drawing, so undo must be at hand without it. */
function startToolBar(store: Store, editor: Editor, brush: Brush): void {
  const hint = make("span");
  const done = button("Done", () => brush.take(null), "primary");
  const bar = Object.assign(box("glass tools drawing", hint, ...undoButtons(store, editor), done), { hidden: true });
  find("#free").append(bar);
  const showHint = (): void => {
    const isTooClose = (store.element.cameraPose?.distance ?? Infinity) < TOO_CLOSE;
    hint.textContent = isTooClose ? "Zoom out: a stroke would fill this view" : (brush.tool?.hint ?? "");
  };
  store.element.addEventListener("camera-change", () => brush.tool && showHint());
  brush.watch(() => {
    showHint();
    setHidden(bar, !brush.tool);
    store.element.classList.toggle("drawing", Boolean(brush.tool));
  });
}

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

export function editPage(store: Store, editor: Editor, openWorlds: () => unknown): HTMLElement[] {
  const brush = new Brush(store, editor);
  followPointers(store.element, brush);
  followKeys(store.element, brush);
  startToolBar(store, editor, brush);

  const canEdit = (): boolean => store.keys.hasSetting(store.values, "edits");
  const [tally, undoing] = [note(), box("buttons", ...undoButtons(store, editor))];
  const showTally = (): void => {
    const first = `${brush.tool ? "Now drag on the planet" : "Take a tool and draw"}. Climate and rivers follow.`;
    tally.textContent = editor.count > 0 ? `${count(editor.count, "edit")}.` : first;
  };
  store.watch(showTally);
  brush.watch(showTally);
  // The bar has them then.
  brush.watch(() => setHidden(undoing, Boolean(brush.tool)));
  const emptyOcean = (): void => {
    // What is drawn in view then lies in the middle of exported maps.
    startFrom(store, { v: "2", seed: store.get("seed"), land: "0", camera: "0,0" });
    if (store.element.planet && !find("#notice").hasChildNodes()) brush.take(TOOLS[0] ?? null);
  };
  const goOn = button("Go on with this planet", () => goOnInVersion2(store));
  return [
    shownWhen(store, canEdit, box("group", toolButtons(store, brush), ...toolOptions(store, brush), undoing, tally)),
    shownWhen(
      store,
      () => !canEdit(),
      box(
        "group",
        note(
          "This planet is of version 1, which never changes. To draw on it, go on with its coasts and heights in version 2.",
        ),
        shownWhen(store, () => !isPart(store.values), goOn),
      ),
    ),
    box("group starts", button("Start from an empty ocean", emptyOcean), button("My worlds…", openWorlds)),
    shownWhen(store, canEdit, folded("How to draw", ...HOW_TO.map((text) => note(text)))),
  ];
}
