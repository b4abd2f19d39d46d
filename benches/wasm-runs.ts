// Makes a planet for each link among its arguments and prints the times as JSON, as native.rs does.
// It is a process of its own because wasm memory never shrinks.
import { importCore } from "../tools/built.js";

export interface Run {
  stages: [name: string, ms: number][];
  bytes: number;
  peer?: number;
}

let memory: WebAssembly.Memory | undefined;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
  const instance = await instantiate(module, imports);
  memory = instance.exports.memory as WebAssembly.Memory;
  return instance;
}) as typeof instantiate;

const { fromLink, generate } = await importCore();
// The engine optimises a function only once it has run for a while.
for (const link of process.argv.slice(2, 5)) (await generate({ ...(await fromLink(link)), detail: 32 })).free();

const runs: Run[] = [];
for (const link of process.argv.slice(2)) {
  const marks: [string, number][] = [];
  (await generate(await fromLink(link), { onProgress: ({ stage }) => marks.push([stage, performance.now()]) })).free();
  const stages = marks
    .slice(0, -1)
    .map(([stage, start], index): [string, number] => [stage, (marks[index + 1]?.[1] ?? start) - start]);
  runs.push({ stages, bytes: memory?.buffer.byteLength ?? 0 });
}
console.log(JSON.stringify(runs));
