// Settings as JSON and as links. Rust holds the table and does all the checking.
import { checkedText, linkPairs, listEdits, settingsFromLink, tables } from "./generated/hexplanet.js";
import { loadEdits, loadExtras, loadReader } from "./parts.js";
import { camelCase, flattened } from "./query.js";
import { checkedRecipe, readRecipe, withEditList } from "./recipe.js";
import type { Edit, SettingInfo, Settings, SettingsInput } from "./types.js";

type Tables = Record<"settings" | "view" | "life", SettingInfo[]>;

/** The name, default, range, unit and help of each setting, view attribute and ecosystem option. */
export async function describe(): Promise<Tables> {
  await loadExtras();
  const all: [SettingInfo[], Record<string, string | number>][] = JSON.parse(tables());
  const [settings = [], view = [], life = []] = all.map(([rows, defaults]) =>
    rows.map((row) => ({
      ...row,
      // Two marks around the help have moved it to the extras.
      help: row.help.replace(/\/\*.*?\*\//g, ""),
      default: defaults[camelCase(row.name)] ?? "",
    })),
  );
  return { settings, view, life };
}

/** The settings in a link: a whole address, or only its query or fragment. Unknown keys are ignored. */
export async function fromLink(link: string): Promise<Settings> {
  await loadReader(String(link));
  return withEditList(JSON.parse(settingsFromLink(String(link))));
}

/** The fragment of a link to a planet, without its "#". */
export async function toLink(settings: SettingsInput): Promise<string> {
  return (await readRecipe(settings)).link;
}

/** Reads links one value at a time, for a page that has controls of its own. */
export interface LinkReader {
  /** The names and texts in a link as it was pasted, unchecked. */
  pairs(link: string): [name: string, text: string][];
  /** A setting's, view attribute's or life option's text as a link holds it. Throws, naming the cause, if it is bad. */
  check(name: string, text: string): string;
  /** The settings of a link that names only its version. */
  defaults(v: number): Settings;
  /** Edits as the text that a link or an attribute holds. Throws, naming the cause, if one is bad. */
  packEdits(edits: readonly Edit[]): string;
  unpackEdits(text: string): Edit[];
}

export async function linkReader(): Promise<LinkReader> {
  await Promise.all([loadEdits(), loadExtras()]);
  return {
    pairs: (link) => JSON.parse(linkPairs(link)),
    check: checkedText,
    defaults: (v) => checkedRecipe({ v }).settings,
    packEdits: (edits) => checkedText("edits", String(flattened("edits", edits))),
    unpackEdits: (text) => JSON.parse(listEdits(text)),
  };
}
