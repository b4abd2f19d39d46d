// A part of the wasm stays linked once any planet has needed it, so only a new process shows that one was not fetched.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../tools/shell.ts";

const REGION = { lat: 10, lon: 20, cell: 40, columns: 8, rows: 6 };
const PIN = { tool: "pin", at: [10, 20], name: "Camp" };
const ISLAND = { tool: "land", path: [[10, 20]], size: 15 };
const HEIGHTS =
  "{ heightmap: { width: 4, height: 2, metres: Float32Array.of(900, -2e3, 400, -3e3, 0, 50, -1e3, 70) } }";
const OUTLINE = "{ image: drawnMap([140, 180, 100], [120, 170, 225]) }";

const CASES = {
  "the present": [{}],
  "the past": [{ time: -120 }],
  "a draft of the future": [{ time: 30 }, "{ draft: true }"],
  "a region of the past": [{ time: -120, region: REGION }],
  "a local map": [{ local: 3 }],
  "noise on quads": [{ terrain: "noise", grid: "quad" }],
  "a pin in the past": [{ time: -40, edits: [PIN] }],
  "an island on plasma": [{ terrain: "plasma", edits: [ISLAND] }],
  "imported heights": [{}, HEIGHTS],
  "imported coasts": [{}, OUTLINE],
};

for (const [name, [settings, options = "{}"]] of Object.entries(CASES)) {
  test(`a new process makes, reads and names ${name}`, () => {
    const program = `
      import { generate } from "hexplanet/core";
      import { drawnMap } from "./tests/pictures/drawn.js";
      const planet = await generate(${JSON.stringify({ v: 2, seed: "finch", detail: 6, ...settings })}, ${options});
      const [{ id }, near] = [planet.tile(1), planet.within(1, 1)];
      console.log(JSON.stringify([id, near.length > 1, Array.isArray(await planet.places())]));`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: root });
    assert.deepEqual(JSON.parse(printed), [1, true, true]);
  });
}
