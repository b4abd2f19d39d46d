// Writes the package to dist/ and the demo to site/.
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { fail, root, run, runBeside } from "./shell.js";
import { useWasmRust, WASM_TARGET } from "./toolchain.js";

const EMBED_BUDGET_KB = 250;
const GENERATED = "www/core/generated";
const WASMS = [
  { profile: "wasm", feature: "view", folder: GENERATED, name: "hexplanet.wasm" },
  { profile: "wasm-files", feature: "file-bindings", folder: `${GENERATED}/files`, name: "hexplanet-files.wasm" },
];

async function buildWasm({ profile, feature, folder, name }: (typeof WASMS)[number]): Promise<void> {
  // Cargo optimises at link time only if no rlib is built too, which makes the file 8 % smaller.
  const features = ["--crate-type", "cdylib", "--no-default-features", "--features", feature];
  await runBeside("cargo", "rustc", "--locked", "--lib", "--profile", profile, "--target", WASM_TARGET, ...features);
  const built = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "hexplanet.wasm");
  const modified = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified(`${folder}/${name}`) > modified(built)) return;
  await runBeside("cargo", "run", "--locked", "--quiet", "--package", "xtask", "--", built, folder, feature);
  // It compresses 5 % worse if every function with one caller is inlined, and better with like functions together.
  const flags = [
    "-Os",
    "--one-caller-inline-max-function-size=40",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
  ];
  const optimiser = "node_modules/binaryen/bin/wasm-opt";
  await runBeside(process.execPath, optimiser, ...flags, `${folder}/hexplanet_bg.wasm`, "-o", `${folder}/${name}`);
}

/** The demo loads the package as any other page would. */
const besideThePackage: Plugin = {
  name: "beside the package",
  setup: (bundler) =>
    bundler.onResolve({ filter: /element\/index\.js$/ }, () => ({ path: "./hexplanet.js", external: true })),
};

/** Returns the files that an embed fetches. */
async function bundle(): Promise<string[]> {
  const shared: BuildOptions = { bundle: true, minify: true, format: "esm", target: "es2022", logLevel: "warning" };
  for (const folder of ["dist", "site"]) rmSync(folder, { recursive: true, force: true });
  // The element and the core share a chunk, and so one wasm instance: a planet from one can be shown by the other.
  const entryPoints = { hexplanet: "www/element/index.ts", core: "www/core/index.ts" };
  const { metafile } = await build({ ...shared, entryPoints, splitting: true, outdir: "dist", metafile: true });
  const workers = { worker: "www/core/worker.ts", "files-worker": "www/core/files-worker.ts" };
  await build({ ...shared, entryPoints: workers, outdir: "dist" });
  for (const { folder, name } of WASMS) cpSync(`${folder}/${name}`, `dist/${name}`);

  cpSync("dist", "site", { recursive: true });
  await build({
    ...shared,
    entryPoints: { studio: "www/studio/main.ts" },
    plugins: [besideThePackage],
    outdir: "site",
  });
  await build({ ...shared, entryPoints: { studio: "www/studio/styles/index.css" }, outdir: "site" });
  cpSync("index.html", "site/index.html");
  for (const file of readdirSync("www/studio/presets")) cpSync(`www/studio/presets/${file}`, `site/${file}`);

  const chunks = metafile.outputs["dist/hexplanet.js"]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return ["dist/hexplanet.js", ...chunks.map(({ path }) => path), "dist/worker.js", "dist/hexplanet.wasm"];
}

function reportSize(fetched: string[]): void {
  const sizes = fetched.map((file) => [file.slice(5), gzipSync(readFileSync(file)).length / 1000] as const);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const parts = sizes.map(([file, size]) => `${file} ${size.toFixed(1)}`).join(", ");
  console.log(`An embed fetches ${total.toFixed(1)} kB gzipped (${parts})`);
  // Another Rust may make it a little larger, which must not stop an install.
  if (total > EMBED_BUDGET_KB && process.argv.includes("--within-budget"))
    fail(`That is over the budget of ${EMBED_BUDGET_KB} kB.`);
}

process.chdir(root);
useWasmRust();
await Promise.all(WASMS.map(buildWasm));
const fetched = await bundle();
run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www");
reportSize(fetched);
