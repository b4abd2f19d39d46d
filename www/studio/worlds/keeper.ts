// Saves a world as it is drawn.
//
// A saved world is overwritten only by a change to that very world: a stroke, an undo or a setting. Back, a link, a new seed
// or a preset leaves it as it is. So does a change that starts from anything but what was saved, as in a second tab; that
// becomes a world of its own.
import { linkPairs } from "../address.js";
import type { Editor } from "../editing/editor.js";
import { isPart, type Values } from "../keys.js";
import { notify, warn } from "../messages.js";
import type { Store } from "../store.js";
import { addWorld, changeWorld, findWorld, listWorlds, type SavedWorld } from "./shelf.js";

const THUMBNAIL_PIXELS = 240;
/** A thumbnail waits for a pause in the drawing. */
const THUMBNAIL_MS = 700;
/** A world with none of these can be had again from its seed or its file. */
const WORK = ["edits", "sea-at", "map-lat", "map-lon", "map-width"];
const NOT_SAVED =
  "This world could not be saved in the browser, whose storage is full or switched off. The address still holds your edits. " +
  "To be safe, save a world file under Export.";

/** Under this key a tab notes its open world for after a reload, since an address cannot tell a world from its copy. */
const BOOKMARK = "hexplanet-open-world";

/** `link` is the world's as this tab last saved or found it. */
interface Open {
  id: string;
  link: string;
}

type Content = Pick<SavedWorld, "link" | "editCount" | "map" | "name">;

export class Keeper {
  readonly showWorlds: () => unknown;
  readonly #store: Store;
  readonly #editor: Editor;
  #last: { values: Values; content: Content } | null = null;
  /** The saved world that this tab is at work on. */
  #open: Open | null = null;
  /** Storage is asked one thing at a time. */
  #queue: Promise<unknown> = Promise.resolve();
  #unsaved = 0;
  #thumbnails: Promise<unknown> = Promise.resolve();
  #thumbnailTimer = 0;
  #hasThumbnail = true;

