// Checks that the crate's API still holds all of the last release's. It is apart from the tests because building the
// checker takes longer than they do.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { run } from "./shell.js";
import { cached, useWasmRust } from "./toolchain.js";

const LAST_RELEASE = "09df63f";
const CHECKER_VERSION = "0.51.0";

useWasmRust();
const folder = cached(`cargo-semver-checks-${CHECKER_VERSION}`);
if (!existsSync(join(folder, "bin")))
  run("cargo", "install", "cargo-semver-checks", "--locked", "--debug", "--version", CHECKER_VERSION, "--root", folder);
// A minor release may add and deprecate, and may not break.
const flags = [
  "--baseline-rev",
  LAST_RELEASE,
  "--release-type",
  "minor",
  "--package",
  "hexplanet",
  "--default-features",
];
run(join(folder, "bin", "cargo-semver-checks"), "semver-checks", ...flags);
