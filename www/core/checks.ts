// Checks of arguments that never reach the tables in Rust.

/** Text is quoted, so that "5" is not taken for 5. */
export const shown = (value: unknown): string =>
  typeof value === "string" ? `"${value.slice(0, 40)}"` : String(value);

export function checkedWhole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${name} must be a whole number from ${least} to ${most}, not ${shown(value)}`);
}

/** Throws unless these are a latitude and a longitude in degrees. */
export function checkPlace(lat: number, lon: number): void {
  if (typeof lat !== "number" || !(Math.abs(lat) <= 90))
    throw new Error(`lat must be a number from -90 to 90, not ${shown(lat)}`);
  if (!Number.isFinite(lon)) throw new Error(`lon must be a number of degrees, not ${shown(lon)}`);
}

export function checkOptions(what: string, options: object, names: string[]): void {
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown) throw new Error(`${what} has no option ${shown(unknown)}; it takes ${names.join(", ")}`);
}

/** For a method that is easily given an option's value in the place of its options. */
export function checkIsObject(options: unknown, example: string): void {
  if (typeof options !== "object" || options === null || "length" in options)
    throw new Error(`options must be an object, such as { ${example} }`);
}
