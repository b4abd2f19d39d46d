// The panel's page for drawing on the planet, and the bar that stays in view while a tool is in hand.
import { shownWhen } from "../controls.js";
import { box, button, find, folded, make, note, setHidden } from "../dom.js";
import { startFrom } from "../importing.js";
import type { Store } from "../store.js";
import { inWords } from "../timeline.js";
import { versionOneNote } from "../version-one.js";
import { count } from "../words.js";
import type { Brush } from "./brush.js";
import type { Editor } from "./editor.js";
import { followKeys, followPointers } from "./hands.js";
import { toolbox } from "./toolbox.js";
import { TOOLS } from "./tools.js";

/** The camera's distance, in radii of the planet, below which even the smallest brush fills the view. */
const TOO_CLOSE = 0.04;

const HOW_TO = [
  "Drag on the planet to draw. To turn it meanwhile, drag beside it, hold Space, or use two fingers.",
  "By keyboard: the arrows move the brush, Enter puts it down and lifts it, and [ and ] change its size. " +
    "Escape drops a stroke. Ctrl+Z undoes, and Ctrl+Shift+Z redoes.",
];

/** They are never disabled, so that the focus stays on one that has done its last. */
function undoAndRedo(store: Store, editor: Editor): HTMLButtonElement[] {
  const [undo, redo] = [button("Undo", () => editor.undo()), button("Redo", () => editor.redo())];
  store.watch(() => {
    [undo.ariaDisabled, redo.ariaDisabled] = [String(editor.count === 0), String(!editor.canRedo)];
  });
  return [undo, redo];
}

export function undoButtons(store: Store, editor: Editor, brush: Brush): HTMLElement {
  const buttons = box("buttons", ...undoAndRedo(store, editor));
  // The bar has them then.
  brush.watch(() => setHidden(buttons, Boolean(brush.tool)));
  return buttons;
}

/** A phone's panel is closed to make room for drawing, so undo must be at hand without it. */
function startToolBar(store: Store, editor: Editor, brush: Brush): void {
  const hint = make("span");
  const done = button("Done", () => brush.take(null), "primary");
  const bar = Object.assign(box("glass tools drawing", hint, ...undoAndRedo(store, editor), done), { hidden: true });
  find("#free").append(bar);
  const showHint = (): void => {
    const isTooClose = (store.element.cameraPose?.distance ?? Infinity) < TOO_CLOSE && !brush.tool?.isPoint;
    hint.textContent = isTooClose ? "Zoom out: a stroke would fill this view" : (brush.tool?.hint ?? "");
    // This bar takes the timeline's place.
    if (store.values.has("time")) hint.append(`, ${inWords(Number(store.get("time")))}`);
  };
  store.element.addEventListener("camera-change", () => brush.tool && showHint());
  brush.watch(() => {
    showHint();
    setHidden(bar, !brush.tool);
    store.element.classList.toggle("drawing", Boolean(brush.tool));
  });
}

export function editPage(
  store: Store,
  editor: Editor,
  brush: Brush,
  options: HTMLElement,
  openWorlds: () => unknown,
): HTMLElement[] {
  followPointers(store.element, brush);
  followKeys(store.element, brush);
  startToolBar(store, editor, brush);

  const canEdit = (): boolean => store.keys.hasSetting(store.values, "edits");
  const tally = note();
  const showTally = (): void => {
    const first = `${brush.tool ? "Now drag on the planet" : "Take a tool and draw"}. Climate and rivers follow.`;
    tally.textContent = editor.count > 0 ? `${count(editor.count, "edit")}.` : first;
  };
  store.watch(showTally);
  brush.watch(showTally);
  const emptyOcean = (): void => {
    // What is drawn in view then lies in the middle of exported maps.
    startFrom(store, { seed: store.get("seed"), land: "0", camera: "0,0" });
    if (store.element.planet && !find("#notice").hasChildNodes()) brush.take(TOOLS[0] ?? null);
  };
  return [
    shownWhen(
      store,
      canEdit,
      box("group", toolbox(store, brush, TOOLS, options), options, undoButtons(store, editor, brush), tally),
    ),
    versionOneNote(store, "To draw on it,"),
    box("group starts", button("Start from an empty ocean", emptyOcean), button("My worlds…", openWorlds)),
    shownWhen(store, canEdit, folded("How to draw", ...HOW_TO.map((text) => note(text)))),
  ];
}
