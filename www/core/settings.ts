// Settings as JSON and as links. Rust holds the table and does all the checking.
import { checkedLink, checkedText, linkPairs, settingsFromLink, tables } from "./generated/hexplanet.js";
import type { SettingInfo, Settings, SettingsInput } from "./types.js";
import { loadWasm } from "./wasm.js";

/** An object of settings or options as a query string, which is how they cross into wasm. */
export function toQuery(values: unknown, what: string, example: string): string {
  if (typeof values !== "object" || values === null || Array.isArray(values)) {
    throw new Error(`${what} must be an object, such as { ${example} }`);
  }
  if (values instanceof Promise) throw new Error(`${what} must be an object, not a promise: await it`);
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  const odd = given.find(
    ([, value]) => ![value].flat().every((part) => /string|number|bigint|boolean/.test(typeof part)),
  );
  if (odd) throw new Error(`the setting "${odd[0].slice(0, 40)}" must be a number or text`);
  return new URLSearchParams(given).toString();
}

/** Checks settings, and returns the fragment of their link. Needs the wasm loaded. */
export function settingsLink(settings: unknown, forHeightmap = false): string {
  return checkedLink(toQuery(settings, "settings", 'seed: "darwin"'), forHeightmap);
}

/** The key in an object for a name in a link or an attribute: `barkCost` for `bark-cost`. */
export const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The name, default, range, unit and help of each setting, view attribute and ecosystem option. */
export async function describe(): Promise<Record<"settings" | "view" | "life", SettingInfo[]>> {
  await loadWasm();
  const all: [SettingInfo[], Record<string, string | number>][] = JSON.parse(tables());
  const [settings = [], view = [], life = []] = all.map(([rows, defaults]) =>
    rows.map((row) => ({ ...row, default: defaults[camelCase(row.name)] ?? "" })),
  );
  return { settings, view, life };
}

/** The settings in a link: a whole address, or only its query or fragment. Unknown keys are ignored. */
export async function fromLink(link: string): Promise<Settings> {
  await loadWasm();
  return JSON.parse(settingsFromLink(String(link)));
}

/** The fragment of a link to a planet, without its "#". */
export async function toLink(settings: SettingsInput): Promise<string> {
  await loadWasm();
  return settingsLink(settings);
}

/** Reads links one value at a time, for a page that has controls of its own. */
export interface LinkReader {
  /** The names and texts in a link as it was pasted, unchecked. */
  pairs(link: string): [name: string, text: string][];
  /** A setting's, view attribute's or life option's text as a link holds it. Throws, naming the cause, if it is bad. */
  check(name: string, text: string): string;
}

export async function linkReader(): Promise<LinkReader> {
  await loadWasm();
  return { pairs: (link) => JSON.parse(linkPairs(link)), check: checkedText };
}
