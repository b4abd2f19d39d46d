// Makes the planets that an element's attributes ask for, and frees them.
import { checkedWhole } from "../core/checks.js";
import { readWorld } from "../core/files.js";
import { generate } from "../core/generate.js";
import type { Planet } from "../core/planet.js";
import { camelCase } from "../core/query.js";
import { hasDrafts, readRecipe } from "../core/recipe.js";
import type { Heightmap, OpenedWorld, Watch } from "../core/types.js";
import { SETTING_ATTRIBUTES } from "./attributes.js";

interface Made {
  planet: Planet;
  link: string;
  heightmap: Heightmap | undefined;
}

const textsOf = ({ settings: { edits, ...rest }, imported, draft }: Planet): string[] =>
  [edits, [rest, imported, draft]].map((part) => JSON.stringify(part));

/** Whether two planets are the same but for their edits, and so have the same tiles. Either may have been freed. */
export function differsInEdits(one: Planet, other: Planet): boolean {
  const [[edits, rest], [otherEdits, otherRest]] = [textsOf(one), textsOf(other)];
  return edits !== otherEdits && rest === otherRest;
}

export class Source {
  heightmap: Heightmap | null = null;
  /** The world file behind the latest planet. */
  opened: OpenedWorld | undefined;
  #file: { src: string; world: OpenedWorld } | undefined;
  /** The whole planet is kept while its regions and local maps are shown, so going to and fro makes nothing twice. */
  #whole: Made | undefined;
  #local: Made | undefined;
  readonly #owned = new Set<Planet>();

  async planet(host: HTMLElement & { draft: unknown }, watch: Required<Watch>): Promise<Planet> {
    const src = host.getAttribute("src");
    const file = src ? await this.#open(src, watch.signal) : undefined;
    this.opened = file;
    const heightmap = this.heightmap ?? file?.heightmap;
    const given = SETTING_ATTRIBUTES.filter((name) => host.hasAttribute(name)).map((name) => [
      camelCase(name),
      host.getAttribute(name),
    ]);
    const all = { ...file?.settings, ...Object.fromEntries(given) };
    const {
      local,
      region,
      localSide: side,
      localMerge: merge,
      localRelax: relax,
      localOutline: outline,
      ...settings
    } = all;
    const [asked, whole] = [await readRecipe(all, heightmap), await readRecipe(settings, heightmap)];

    const draft = Boolean(host.draft) && hasDrafts(asked.settings, Boolean(heightmap));

    const options = { ...watch, heightmap, draft, notice: file?.notice };

    // Version 2 cuts these from the ground, which the worker has kept, so they need no whole planet here.
    if (asked.settings.v !== 1 && (asked.settings.region || asked.settings.local !== null)) {
      if (this.#local?.link !== asked.link || this.#local.heightmap !== heightmap)
        this.#local = this.#own(await generate(all, options), asked.link, heightmap);
      return this.#local.planet;
    }
    // The planet itself is as good as its draft.
    if (
      this.#whole?.link !== whole.link ||
      this.#whole.heightmap !== heightmap ||
      (this.#whole.planet.draft && !draft)
    ) {
      this.#whole = this.#own(await generate(settings, options), whole.link, heightmap);
    }
    if (asked.settings.local === null) return this.#whole.planet;
    if (this.#local?.link !== asked.link || this.#local.heightmap !== heightmap) {
      const tile = checkedWhole("local", asked.settings.local, 0, this.#whole.planet.tileCount - 1);
      this.#local = this.#own(
        this.#whole.planet.localMap(tile, { side, merge, relax, outline }),
        asked.link,
        heightmap,
      );
    }
    return this.#local.planet;
  }

  /** Frees all that it has made, except the planet on show and the one that that is a local map of. */
  keepOnly(shown: Planet | null): void {
    if (shown !== this.#local?.planet) this.#local = undefined;
    if (shown !== this.#whole?.planet && !this.#local) this.#whole = undefined;
    for (const planet of this.#owned) {
      if (planet === shown || planet === this.#whole?.planet) continue;
      planet.free();
      this.#owned.delete(planet);
    }
  }

  #own(planet: Planet, link: string, heightmap: Heightmap | undefined): Made {
    this.#owned.add(planet);
    return { planet, link, heightmap };
  }

  async #open(src: string, signal: AbortSignal): Promise<OpenedWorld> {
    if (this.#file?.src !== src) {
      const response = await fetch(src, { signal }).catch(() => null);
      if (!response?.ok)
        throw new Error(
          `src could not be fetched: ${src.slice(0, 200)}${response ? ` (HTTP ${response.status})` : ""}`,
        );
      this.#file = { src, world: await readWorld(await response.blob(), { signal }) };
      signal.throwIfAborted();
    }
    return this.#file.world;
  }
}
