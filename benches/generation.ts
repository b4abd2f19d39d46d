// Each stage of making a planet, native and in wasm, beside two peers.
import { createRequire } from "node:module";
import { fail, output } from "../tools/shell.js";
import { median, milliseconds, type Row, table } from "./report.js";
import type { Run } from "./wasm-runs.js";

const DETAILS = [32, 128, 405];
const SEEDS = ["darwin", "beagle", "finch", "iguana", "wolf"];

function measure(command: string[], settings: string): Run[] {
  const [program = "", ...args] = [...command, ...SEEDS.map((seed) => `seed=${seed}&${settings}`)];
  return JSON.parse(output(program, ...args) ?? fail(`${program} failed`));
}

const native = (settings: string): Run[] => measure(["cargo", "bench", "--quiet", "--bench", "native", "--"], settings);
const wasm = (settings: string): Run[] => measure([process.execPath, "--import=tsx", "benches/wasm-runs.ts"], settings);
const total = (runs: Run[] = []): number => median(runs.map((run) => run.stages.reduce((sum, [, ms]) => sum + ms, 0)));
const megabytes = (runs: Run[]): number => Math.max(...runs.map((run) => run.bytes)) / 1e6;

export async function generation(): Promise<void> {
  const [natives = [], wasms = []] = [native, wasm].map((where) => DETAILS.map((detail) => where(`detail=${detail}`)));
  const row = (name: string, value: (runs: Run[]) => number): Row => [name, ...[...natives, ...wasms].map(value)];
  const stages = natives[0]?.[0]?.stages ?? [];
  const sizes = ["10 k", "164 k", "1.64 M"];
  table(
    ["Tiles", ...sizes.map((size) => `native ${size}`), ...sizes.map((size) => `wasm ${size}`)],
    [
      ...stages.map(([name], index) =>
        row(`${name}, ms`, (runs) => median(runs.map((run) => run.stages[index]?.[1] ?? 0))),
      ),
      row("whole planet, ms", total),
      row("peak memory, MB", megabytes),
    ],
  );

  const peer = createRequire(import.meta.url)("hexasphere.js");
  const bareGrid = await milliseconds(() => new (peer.Hexasphere ?? peer)(1, 128, 1));
  const bareMesh = median(natives[1]?.map((run) => run.peer ?? 0) ?? []);
  table(
    ["At 163,842 tiles", "Figure"],
    [
      ["hexasphere.js, a bare grid, ms", bareGrid],
      ["Times faster that a whole planet is made in wasm", bareGrid / total(wasms[1])],
      ["`hexasphere` crate, a bare triangle mesh, ms", bareMesh],
      ["Times as long that a whole planet takes natively", total(natives[1]) / bareMesh],
      ["Times as long for ten times the tiles, in wasm", total(wasms[2]) / total(wasms[1])],
      ["Times as long for quads as for hexagons, in wasm", total(wasm("detail=128&grid=quad")) / total(wasms[1])],
      ["Peak wasm memory at detail 512, MB", megabytes(wasm("detail=512"))],
    ],
  );
}
