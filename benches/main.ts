// Prints the benchmark tables. Arguments choose benchmarks by name.
import { cpus } from "node:os";
import { fail } from "../tools/shell.js";
import { useWasmRust } from "../tools/toolchain.js";
import { dive } from "./dive.js";
import { drift } from "./drift.js";
import { edits } from "./edits.js";
import { frames } from "./frames.js";
import { generation } from "./generation.js";
import { kit } from "./kit.js";
import { life } from "./life.js";
import { memory } from "./memory.js";
import { places } from "./places.js";
import { reading } from "./reading.js";
import { regions } from "./regions.js";
import { start } from "./start.js";

const BENCHMARKS: Record<string, () => Promise<void>> = {
  generation,
  drift,
  regions,
  dive,
  edits,
  places,
  kit,
  reading,
  life,
  memory,
  start,
  frames,
};

useWasmRust();
console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
  await (
    BENCHMARKS[name] ?? fail(`There is no benchmark "${name}". They are ${Object.keys(BENCHMARKS).join(", ")}.`)
  )();
}
