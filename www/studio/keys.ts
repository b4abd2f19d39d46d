// Every key of the page's state: its default, what it accepts, and what depends on it.
import type { describe, LinkReader, SettingInfo, Settings } from "../element/index.js";
import { JOBS } from "./jobs.js";
import { checkedCamera } from "./viewpoint.js";

/** Accepted texts, by the name of their key in a link. A key that has its default is left out. */
export type Values = ReadonlyMap<string, string>;
/** Null puts a value back to its default. */
export type Changes = Record<string, string | null>;

const PANELS: string[] = JOBS.map(({ name }) => name);
/** A change to one of these gives tiles other ids. */
export const RENUMBERING = ["seed", "detail", "grid", "merge"];

/** The page shows what an embed does not, unless it is asked to. */
export const ON_IN_THE_PAGE = ["labels", "towns"];
const NEW_LAYERS: Record<string, string> = { "crust-age": "sea-floor age", realms: "realms" };

const pictureRow = (
  name: string,
  start: number,
  min: number,
  max: number,
  unit: string,
  help: string,
): SettingInfo => ({
  name,
  default: start,
  accepts: { type: "number", min, max },
  unit,
  help,
});

/** How an imported picture's heights are read. One that is left out is the file's own, so none of them has a fixed default. */
const HEIGHT_ROWS = [
  pictureRow("sea-level", 0.02, 0, 1, "", "The shade of the coast, from 0 for black to 1 for white."),
  pictureRow("lowest", -4000, -50_000, 50_000, "m", "The height of black."),
  pictureRow("highest", 6000, -50_000, 50_000, "m", "The height of white."),
  pictureRow("blend", 0, 0, 90, "°", "Blends the left and right edges into each other over this width."),
  pictureRow("pad", 0, 0, 60, "°", "Adds this much sea at each pole, and squeezes the picture between."),
];

/** Where it lies on the globe. With none of them it covers all. */
const PLACE_ROWS = [
  pictureRow("map-lat", 0, -90, 90, "°", "The latitude of the picture's middle."),
  pictureRow("map-lon", 0, -180, 180, "°", "The longitude of the picture's middle."),
  pictureRow("map-width", 90, 5, 240, "°", "How many degrees of the globe its longer side spans."),
];
const PICTURE_ROWS = [...HEIGHT_ROWS, ...PLACE_ROWS];

const names = (rows: SettingInfo[]): string[] => rows.map((row) => row.name);
export const HEIGHT_KEYS = names(HEIGHT_ROWS);
export const PLACE_KEYS = names(PLACE_ROWS);
/** Without a `reading` it is plain heights. With `auto` it is heights too, whose coast is guessed. */
export const PICTURE_KEYS = [...names(PICTURE_ROWS), "reading", "invert", "sea-at"];

/** Whether an imported map gives the heights, and not only the coasts. */
export const hasImportedHeights = (values: Values): boolean => values.has("map") && values.get("reading") !== "outline";

/** A name without its letter case and dashes, so that `bark-cost` and `barkCost` are one. */
const plain = (name: string): string => name.trim().toLowerCase().replace(/[-_]/g, "");

/** A region's numbers come in the order that a link has them. */
const settingText = (value: unknown): string => String(value instanceof Object ? Object.values(value) : (value ?? ""));

/** Whether some values describe a region or a local map, and not a whole planet. */
export const isPart = (values: Values): boolean => values.has("local") || values.has("region");

/** These keys, each put back to its default. */
export const cleared = (keys: string[]): Changes => Object.fromEntries(keys.map((key) => [key, null]));

/** Those of some keys that have a value. */
export const picked = (values: Values, keys: string[]): [string, string][] =>
  keys.filter((key) => values.has(key)).map((key) => [key, values.get(key) ?? ""]);

export class Keys {
  readonly settings: string[];
  readonly view: string[];
  readonly life: string[];
  /** All that decides the tiles. `map` names an imported map in the browser's storage. */
  readonly planet: string[];
  /** In the order of a link. */
  readonly all: string[];
  readonly reader: LinkReader;
  readonly #rows: SettingInfo[];
  /** The settings that each version has, with their defaults. */
  readonly #versions = new Map<string, Changes>();

  constructor({ settings, view, life }: Awaited<ReturnType<typeof describe>>, reader: LinkReader) {
    this.settings = names(settings);
    this.view = names(view).filter((name) => name !== "stars");
    this.life = names(life);
    this.planet = [...this.settings, "map", ...PICTURE_KEYS];
    this.all = [...this.planet, ...this.view, ...this.life, "camera", "tile", "place", "panel"];
    this.#rows = [...settings, ...view, ...life, ...PICTURE_ROWS];
    this.reader = reader;
  }

  row(name: string): SettingInfo {
    return this.#rows.find((row) => row.name === name) as SettingInfo;
  }

