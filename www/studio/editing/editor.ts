// The list of edits, with undo and redo. The store holds those that are in force, and this those that were undone.
import type { Edit } from "../../element/index.js";
import { find, isTyping } from "../dom.js";
import { notify, warn } from "../messages.js";
import type { Store } from "../store.js";

/** A new edit, or an undo or a redo. */
type Cause = "adding" | "retracing";

export class Editor {
  readonly #store: Store;
  /** Those in force, and then those that Redo would bring back. */
  #trail: Edit[] = [];
  #count = 0;
  /** The text of those in force, and the ground that they are drawn on. */
  #seen = { edits: "", ground: "" };
  /** The list that is on its way into the store, and why. */
  #putting: { edits: Edit[]; cause: Cause } | null = null;
  /** Those that were made in one step with the one before, and are undone with it. */
  readonly #joined = new WeakSet<Edit>();

  constructor(store: Store) {
    this.#store = store;
    store.watch(() => this.#follow());
    addEventListener("keydown", (event) => this.#press(event));
  }

  get count(): number {
    return this.#count;
  }

  get canRedo(): boolean {
    return this.#count < this.#trail.length;
  }

  /** The cause of the change that the store is telling of, or null if this did not make it. */
  get cause(): Cause | null {
    return this.#putting?.cause ?? null;
  }

  countOf(tool: Edit["tool"]): number {
    return this.#trail.slice(0, this.#count).filter((edit) => edit.tool === tool).length;
  }

  /** False if they are refused. */
  add(...edits: Edit[]): boolean {
    const time = Number(this.#store.get("time"));
    const timed = edits.map((edit) => ({ ...edit, time }));
    for (const edit of timed.slice(1)) this.#joined.add(edit);
    return this.#put([...this.#trail.slice(0, this.#count), ...timed], "adding");
  }

  undo(): void {
    if (this.#count > 0) this.#step(-1);
  }

  redo(): void {
    if (this.canRedo) this.#step(1);
  }

  #step(way: number): void {
    let count = this.#count + way;
    while (this.#joined.has(this.#trail[count] as Edit)) count += way;
    this.#put(this.#trail.slice(0, count), "retracing");
  }

  #put(edits: Edit[], cause: Cause): boolean {
    this.#putting = { edits, cause };
    try {
      return this.#store.change({ edits: this.#store.keys.reader.packEdits(edits) });
    } catch (error) {
      warn(`That was not drawn: ${(error as Error).message}.`);
      return false;
    } finally {
      this.#putting = null;
    }
  }

  /** Back, Forward and Cancel move along the trail just as undo and redo do. Any other list starts a new one. */
  #follow(): void {
    const [store, { reader }] = [this.#store, this.#store.keys];
    const now = { edits: store.get("edits"), ground: `${store.get("seed")} ${store.get("map")}` };
    if (now.edits === this.#seen.edits && now.ground === this.#seen.ground) return;
    // A long list is slow to pack and unpack, so one that came from here is not.
    const edits = this.#putting?.edits ?? reader.unpackEdits(now.edits);
    const isOnTrail = this.#putting
      ? edits.at(-1) === this.#trail[edits.length - 1]
      : reader.packEdits(this.#trail.slice(0, edits.length)) === now.edits;
    if (!isOnTrail || now.ground !== this.#seen.ground) this.#trail = edits;
    [this.#count, this.#seen] = [edits.length, now];
  }

  #press(event: KeyboardEvent): void {
    // A field of text has an undo of its own.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event.target) || find("dialog")) return;
    // The letter of a Latin layout, or else the key in its usual place.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    const [before, last] = [this.#count, this.#trail[this.#count - 1]];
    if (key === "z" && !event.shiftKey) this.undo();
    else this.redo();
    // Away from the panels that edit, the keys may have been meant for something else.
    const isEditing =
      ["edit", "places"].includes(this.#store.get("panel")) || this.#store.element.classList.contains("drawing");
    if (this.#count < before && !isEditing)
      notify(`Your last edit (${last?.tool}) was undone.`, { text: "Redo", act: () => this.redo() });
  }
}
