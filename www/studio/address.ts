// The address holds the planet, its experiment and its view.
import { fromLink, type SettingInfo, toLink } from "../element/index.js";

/** Text by the name of its key in a link. What is missing has its default. */
export type Values = Map<string, string>;

/** Keys that are in no table. */
export const PLACE_KEYS = ["camera", "tile", "panel"];

export class Address {
  readonly #settings: SettingInfo[];
  readonly #others: SettingInfo[];

  constructor(settings: SettingInfo[], others: SettingInfo[]) {
    [this.#settings, this.#others] = [settings, others];
  }

  /** Throws, naming the cause, if the link's settings are bad. */
  async read(): Promise<Values> {
    const values: Values = new Map(new URLSearchParams(await toLink(await fromLink(location.href))));
    const plain = (name: string): string => name.trim().toLowerCase().replace(/[-_]/g, "");
    for (const [key, text] of [
      ...new URLSearchParams(location.search),
      ...new URLSearchParams(location.hash.slice(1)),
    ]) {
      const name = [...this.#others.map((row) => row.name), ...PLACE_KEYS].find((each) => plain(each) === plain(key));
      if (name) values.set(name, name === "grammar" ? text : text.trim().toLowerCase());
    }
    return values;
  }

  /** The keys and texts that differ from the defaults, settings first. Throws if a setting is bad. */
  async pairs(values: Values): Promise<[string, string][]> {
    const planet = await toLink(Object.fromEntries(this.#settings.map(({ name }) => [name, values.get(name)])));
    const changed = this.#others.filter((row) => values.get(row.name) !== String(row.default)).map((row) => row.name);
    const rest = [...changed, ...PLACE_KEYS].filter((name) => values.has(name));
    return [...new URLSearchParams(planet), ...rest.map((name): [string, string] => [name, values.get(name) ?? ""])];
  }

  /** With `remember`, Back returns to what the address held before. */
  async write(values: Values, remember: boolean): Promise<void> {
    const hash = `#${String(new URLSearchParams(await this.pairs(values))).replaceAll("%2C", ",")}`;
    // A query is dropped: its settings are in the fragment now, and would come back if the fragment left them out.
    if (hash !== location.hash || location.search)
      history[remember ? "pushState" : "replaceState"](null, "", location.pathname + hash);
  }
}
