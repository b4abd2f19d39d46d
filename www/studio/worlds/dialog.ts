// "My worlds": the saved worlds, to open, rename, copy and delete.
import { box, button, make, note, openDialog } from "../dom.js";
import { warn } from "../messages.js";
import { count } from "../words.js";
import type { Keeper } from "./keeper.js";
import { addWorld, changeWorld, deleteWorld, findWorld, listWorlds, restoreWorld, type SavedWorld } from "./shelf.js";

const LONGEST_NAME = 80;
const EMPTY = "Nothing yet. A world is saved here from its first stroke.";
const WHERE = "They are kept in this browser only. To keep one for good, save its world file under Export.";

export async function showWorlds(keeper: Keeper): Promise<void> {
  const list = make("ul", { className: "worlds" });
  const dialog = openDialog("My worlds", list, note(WHERE));
  /** Those that were deleted here can be brought back until the dialog closes. */
  const deleted = new Map<string, SavedWorld>();

  /** Does something to the storage, and then shows what that holds. The focus goes to a button of that name. */
  async function attempt(work: () => Promise<unknown>, focus?: string): Promise<void> {
    try {
      warn("");
      await work();
      const worlds = [...(await listWorlds()), ...deleted.values()].sort((a, b) => b.changedAt - a.changedAt);
      const rows = worlds.map((world) => (deleted.has(world.id) ? deletedRow(world) : row(world)));
      list.replaceChildren(...(rows.length > 0 ? rows : [make("li", {}, note(EMPTY))]));
      [...list.querySelectorAll("button")].find((each) => each.ariaLabel === focus)?.focus();
    } catch (error) {
      warn(`The browser's storage refused that: ${(error as Error).message || (error as Error).name}`);
    }
  }

  const action = (text: string, { name }: SavedWorld, act: () => unknown): HTMLButtonElement =>
    Object.assign(button(text, act), { ariaLabel: `${text} ${name}` });

  function nameField(world: SavedWorld, renamed: () => void): HTMLInputElement {
    const field = make("input", { type: "text", value: world.name, maxLength: LONGEST_NAME, ariaLabel: "Name" });
    field.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") field.value = world.name;
    });
    field.addEventListener("change", () => {
      field.value = world.name = field.value.trim() || world.name;
      renamed();
      changeWorld(world.id, () => ({ name: world.name })).catch(() => warn("The browser would not store the name."));
    });
    return field;
  }

  function row(world: SavedWorld): HTMLLIElement {
    // Another tab may have drawn on it since it was listed.
    const latest = async (): Promise<SavedWorld> => (await findWorld(world.id)) ?? world;
    const open = async (): Promise<void> => {
      dialog.close();
      keeper.open(await latest());
    };
    const copy = async (): Promise<unknown> => addWorld({ ...(await latest()), name: `${world.name} (copy)` });
    const remove = async (): Promise<void> => {
      deleted.set(world.id, await latest());
      await deleteWorld(world.id);
    };
    const buttons = [
      action("Open", world, open),
      action("Copy", world, () => attempt(copy, `Copy ${world.name}`)),
      action("Delete", world, () => attempt(remove, `Bring back ${world.name}`)),
    ];
    const renamed = (): void => {
      for (const each of buttons) each.ariaLabel = `${each.textContent} ${world.name}`;
    };
    const picture = make("img", { alt: "", width: 120, height: 60, onclick: open });
    if (world.thumbnail) {
      picture.src = URL.createObjectURL(new Blob([world.thumbnail], { type: "image/png" }));
      picture.onload = () => URL.revokeObjectURL(picture.src);
    }
    const when = new Date(world.changedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const about = [count(world.editCount, "edit"), when, ...(world.id === keeper.openId ? ["open now"] : [])];
    return make(
      "li",
      {},
      picture,
      box("about", nameField(world, renamed), note(about.join(" · "))),
      box("buttons", ...buttons),
    );
  }

  function deletedRow(world: SavedWorld): HTMLLIElement {
    const restore = async (): Promise<void> => {
      await restoreWorld(world);
      deleted.delete(world.id);
    };
    const bringBack = action("Bring back", world, () => attempt(restore, `Open ${world.name}`));
    return make("li", { className: "deleted" }, note(`"${world.name}" is deleted.`), bringBack);
  }

  await attempt(() => keeper.flushed());
}
