// The built package, typed by its source.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.js";

export function importCore(): Promise<typeof import("../www/core/index.js")> {
  return import(pathToFileURL(join(root, "dist", "core.js")).href);
}
