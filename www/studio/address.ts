// The address holds the planet, its experiment and its view.
import { fromLink, type Heightmap, type SettingInfo, toLink } from "../element/index.js";

/** Text by the name of its key in a link. What is missing has its default. */
export type Values = Map<string, string>;

/** Keys that are in no table. */
export const PLACE_KEYS = ["camera", "tile", "panel"];

/** Imported maps are large, so Back finds only this many. */
const MAPS_KEPT = 8;

const plainName = (name: string): string => name.trim().toLowerCase().replace(/[-_]/g, "");
/** Without the punctuation that a sentence leaves on a link, as `link_pairs` in Rust reads settings. */
const plainText = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[.,;!?)>]+$/, "");

export class Address {
  /** Imported maps by the key that a step of the history holds, since a link cannot hold them. */
  readonly #maps = new Map<number, Heightmap>();
  readonly #settings: SettingInfo[];
  readonly #others: SettingInfo[];

  constructor(settings: SettingInfo[], others: SettingInfo[]) {
    [this.#settings, this.#others] = [settings, others];
  }

  /** Throws, naming the cause, if the link's settings are bad. */
  async read(): Promise<Values> {
    const values: Values = new Map(new URLSearchParams(await toLink(await fromLink(location.href))));
    const names = [...this.#others.map((row) => row.name), ...PLACE_KEYS];
    const pairs = [...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))];
    for (const [key, text] of pairs) {
      const name = names.find((each) => plainName(each) === plainName(key.replace(/^amp;/, "")));
      if (name) values.set(name, name === "grammar" ? text : plainText(text));
    }
    return values;
  }

  /** The imported map of this step of the history: null if it had none, and undefined if that is gone. */
  map(): Heightmap | null | undefined {
    return history.state ? this.#maps.get(history.state) : null;
  }

  #keyOf(map: Heightmap): number {
    const key = [...this.#maps].find(([, kept]) => kept === map)?.[0] ?? Date.now();
    this.#maps.set(key, map);
    for (const old of [...this.#maps.keys()].slice(0, -MAPS_KEPT)) this.#maps.delete(old);
    return key;
  }

  /** The keys and texts that differ from the defaults, settings first. Throws if a setting is bad. */
  async pairs(values: Values): Promise<[string, string][]> {
    const planet = await toLink(Object.fromEntries(this.#settings.map(({ name }) => [name, values.get(name)])));
    const changed = this.#others.filter((row) => values.get(row.name) !== String(row.default)).map((row) => row.name);
    const rest = [...changed, ...PLACE_KEYS].filter((name) => values.has(name));
    return [...new URLSearchParams(planet), ...rest.map((name): [string, string] => [name, values.get(name) ?? ""])];
  }

  /** With `remember`, Back returns to what the address held before. */
  async write(values: Values, map: Heightmap | null, remember: boolean): Promise<void> {
    const text = String(new URLSearchParams(await this.pairs(values)));
    // Chat programs take a last full stop or comma for the sentence's.
    const [hash, key] = [`#${text.replace(/%2C(?!$)/g, ",").replace(/\.$/, "%2E")}`, map && this.#keyOf(map)];
    // A query is dropped: its settings are in the fragment now, and would come back if the fragment left them out.
    if (hash !== location.hash || location.search || key !== history.state)
      history[remember ? "pushState" : "replaceState"](key, "", location.pathname + hash);
  }
}