  /** A key's value, or its default. */
  get(values: Values, name: string): string {
    return values.get(name) ?? this.#defaultOf(name, values) ?? "";
  }

  /** Whether the generator that some values name has a setting. */
  hasSetting(values: Values, name: string): boolean {
    return this.#defaultsOfVersion(values)[name] !== null;
  }

  /** Some values with changes laid over them. Throws, naming the cause, if one is bad. */
  changed(values: Values, changes: Changes): Values {
    const next = new Map(values);
    for (const [name, text] of Object.entries(changes)) {
      if (text === null) next.delete(name);
      else next.set(name, this.#checked(name, text));
    }
    return this.#tidied(next);
  }

  /** The name of a key, however it was spelled. */
  nameOf(key: string): string | undefined {
    return this.all.find((name) => plain(name) === plain(key));
  }

  /** Takes what is good of some names and texts, and says what is wrong with the rest. Unknown names are ignored. */
  read(pairs: [string, unknown][]): { values: Values; refusals: string[] } {
    const [values, refusals] = [new Map<string, string>(), new Set<string>()];
    for (const [key, text] of pairs) {
      const name = this.nameOf(key);
      try {
        if (name && text !== null) values.set(name, this.#checked(name, String(text)));
      } catch (error) {
        refusals.add((error as Error).message);
      }
    }
    const newLayer = NEW_LAYERS[values.get("layer") ?? ""];
    if (newLayer && !this.hasSetting(values, "time")) {
      refusals.add(`the layer of ${newLayer} needs generator version 2`);
      values.delete("layer");
    }
    // Tidying drops the settings that version 1 lacks without a word: its links were released with them as unknown keys.
    return { values: this.#tidied(values), refusals: [...refusals] };
  }

  /** The same from a link, as it was pasted. */
  readLink(link: string): { values: Values; refusals: string[] } {
    return this.read(this.reader.pairs(link));
  }

  /** A planet's settings, as changes that set every one. */
  ofSettings(settings: Settings): Changes {
    const packed = { ...settings, ...(settings.edits && { edits: this.reader.packEdits(settings.edits) }) };
    const given = new Map(Object.entries(packed).map(([key, value]) => [plain(key), settingText(value)]));
    return Object.fromEntries(this.settings.map((name) => [name, given.get(plain(name)) ?? null]));
  }

  #defaultsOfVersion(values: Values): Changes {
    const v = values.get("v") ?? String(this.row("v").default);
    const defaults = this.#versions.get(v) ?? this.ofSettings(this.reader.defaults(Number(v)));
    this.#versions.set(v, defaults);
    return defaults;
  }

  #defaultOf(name: string, values: Values): string | undefined {
    if (name === "erosion" && hasImportedHeights(values)) return "0";
    if (ON_IN_THE_PAGE.includes(name)) return "on";
    if (PICTURE_KEYS.includes(name)) return undefined;
    const ofVersion = name === "v" ? null : this.#defaultsOfVersion(values)[name];
    return ofVersion ?? String(this.row(name)?.default ?? "");
  }

  #tidied(values: Map<string, string>): Values {
    const matters = ([name, text]: [string, string]): boolean =>
      text !== this.#defaultOf(name, values) &&
      this.hasSetting(values, name === "place" ? "people" : name) &&
      (values.has("map") || !PICTURE_KEYS.includes(name));
    return new Map([...values].filter(matters));
  }

  #checked(name: string, given: string): string {
    const text = given.trim().toLowerCase();
    const refuse = (wanted: string): never => {
      throw new Error(`${name} must be ${wanted}, not "${given.slice(0, 40)}"`);
    };
    const { accepts } = PICTURE_ROWS.find((row) => row.name === name) ?? {};
    if (accepts && "min" in accepts) {
      const isInRange = text !== "" && Number(text) >= accepts.min && Number(text) <= accepts.max;
      return isInRange ? String(Number(text)) : refuse(`a number from ${accepts.min} to ${accepts.max}`);
    }
    if (name === "reading") return ["auto", "outline"].includes(text) ? text : refuse("auto or outline");
    if (name === "invert") return text === "on" ? text : refuse("on");
    if (name === "sea-at") return /^[\d.,]{1,400}$/.test(text) ? text : refuse("pairs of numbers from 0 to 1");
    if (name === "camera") return text && checkedCamera(text);
    if (name === "tile") return /^\d{0,9}$/.test(text) ? text : refuse("a tile's number");
    if (name === "place") return given.trim().slice(0, 200);
    if (name === "panel") return !text || PANELS.includes(text) ? text : refuse(`one of ${PANELS.join(", ")}`);
    if (name === "map") return /^\w{0,40}$/.test(text) ? text : refuse("the key of an imported map");
    // A bare key turns a switch on, as a bare attribute does.
    const isSwitch = this.view.includes(name) && ["on", "off", "auto"].includes(String(this.row(name).default));
    return this.reader.check(name, isSwitch && text === "" ? "on" : given);
  }
}
