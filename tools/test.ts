// The linters, the type check and all tests. Arguments choose steps by name.
import { readdirSync } from "node:fs";
import { findChromiumForTests, findFirefox } from "./browser.js";
import { fail, root, run } from "./shell.js";
import { useWasmRust, WASM_TARGET } from "./toolchain.js";

function nodeTests(folder: string): void {
  const files = readdirSync(`${root}/${folder}`).filter((file) => file.endsWith(".test.js"));
  // A test often waits for one thread, so two files at once fill the gaps.
  const flags = ["--import=tsx", "--test", "--test-concurrency=2", "--test-reporter=spec"];
  run(process.execPath, ...flags, ...files.map((file) => `${folder}/${file}`));
}

const STEPS: Record<string, () => void> = {
  lint() {
    const clippy = (...args: string[]): void =>
      run("cargo", "clippy", "--locked", "--quiet", ...args, "--", "-D", "warnings");
    run("cargo", "fmt", "--all", "--check");
    clippy("--workspace", "--all-targets");
    for (const feature of ["view", "file-bindings"])
      clippy("--lib", "--target", WASM_TARGET, "--no-default-features", "--features", feature);
    run(process.execPath, "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
    run(process.execPath, "node_modules/typescript/bin/tsc");
    run(process.execPath, "--import=tsx", "tools/reference.ts", "--check");
  },
  rust: () => run("cargo", "test", "--locked", "--quiet"),
  node: () => nodeTests("tests/node"),
  browser() {
    process.env.CHROMIUM = findChromiumForTests();
    findFirefox();
    nodeTests("tests/browser");
  },
};

useWasmRust();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS)) {
  console.log(`\n== ${name}`);
  (STEPS[name] ?? fail(`There is no step "${name}". The steps are ${Object.keys(STEPS).join(", ")}.`))();
}
