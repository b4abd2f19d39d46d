// The address holds the planet and its view. It is the page's only state.
import { fromLink, type SettingInfo, toLink } from "../element/index.js";

/** Attribute values by name. What is missing has its default. */
export type Values = Map<string, string>;

export class Address {
  readonly #view: SettingInfo[];
  readonly #settings: SettingInfo[];

  constructor(settings: SettingInfo[], view: SettingInfo[]) {
    [this.#settings, this.#view] = [settings, view];
  }

  /** Throws, naming the cause, if the link's settings are bad. */
  async read(): Promise<Values> {
    const settings = Object.entries(await fromLink(location.href));
    const values: Values = new Map(settings.map(([name, value]) => [name, String(value)]));
    const known = ["camera", ...this.#view.map((row) => row.name)];
    for (const [key, text] of [
      ...new URLSearchParams(location.search),
      ...new URLSearchParams(location.hash.slice(1)),
    ]) {
      const name = key.trim().toLowerCase();
      if (known.includes(name)) values.set(name, text.trim().toLowerCase());
    }
    return values;
  }

  /** With `remember`, Back returns to what the address held before. */
  async write(values: Values, remember: boolean): Promise<void> {
    const changed = this.#view.filter(
      ({ name, default: usual }) => (values.get(name) ?? String(usual)) !== String(usual),
    );
    const view = [...changed.map((row) => row.name), "camera"].filter((name) => values.has(name));
    const planet = await toLink(Object.fromEntries(this.#settings.map(({ name }) => [name, values.get(name)])));
    const hash = `#${[planet, ...view.map((name) => `${name}=${encodeURIComponent(values.get(name) ?? "").replaceAll("%2C", ",")}`)].join("&")}`;
    // A query is dropped: its settings are in the fragment now, and would come back if the fragment left them out.
    if (hash !== location.hash || location.search)
      history[remember ? "pushState" : "replaceState"](null, "", location.pathname + hash);
  }
}
