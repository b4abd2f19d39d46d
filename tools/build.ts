// Writes the package to dist/ and the demo to site/.
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import { fail, root, run } from "./shell.js";
import { useWasmRust, WASM_TARGET } from "./toolchain.js";

const EMBED_BUDGET_KB = 250;
const GENERATED = "www/core/generated";
const OPTIMISED = `${GENERATED}/hexplanet.wasm`;

function buildWasm(): void {
  useWasmRust();
  run("cargo", "build", "--locked", "--lib", "--profile", "wasm", "--target", WASM_TARGET);
  const built = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm", "hexplanet.wasm");
  const modified = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified(OPTIMISED) > modified(built)) return;
  run("cargo", "run", "--locked", "--quiet", "--package", "xtask", "--", built, GENERATED);
  const optimiser = "node_modules/binaryen/bin/wasm-opt";
  // Inlining every function that has one caller makes the file compress 5 % worse.
  const flags = ["-Os", "--one-caller-inline-max-function-size=40", "--strip-debug", "--strip-producers"];
  run(process.execPath, optimiser, ...flags, `${GENERATED}/hexplanet_bg.wasm`, "-o", OPTIMISED);
}

async function bundle(): Promise<void> {
  const shared: BuildOptions = { bundle: true, minify: true, format: "esm", target: "es2022", logLevel: "warning" };
  for (const folder of ["dist", "site"]) rmSync(folder, { recursive: true, force: true });
  // The element and the core share a chunk, and so one wasm instance: a planet from one can be shown by the other.
  const library = { hexplanet: "www/element/index.ts", core: "www/core/index.ts" };
  await build({ ...shared, entryPoints: library, splitting: true, chunkNames: "shared", outdir: "dist" });
  await build({ ...shared, entryPoints: { worker: "www/core/worker.ts" }, outdir: "dist" });
  cpSync(OPTIMISED, "dist/hexplanet.wasm");

  await build({ ...shared, entryPoints: { studio: "www/studio/main.ts" }, outdir: "site" });
  await build({ ...shared, entryPoints: ["www/studio/studio.css"], outdir: "site" });
  cpSync("index.html", "site/index.html");
  for (const file of ["hexplanet.wasm", "worker.js"]) cpSync(`dist/${file}`, `site/${file}`);
}

function reportSize(): void {
  const fetched = readdirSync("dist").filter((file) => file !== "core.js");
  const sizes = fetched.map((file) => [file, gzipSync(readFileSync(`dist/${file}`)).length / 1000] as const);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const parts = sizes.map(([file, size]) => `${file} ${size.toFixed(1)}`).join(", ");
  console.log(`An embed fetches ${total.toFixed(1)} kB gzipped (${parts})`);
  if (total > EMBED_BUDGET_KB) fail(`That is over the budget of ${EMBED_BUDGET_KB} kB.`);
}

process.chdir(root);
buildWasm();
await bundle();
reportSize();
run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www");
