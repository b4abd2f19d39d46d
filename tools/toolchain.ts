// Finds or installs a Rust that can build for wasm.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, onPath, output, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** Where a tool is kept in the user's cache. */
export const cached = (name: string): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hexplanet", name);

function hasWasmTarget(): boolean {
  const folder = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  return folder !== null && existsSync(folder);
}

/** Leaves such a Rust first on this process's PATH. */
export function useWasmRust(): void {
  if (hasWasmTarget()) return;
  const prefix = cached(`rust-${CONDA_RUST}`);
  const installed = existsSync(join(prefix, "lib", "rustlib", WASM_TARGET));
  if (installed || onPath("micromamba")) {
    if (!installed) {
      console.log(`Installing Rust ${CONDA_RUST} with its wasm target in ${prefix}`);
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
      run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...packages);
    }
    process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  } else if (onPath("rustup")) {
    run("rustup", "target", "add", WASM_TARGET);
  }
  if (!hasWasmTarget()) {
    fail(`hexplanet needs Rust with the ${WASM_TARGET} target. Install rustup (https://rustup.rs) and try again.`);
  }
}
