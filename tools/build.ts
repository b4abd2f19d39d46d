// Writes the package to dist/ and the demo to site/.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { root, run } from "./shell.js";
import { reportSize } from "./size.js";
import { useWasmRust } from "./toolchain.js";
import { buildWasm, FINISHED } from "./wasm.js";

/** The demo loads the package as any other page would. */
const besideThePackage: Plugin = {
  name: "beside the package",
  setup: (bundler) =>
    bundler.onResolve({ filter: /element\/index\.js$/ }, () => ({ path: "./hexplanet.js", external: true })),
};

/** So does the game, from a folder of its own. */
const belowThePackage: Plugin = {
  name: "below the package",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^hexplanet\/core$/ }, () => ({ path: "../core.js", external: true })),
};

/** Returns the scripts that an embed fetches. */
async function bundle(): Promise<string[]> {
  const shared: BuildOptions = {
    bundle: true,
    minify: true,
    // These are wasm-bindgen's own, and are used in every binding.
    mangleProps: /^__(wbg_ptr|destroy_into_raw|wrap)$/,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
  };
  for (const folder of ["dist", "site"]) rmSync(folder, { recursive: true, force: true });
  // The element and the core share a chunk, and so one wasm instance: a planet from one can be shown by the other.
  const entryPoints = { hexplanet: "www/element/index.ts", core: "www/core/index.ts" };
  const { metafile } = await build({ ...shared, entryPoints, splitting: true, outdir: "dist", metafile: true });
  const workers = { worker: "www/core/worker.ts", "files-worker": "www/core/files-worker.ts" };
  await build({ ...shared, entryPoints: workers, outdir: "dist" });
  cpSync(FINISHED, "dist", { recursive: true, filter: (file) => !file.endsWith(".sizes") });

  cpSync("dist", "site", { recursive: true });
  await build({
    ...shared,
    entryPoints: { studio: "www/studio/main.ts" },
    plugins: [besideThePackage],
    outdir: "site",
  });
  await build({ ...shared, entryPoints: { studio: "www/studio/styles/index.css" }, outdir: "site" });
  cpSync("index.html", "site/index.html");
  await build({ ...shared, entryPoints: ["examples/game/main.ts"], plugins: [belowThePackage], outdir: "site/game" });
  cpSync("examples/game/index.html", "site/game/index.html");
  for (const file of readdirSync("www/studio/presets")) cpSync(`www/studio/presets/${file}`, `site/${file}`);

  const chunks = metafile.outputs["dist/hexplanet.js"]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return ["hexplanet.js", ...chunks.map(({ path }) => basename(path)), "worker.js"];
}

process.chdir(root);
useWasmRust();
await buildWasm();
const scripts = await bundle();
run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www");
// Another Rust may make it a little larger, which must not stop an install.
reportSize(scripts, process.argv.includes("--within-budget"));
