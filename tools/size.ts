// Prints what an embed fetches, and holds it to its budget.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "./shell.js";
import { FINISHED } from "./wasm.js";

const EMBED_BUDGET_KB = 280;

const gzippedKb = (file: string): number => gzipSync(readFileSync(`dist/${file}`)).length / 1000;

/** A wasm file's kilobytes for each folder of src/, largest first. */
function byModule(file: string): string {
  const lines = readFileSync(`${FINISHED}/${file}.sizes`, "utf8").trim().split("\n");
  const modules = lines.map((line) => line.split(" ")).map(([name, bytes]) => ({ name, kb: Number(bytes) / 1000 }));
  modules.sort((a, b) => b.kb - a.kb);
  return modules.map(({ name, kb }) => `${name} ${kb.toFixed(1)}`).join(", ");
}

/** Takes the scripts in dist/ that an embed fetches. */
export function reportSize(scripts: string[], enforce: boolean): void {
  const generators = readdirSync("dist").filter((file) => /^hexplanet-v\d+\.wasm$/.test(file));
  const common = [...scripts, "hexplanet.wasm"];
  console.log("kB gzipped, and for wasm the kB of each module before compression:");
  for (const file of [
    ...common,
    ...generators,
    "hexplanet-extras.wasm",
    "hexplanet-dive.wasm",
    "hexplanet-edits.wasm",
    "hexplanet-places.wasm",
    "hexplanet-files.wasm",
    "hexplanet-print.wasm",
  ])
    console.log(
      `${gzippedKb(file).toFixed(1).padStart(7)}  ${file}${file.endsWith(".wasm") ? `: ${byModule(file)}` : ""}`,
    );
  for (const generator of generators) {
    const total = [...common, generator].reduce((sum, file) => sum + gzippedKb(file), 0);
    console.log(`An embed that uses ${generator} fetches ${total.toFixed(1)} kB gzipped`);
    if (total > EMBED_BUDGET_KB && enforce) fail(`That is over the budget of ${EMBED_BUDGET_KB} kB.`);
  }
}