  constructor(store: Store, editor: Editor, showWorlds: () => unknown) {
    [this.#store, this.#editor, this.showWorlds] = [store, editor, showWorlds];
    store.watch(() => this.#follow());
    addEventListener("beforeunload", (event) => this.#unsaved > 0 && event.preventDefault());
    addEventListener("pagehide", () => {
      const bookmark = { open: this.#open, shown: this.#last?.content.link, isUnsaved: this.#unsaved > 0 };
      sessionStorage.setItem(BOOKMARK, JSON.stringify(bookmark));
    });
  }

  get openId(): string | undefined {
    return this.#open?.id;
  }

  /** Resolves once all that has been done is saved, with its picture. */
  async flushed(): Promise<void> {
    // A thumbnail that is being drawn must be waited for too.
    this.#thumbnails = Promise.all([this.#queue, this.#thumbnails]).then(() => this.#drawThumbnail());
    await this.#thumbnails;
  }

  open(world: SavedWorld): void {
    this.#store.visit(world.link);
    // A copy has the same link.
    this.#then(async () => {
      this.#open = { id: world.id, link: world.link };
    });
  }

  #follow(): void {
    const [store, last] = [this.#store, this.#last];
    if (store.isUnsettled) return;
    const [values, content] = [store.values, this.#content()];
    clearTimeout(this.#thumbnailTimer);
    this.#thumbnailTimer = window.setTimeout(() => this.flushed(), THUMBNAIL_MS);
    if (content.link === last?.content.link) return;
    this.#last = { values, content };
    if (!last) return void this.#then(() => this.#resume(content));
    if (store.isFromLink) return void this.#then(() => this.#recognise(content));

    const isSame = (name: string): boolean => values.get(name) === last.values.get(name);
    // Edits stay when a new seed changes no coast. That is a new world, which is saved once it is drawn on.
    if (!isSame("seed") && isSame("edits") && isSame("map") && isSame("land"))
      return void this.#then(() => this.#recognise(content));
    const [hadWork, hasWork] = [last.values, values].map((each) => WORK.some((name) => each.has(name)));
    if (!this.#editor.cause && !(isSame("edits") && isSame("map") && (hasWork || !hadWork))) {
      if (hadWork) this.#leave(last, !isSame("seed") && !values.has("edits"));
      this.#then(() => this.#recognise(content));
    }
    const isRetracing = this.#editor.cause === "retracing";
    this.#unsaved += Number(hasWork);
    this.#then(async () => {
      try {
        // After Back, undo and redo only look at earlier states of a world that is saved whole.
        if (isRetracing && !this.#open) await this.#recognise(content);
        else if (hasWork || isRetracing) await this.#save(content);
        else this.#open = null;
      } finally {
        this.#unsaved -= Number(hasWork);
      }
    });
  }

  /** After a reload the same world is open, and gets any stroke that there was no time to save. */
  async #resume(content: Content): Promise<void> {
    try {
      const { open, shown, isUnsaved } = JSON.parse(sessionStorage.getItem(BOOKMARK) ?? "{}");
      if (shown === content.link) {
        const saved = open ? await findWorld(open.id) : undefined;
        if (saved?.link === content.link) this.#open = { id: saved.id, link: saved.link };
        else if (isUnsaved) {
          this.#open = open;
          // A first stroke may have been saved just too late for the bookmark.
          if (!open) await this.#recognise(content);
          await this.#save(content);
        }
      }
    } catch {
      // With storage switched off there is nothing to resume.
    }
    await this.#recognise(content);
  }

  #content(): Content {
    const [store, keys] = [this.#store, this.#store.keys];
    const isOfTheWorld = ([name]: [string, string]): boolean =>
      keys.planet.includes(name) && name !== "region" && name !== "local";
    const link = String(new URLSearchParams(linkPairs(keys, store.values).filter(isOfTheWorld)));
    return { link, editCount: this.#editor.count, map: store.get("map"), name: store.get("seed") };
  }

  /** A world that came by link is not saved until it is changed, or until it makes way. */
  #leave({ values, content }: { values: Values; content: Content }, isNewSeed: boolean): void {
    const [store, edits] = [this.#store, values.get("edits")];
    const offer =
      isNewSeed && edits && store.keys.hasSetting(store.values, "edits")
        ? { text: "Put its edits on this planet", act: () => store.change({ edits }) }
        : { text: "Open My worlds", act: () => this.showWorlds() };
    this.#then(async () => {
      const own = this.#open?.link === content.link ? await findWorld(this.#open.id) : null;
      // One that was deleted while it was open stays deleted.
      if (own === undefined) return;
      const isSame = (world: SavedWorld | null): boolean => world?.link === content.link;
      const worlds = await listWorlds();
      const saved =
        [own, ...worlds].find(isSame) ??
        worlds.find((world) => this.#goesOnFrom(world, content)) ??
        (await addWorld(content));
      notify(`"${saved.name}" is kept in My worlds.`, offer);
    }, "The world that you were drawing could not be saved in the browser. Back returns to it.");
  }

  /** Whether a saved world is this one with more edits, so that undo leads from it to here. */
  #goesOnFrom(world: SavedWorld, { link, editCount }: Content): boolean {
    if (editCount === 0 || world.editCount <= editCount) return false;
    const [{ reader }, earlier] = [this.#store.keys, new URLSearchParams(world.link)];
    earlier.set("edits", reader.packEdits(reader.unpackEdits(earlier.get("edits") ?? "").slice(0, editCount)));
    return String(earlier) === link;
  }

  async #recognise({ link }: Content): Promise<void> {
    if (this.#open?.link === link) return;
    const found = (await listWorlds().catch(() => [])).find((world) => world.link === link);
    this.#open = found ? { id: found.id, link } : null;
    this.#hasThumbnail = !found || Boolean(found.thumbnail);
  }

  async #save({ name, ...content }: Content): Promise<void> {
    const open = this.#open;
    if (open?.link === content.link) return;
    const changes = (world: SavedWorld) => (world.link === open?.link ? { ...content, changedAt: Date.now() } : null);
    let id = open && (await changeWorld(open.id, changes)) && open.id;
    if (!id) {
      const other = open && (await findWorld(open.id));
      const added = await addWorld({ name: other?.name ?? name, ...content });
      if (other) notify(`"${other.name}" was changed in another tab, so this one is now saved as "${added.name}".`);
      id = added.id;
    }
    [this.#open, this.#hasThumbnail] = [{ id, link: content.link }, false];
  }

  async #drawThumbnail(): Promise<void> {
    const [open, store] = [this.#open, this.#store];
    const isOnShow = !store.isBusy && !isPart(store.values) && open?.link === this.#content().link;
    if (this.#hasThumbnail || !open || !isOnShow || !store.element.planet) return;
    this.#hasThumbnail = true;
    try {
      const options = { width: THUMBNAIL_PIXELS, shading: true, meridian: store.element.cameraPose?.lon ?? 0 };
      const { buffer } = await store.element.planet.export("png", options);
      await changeWorld(open.id, (world) => (world.link === open.link ? { thumbnail: buffer } : null));
    } catch {
      // The world itself is saved, and its picture is tried again after the next change.
    }
  }

  #then(work: () => Promise<void>, failure = NOT_SAVED): void {
    this.#queue = this.#queue.then(work).catch(() => warn(failure));
  }
}
