// Names and values on their way into wasm.

const REGION_FIELDS = ["lat", "lon", "cell", "columns", "rows"];

function regionText(region: unknown): unknown {
  if (typeof region !== "object" || region === null || Array.isArray(region)) return region;
  const numbers = REGION_FIELDS.map((field) => (region as Record<string, unknown>)[field] ?? "");
  if (numbers.includes("") || Object.keys(region).length > numbers.length)
    throw new Error("region must have lat, lon, cell, columns and rows, and nothing else");
  return numbers.join();
}

/** An edit as a query string of its own, with spaces between the places of its path. src/recipe/edits reads it. */
function editText(edit: unknown): string {
  const given = Object.entries({ tool: "", ...(edit as object) }).filter(([, value]) => (value ?? null) !== null);
  const text = (value: unknown): string =>
    Array.isArray(value) && Array.isArray(value[0]) ? value.join(" ") : `${value}`;
  return `${new URLSearchParams(given.map(([name, value]) => [name, text(value)]))}`;
}

/** A setting's value as a link or an attribute can hold it. Text stays as it is. */
export function flattened(name: string, value: unknown): unknown {
  if (name === "edits" && typeof value === "object") return [value].flat().map(editText).join(";");
  return name === "region" ? regionText(value) : value;
}

/** An object of settings or options as a query string, which is how they cross into wasm. */
export function toQuery(values: unknown, what: string, example: string): string {
  if (typeof values !== "object" || values === null || Array.isArray(values)) {
    throw new Error(`${what} must be an object, such as { ${example} }`);
  }
  if (values instanceof Promise) throw new Error(`${what} must be an object, not a promise: await it`);
  const given = Object.entries(values)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, flattened(name, value)] as [string, string]);
  const odd = given.find(
    ([, value]) => ![value].flat().every((part) => /string|number|bigint|boolean/.test(typeof part)),
  );
  if (odd) throw new Error(`the setting "${odd[0].slice(0, 40)}" must be a number or text`);
  return new URLSearchParams(given).toString();
}

/** The key in an object for a name in a link or an attribute: `barkCost` for `bark-cost`. */
export const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
