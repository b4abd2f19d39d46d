// The dialog that asks for a name and a note.
import type { Edit, LatLon, Place } from "../../element/index.js";
import { box, button, make, openDialog } from "../dom.js";
import type { Editor } from "../editing/editor.js";
import { warn } from "../messages.js";
import { nameOf } from "./words.js";

/** As in src/recipe/edits/edit.rs. */
const LONGEST = { name: 100, note: 5000 };
/** The number in the id of the first town that is founded: see src/places/peoples/towns.rs. */
const FIRST_FOUNDED = 100_000;

interface Words {
  name: string;
  note: string;
}

/** `save` gives false if the words are refused, and the dialog then stays. */
function ask(title: string, start: Words, hint: string, save: (words: Words) => boolean): void {
  const name = make("input", {
    type: "text",
    value: start.name,
    placeholder: hint,
    dir: "auto",
    autofocus: true,
    autocomplete: "off",
  });
  const note = make("textarea", { value: start.note, rows: 5, dir: "auto" });
  const submit = (event: Event): void => {
    event.preventDefault();
    const words = { name: name.value.trim(), note: note.value.trim() };
    const long = (["name", "note"] as const).find((field) => [...words[field]].length > LONGEST[field]);
    if (long) {
      warn(`A ${long} may have at most ${LONGEST[long]} characters, and this has ${[...words[long]].length}.`);
      (long === "name" ? name : note).focus();
    } else if (save(words)) dialog.close();
  };
  const buttons = box(
    "buttons",
    button("Cancel", () => dialog.close()),
    make("button", { className: "action primary" }, "Save"),
  );
  const fields = [make("label", {}, "Name", name), make("label", {}, "Note", note)];
  const dialog = openDialog(title, make("form", { className: "naming", onsubmit: submit }, ...fields, buttons));
  // A slip of the mouse beside it must not lose a long note.
  dialog.addEventListener("click", (event) => event.target === dialog && event.stopImmediatePropagation(), true);
  name.select();
}

export function rename(editor: Editor, place: Place): void {
  const start = { name: place.name, note: place.note ?? "" };
  ask(`Edit ${nameOf(place)}`, start, "", ({ name, note }) => {
    if (!name && start.name) {
      warn("Give it a name. To take it off the map, use Hide on its card.");
      return false;
    }
    const edits: Edit[] = [
      ...(name === start.name ? [] : [{ tool: "name", place: place.id, name } as const]),
      ...(note === start.note ? [] : [{ tool: "note", place: place.id, note } as const]),
    ];
    return edits.length === 0 || editor.add(...edits);
  });
}

/** `made` is given the new place's id. */
export function found(editor: Editor, tool: "pin" | "town", at: LatLon, made: (id: string) => void): void {
  const [title, hint] = tool === "pin" ? ["Drop a pin", "Pin"] : ["Found a town", "Leave it empty for a local name"];
  ask(title, { name: "", note: "" }, hint, ({ name, note }) => {
    const id = `${tool}-${editor.countOf(tool) + (tool === "pin" ? 1 : FIRST_FOUNDED)}`;
    const noted: Edit[] = note ? [{ tool: "note", place: id, note }] : [];
    const isTaken =
      tool === "pin" ? editor.add({ tool, at, name: name || hint, note }) : editor.add({ tool, at, name }, ...noted);
    if (isTaken) made(id);
    return isTaken;
  });
}
