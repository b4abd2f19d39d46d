// Settings as JSON and as links. Rust holds the table and does all the checking.
import { checkedLink, settingsFromLink, tables } from "./generated/hexplanet.js";
import type { SettingInfo, Settings, SettingsInput } from "./types.js";
import { loadWasm } from "./wasm.js";

/** Checks settings, and returns the fragment of their link. Needs the wasm loaded. */
export function settingsLink(settings: unknown, forHeightmap = false): string {
  if (typeof settings !== "object" || settings === null || Array.isArray(settings)) {
    throw new Error('settings must be an object, such as { seed: "darwin" }');
  }
  const given = Object.entries(settings).filter(([, value]) => value !== null && value !== undefined);
  const odd = given.find(([, value]) => !["string", "number", "bigint"].includes(typeof value));
  if (odd) throw new Error(`the setting "${odd[0].slice(0, 40)}" must be a number or text`);
  return checkedLink(new URLSearchParams(given).toString(), forHeightmap);
}

/** The name, default, range, unit and help of each setting, and of each of the element's view attributes. */
export async function describe(): Promise<{ settings: SettingInfo[]; view: SettingInfo[] }> {
  await loadWasm();
  const both: [SettingInfo[], Record<string, string | number>][] = JSON.parse(tables());
  const [settings = [], view = []] = both.map(([rows, defaults]) =>
    rows.map((row) => ({ ...row, name: row.name.replace("_", "-"), default: defaults[row.name] ?? "" })),
  );
  return { settings, view };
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
