// Each stage of making a planet in each version, native and in wasm, beside two peers.
import { createRequire } from "node:module";
import { fail, output } from "../tools/shell.js";
import { median, milliseconds, type Row, SEEDS, table } from "./report.js";
import type { Run } from "./wasm-runs.js";

const DETAILS = [32, 128, 405];
const SIZES = ["10 k", "164 k", "1.64 M"];

/** A version's runs at each of the details. */
interface Measured {
  v: number;
  natives: Run[][];
  wasms: Run[][];
}

function measure(command: string[], settings: string): Run[] {
  const [program = "", ...args] = [...command, ...SEEDS.map((seed) => `seed=${seed}&${settings}`)];
  return JSON.parse(output(program, ...args) ?? fail(`${program} failed`));
}

const native = (settings: string): Run[] => measure(["cargo", "bench", "--quiet", "--bench", "native", "--"], settings);
const wasm = (settings: string): Run[] => measure([process.execPath, "--import=tsx", "benches/wasm-runs.ts"], settings);
const total = (runs: Run[] = []): number => median(runs.map((run) => run.stages.reduce((sum, [, ms]) => sum + ms, 0)));
const megabytes = (runs: Run[]): number => Math.max(...runs.map((run) => run.bytes)) / 1e6;

function printStages({ v, natives, wasms }: Measured): void {
  const row = (name: string, value: (runs: Run[]) => number): Row => [name, ...[...natives, ...wasms].map(value)];
  const stages = natives[0]?.[0]?.stages ?? [];
  table(
    [`Version ${v}, by tiles`, ...SIZES.map((size) => `native ${size}`), ...SIZES.map((size) => `wasm ${size}`)],
    [
      ...stages.map(([name], index) =>
        row(`${name}, ms`, (runs) => median(runs.map((run) => run.stages[index]?.[1] ?? 0))),
      ),
      row("whole planet, ms", total),
      row("peak memory, MB", megabytes),
    ],
  );
}

export async function generation(): Promise<void> {
  const versions = [1, 2].map((v): Measured => {
    const atEachDetail = (where: typeof wasm): Run[][] => DETAILS.map((detail) => where(`v=${v}&detail=${detail}`));
    return { v, natives: atEachDetail(native), wasms: atEachDetail(wasm) };
  });
  versions.forEach(printStages);

  const peer = createRequire(import.meta.url)("hexasphere.js");
  const bareGrid = await milliseconds(() => new (peer.Hexasphere ?? peer)(1, 128, 1));
  const bareMesh = median(versions[0]?.natives[1]?.map((run) => run.peer ?? 0) ?? []);
  table(
    ["The peers, at 163,842 tiles", "ms"],
    [
      ["hexasphere.js, a bare grid", bareGrid],
      ["`hexasphere` crate, a bare triangle mesh", bareMesh],
    ],
  );

  const row = (name: string, value: (version: Measured) => number): Row => [name, ...versions.map(value)];
  table(
    ["A whole planet of 163,842 tiles", ...versions.map(({ v }) => `Version ${v}`)],
    [
      row("Times as long as version 1, in wasm", ({ wasms }) => total(wasms[1]) / total(versions[0]?.wasms[1])),
      row("Times faster than hexasphere.js, in wasm", ({ wasms }) => bareGrid / total(wasms[1])),
      row("Times as long as the crate, natively", ({ natives }) => total(natives[1]) / bareMesh),
      row("Times as long for ten times the tiles, in wasm", ({ wasms }) => total(wasms[2]) / total(wasms[1])),
      row(
        "Times as long for quads as for hexagons, in wasm",
        ({ v, wasms }) => total(wasm(`v=${v}&detail=128&grid=quad`)) / total(wasms[1]),
      ),
      row("Peak wasm memory at detail 512, MB", ({ v }) => megabytes(wasm(`v=${v}&detail=512`))),
    ],
  );
}
