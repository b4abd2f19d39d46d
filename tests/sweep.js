// Makes random planets natively, which checks that they are sound, and then in wasm, which must give the same.
// The argument is how many. The world file of any that differs is kept.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "hexplanet/core";
import { fail, run } from "../tools/shell.ts";
import { useWasmRust } from "../tools/toolchain.ts";
import { details, openWorld } from "./golden/check.js";

const folder = mkdtempSync(join(tmpdir(), "hexplanet-sweep-"));
Object.assign(process.env, { SWEEP_FOLDER: folder, FUZZ_CASES: process.argv[2] ?? "300" });
useWasmRust();
run("cargo", "test", "--locked", "--quiet", "--test", "rust", "sweep");

const names = readdirSync(folder);
for (const name of names) {
  const planet = await openWorld(core, readFileSync(join(folder, name)));
  if (name === `${planet.fingerprint}-${await details(planet)}.json`) rmSync(join(folder, name));
  planet.free();
}
const differing = readdirSync(folder).length;
if (differing > 0) fail(`${differing} of ${names.length} planets differ in wasm. Their files are in ${folder}.`);
rmSync(folder, { recursive: true });
console.log(`${names.length} planets are sound, and the same natively and in wasm.`);
