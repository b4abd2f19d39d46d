// Imported maps. Their files are kept in the browser's storage, and the state holds only a key and how to read it.
import { createStore, del, entries, get, set } from "idb-keyval";
import { type Heightmap, type ImportedImage, readImage, readWorld } from "../element/index.js";
import { PICTURE_KEYS, picked, type Values } from "./keys.js";
import { listWorlds } from "./worlds/shelf.js";

/** Maps can be large, so only the most recently opened are kept, and those of saved worlds. */
const MOST_KEPT = 8;

export interface KeptMap {
  name: string;
  file: Blob;
  /** A world file, and not a picture. */
  isWorld: boolean;
  /** The file's name, size and date, by which it is known when it is opened again. */
  identity: string;
  openedAt: number;
}

export type MapHeights = Heightmap & Partial<Pick<ImportedImage, "options" | "notice" | "preview" | "takesLand">>;

/** Only a guess at the coast looks at `land`. */
const optionsOf = (values: Values): [string, string][] =>
  picked(values, values.get("reading") === "auto" ? [...PICTURE_KEYS, "land"] : PICTURE_KEYS);
const readingOf = (values: Values): string => JSON.stringify([values.get("map"), optionsOf(values)]);

/** For each map that a saved world is made from, that world's name. */
export async function usersOfMaps(): Promise<Map<string, string>> {
  return new Map((await listWorlds().catch(() => [])).map(({ map, name }) => [map, name]));
}

export class Maps {
  readonly #storage = createStore("hexplanet", "maps");
  /** Those that the storage refused last until the page is closed. */
  readonly #unstored = new Map<string, KeptMap>();
  /** The last two readings: the one on show, and the one that may yet be cancelled. */
  readonly #read = new Map<string, MapHeights>();

  /** The newest first. */
  async list(): Promise<[key: string, map: KeptMap][]> {
    const stored = await entries<string, KeptMap>(this.#storage).catch(() => []);
    return [...stored, ...this.#unstored].sort(([, a], [, b]) => b.openedAt - a.openedAt);
  }

  async find(key: string): Promise<KeptMap | undefined> {
    return this.#unstored.get(key) ?? (await get<KeptMap>(key, this.#storage).catch(() => undefined));
  }

  async add(file: File, isWorld: boolean): Promise<{ key: string; isStored: boolean }> {
    const [kept, identity] = [await this.list(), [file.name, file.size, file.lastModified].join()];
    const key = kept.find(([, map]) => map.identity === identity)?.[0] ?? Math.random().toString(36).slice(2, 10);
    const used = await usersOfMaps();
    for (const [old] of kept.filter(([other]) => other !== key && !used.has(other)).slice(MOST_KEPT - 1))
      await this.forget(old);
    const map = { name: file.name, file, isWorld, identity, openedAt: Date.now() };
    this.#unstored.delete(key);
    await set(key, map, this.#storage).catch(() => this.#unstored.set(key, map));
    return { key, isStored: !this.#unstored.has(key) };
  }

  async forget(key: string): Promise<void> {
    if (!this.#unstored.delete(key)) await del(key, this.#storage);
  }

  /** The heights that some values name. The same values give the same object, so no planet is made twice. */
  async heights(values: Values, signal: AbortSignal): Promise<MapHeights> {
    const heights = this.#read.get(readingOf(values)) ?? (await this.#decode(values, signal));
    this.remember(values, heights);
    return heights;
  }

  async #decode(values: Values, signal: AbortSignal): Promise<MapHeights> {
    const map = await this.find(values.get("map") ?? "");
    if (!map)
      throw new Error(
        "This world has an imported map, which a link cannot carry and this browser does not hold. Open its file.",
      );
    const options = { ...Object.fromEntries(optionsOf(values)), signal };
    return map.isWorld
      ? ((await readWorld(map.file, { signal })).heightmap as Heightmap)
      : readImage(map.file, options);
  }

  /** Saves reading a map again for the values that it has just been read with. */
  remember(values: Values, heights: MapHeights): void {
    const reading = readingOf(values);
    this.#read.delete(reading);
    this.#read.set(reading, heights);
    for (const old of [...this.#read.keys()].slice(0, -2)) this.#read.delete(old);
  }
}
