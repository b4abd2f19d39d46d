// Compiles the wasm files and their bindings into www/core/generated.
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, runBeside } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

const GENERATED = "www/core/generated";
/** The finished files, each beside a `.sizes` file that says where its bytes come from. */
export const FINISHED = `${GENERATED}/finished`;

const XTASK = ["run", "--locked", "--quiet", "--package", "xtask", "--"];
/**
 * `xtask` follows the relocations. LLVM would inline any function marked `#[inline]` up to three times this cost, which
 * makes an embed 3 % larger; the few that are worth it are marked `#[inline(always)]`.
 */
const RUSTC = ["-Clink-arg=--emit-relocs", "-Cllvm-args=-inlinehint-threshold=100"];
/** It compresses 5 % worse if every function with one caller is inlined. */
const INLINE = "--one-caller-inline-max-function-size=10";
/** The ways into the parts must still be there when `xtask` splits the module. */
const KEEP_ENTRIES = "--no-inline=part_*";
/** Rebuilding the control flow between two rounds saves 1 %. Low memory is the far end of the stack. */
const OPTIMISE = [KEEP_ENTRIES, INLINE, "--low-memory-unused", "-Os", "--flatten", "--rereloop", "-Os", "-Os"];
/** `xtask` has named the functions in the order that compresses best. */
const FINISH = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers", "--strip-target-features"];
/** These move no code between functions, so they can follow the split. They save 0.4 %. */
const TIDY = ["--simplify-locals", "--code-folding", "--coalesce-locals-learning", "--reorder-locals", "--vacuum"];

const modified = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const wasmOpt = (from: string, to: string, ...flags: string[]): Promise<void> =>
  runBeside(process.execPath, "node_modules/binaryen/bin/wasm-opt", ...flags, from, "-o", to);

/** Compiles and binds one build. Returns its wasm, or nothing if `finished` is newer already. */
async function compile(profile: string, feature: string, folder: string, finished: string): Promise<string | null> {
  // Cargo optimises at link time only if no rlib is built too, which makes the file 8 % smaller.
  const features = ["--crate-type", "cdylib", "--no-default-features", "--features", feature, "--", ...RUSTC];
  await runBeside("cargo", "rustc", "--locked", "--lib", "--profile", profile, "--target", WASM_TARGET, ...features);
  return bind(builtFile(profile, "hexplanet"), feature, folder, finished);
}

const builtFile = (profile: string, name: string): string =>
  join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, `${name}.wasm`);

async function bind(built: string, feature: string, folder: string, finished: string): Promise<string | null> {
  const sources = [built, "tools/wasm.ts", ...readdirSync("xtask/src").map((file) => `xtask/src/${file}`)];
  if (sources.every((source) => modified(`${FINISHED}/${finished}`) > modified(source))) return null;
  await runBeside("cargo", ...XTASK, "bind", built, folder, feature);
  return `${folder}/hexplanet_bg.wasm`;
}

async function finish(named: string, name: string, tidy: string[] = []): Promise<void> {
  const sizes = output("cargo", ...XTASK, "sizes", named) ?? fail(`${named} could not be measured`);
  writeFileSync(`${FINISHED}/${name}.sizes`, sizes);
  await runBeside("cargo", ...XTASK, "order", named, `${named}.ordered`);
  await wasmOpt(`${named}.ordered`, `${FINISHED}/${name}`, ...tidy, ...FINISH);
}

async function buildView(): Promise<void> {
  const bound = await compile("wasm", "view", GENERATED, "hexplanet.wasm");
  if (!bound) return;
  const parts = `${GENERATED}/parts`;
  rmSync(parts, { recursive: true, force: true });
  mkdirSync(parts);
  // Optimising comes first, so that small shared functions are inlined into the generators.
  await wasmOpt(bound, bound, "--debuginfo", ...OPTIMISE);
  await runBeside("cargo", ...XTASK, "split", bound, parts);
  for (const part of readdirSync(parts).filter((file) => file !== "main.wasm"))
    await finish(`${parts}/${part}`, `hexplanet-${part}`, TIDY);
  await finish(`${parts}/main.wasm`, "hexplanet.wasm", TIDY);
}

async function buildFiles(): Promise<void> {
  const bound = await compile("wasm-files", "file-bindings", `${GENERATED}/files`, "hexplanet-files.wasm");
  if (!bound) return;
  await wasmOpt(bound, bound, "--debuginfo", ...OPTIMISE);
  await finish(bound, "hexplanet-files.wasm");
}

async function buildPrinter(): Promise<void> {
  const [profile, folder] = ["wasm-files", `${GENERATED}/print`];
  await runBeside(
    "cargo",
    "rustc",
    "--locked",
    "--package",
    "hexplanet-print",
    "--profile",
    profile,
    "--target",
    WASM_TARGET,
    "--",
    ...RUSTC,
  );
  const bound = await bind(builtFile(profile, "hexplanet_print"), "print", folder, "hexplanet-print.wasm");
  if (bound) await finish(bound, "hexplanet-print.wasm");
}

export async function buildWasm(): Promise<void> {
  mkdirSync(FINISHED, { recursive: true });
  await Promise.all([buildView(), buildFiles().then(buildPrinter)]);
}
