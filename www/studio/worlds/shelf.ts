// Saved worlds in the browser's storage, which every tab shares.
import { createStore, del, get, set, update, values } from "idb-keyval";

export interface SavedWorld {
  id: string;
  name: string;
  /** The names and texts of all that decides its tiles, as a query string. */
  link: string;
  editCount: number;
  /** The key of its imported map, if it has one. */
  map: string;
  /** A small PNG. Not every browser stores a Blob. */
  thumbnail?: ArrayBuffer;
  changedAt: number;
}

const storage = createStore("hexplanet-worlds", "worlds");

/** The last to be changed comes first. */
export const listWorlds = async (): Promise<SavedWorld[]> =>
  (await values<SavedWorld>(storage)).filter(Boolean).sort((a, b) => b.changedAt - a.changedAt);

export const findWorld = (id: string): Promise<SavedWorld | undefined> => get(id, storage);

export const deleteWorld = (id: string): Promise<void> => del(id, storage);

/** Puts a deleted world back as it was, so that a tab that has it open goes on with it. */
export const restoreWorld = (world: SavedWorld): Promise<void> => set(world.id, world, storage);

/** Changes a world if it still exists and `change` gives something. No other tab can come between the two. True if it did. */
export async function changeWorld(
  id: string,
  change: (world: SavedWorld) => Partial<SavedWorld> | null,
): Promise<boolean> {
  let isChanged = false;
  const changed = (world: SavedWorld | undefined): SavedWorld | undefined => {
    const changes = world && change(world);
    isChanged = Boolean(changes);
    return world && { ...world, ...changes };
  };
  await update<SavedWorld | undefined>(id, changed, storage);
  return isChanged;
}

/** A name that is taken gets a number. */
export async function addWorld(world: Omit<SavedWorld, "id" | "changedAt">): Promise<SavedWorld> {
  const taken = new Set((await listWorlds()).map(({ name }) => name));
  let name = world.name;
  for (let number = 2; taken.has(name); number++) name = `${world.name} ${number}`;
  const added = { ...world, name, id: Math.random().toString(36).slice(2), changedAt: Date.now() };
  await update(added.id, () => added, storage);
  return added;
}
