// The TypeScript types are written by hand, for their comments. The compiler holds them against what Rust gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { describe, generate, readImage } from "hexplanet/core";
import { root } from "../../tools/shell.ts";

const union = (values) => values.map((value) => JSON.stringify(value)).join(" | ");

/** The names that a refusal lists, which are all that Rust takes. */
async function choices(attempt) {
  const { message } = await (async () => attempt())().catch((error) => error);
  return message.match(/one of (.*), not/)[1].split(", ");
}

test("each type has the fields, and each union the names, that Rust has", async (context) => {
  const planet = await generate({ v: 1, detail: 16 });
  const [life, maze, { settings, view }] = [planet.ecosystem(), planet.maze({ cells: 4 }), await describe()];
  const image = await planet.export("heightmap", { width: 16 });
  const land = planet.tile(maze.tiles[0]);
  const records = {
    "core.Tile": [land, planet.tile(planet.layer("water").indexOf(1))],
    "core.Route": [planet.route(...maze.passages[0])],
    "core.Reach": [planet.reach(maze.tiles[0], 500)],
    "core.Maze": [maze],
    "core.EcosystemStats": [life.stats()],
    "core.Colony": life.colonies(),
    "core.Cactus": life.cacti().slice(0, 2),
    "core.Animal": [life.tortoises()[0], life.cows()[0]],
    "core.SettingInfo": [...settings, ...view],
    "Required<core.ImageOptions>": [(await readImage(image)).options],
  };
  const viewChoices = (name) => view.find((row) => row.name === name).accepts.choices;
  const unions = {
    "core.ExportFormat": await choices(() => planet.export("?")),
    "keyof core.Layers": await choices(() => planet.layer("?")),
    "core.LayerName": viewChoices("layer"),
    'core.Appearance["projection"]': viewChoices("projection"),
    'core.Appearance["surface"]': viewChoices("surface"),
    'core.Edit["tool"]': await choices(() => generate({ v: 2, edits: [{ tool: "?" }] })),
    "core.PaintedBiome": await choices(() =>
      generate({ v: 2, edits: [{ tool: "biome", path: [[0, 0]], size: 1, biome: "?" }] }),
    ),
  };
  for (const field of ["water", "crust", "boundary", "ground", "biome"])
    unions[`core.Tile["${field}"]`] = planet.categories(field);

  const lines = [
    `import type * as core from ${JSON.stringify(join(root, "dist/types/core/index.js"))};`,
    "type Same<A, B> = [A] extends [B] ? ([B] extends [A] ? true : false) : false;",
    // A literal may neither lack a field of its type nor have another.
    ...Object.entries(records).map(
      ([type, values], index) => `const r${index}: ${type}[] = ${JSON.stringify(values)};`,
    ),
    ...Object.entries(unions).map(([type, names], index) => `const u${index}: Same<${type}, ${union(names)}> = true;`),
    ...unions["keyof core.Layers"].map(
      (name) => `const ${name}_: core.Layers["${name}"] = new ${planet.layer(name).constructor.name}();`,
    ),
  ];
  const folder = mkdtempSync(join(tmpdir(), "hexplanet-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "sample.ts"), lines.join("\n"));
  const flags = ["--noEmit", "--strict", "--module", "preserve", "--target", "es2022", "sample.ts"];
  const compiler = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [compiler, ...flags], { cwd: folder, encoding: "utf8" });
  const blamed = [...stdout.matchAll(/^sample.ts\((\d+)/gm)].map(([, line]) => lines[line - 1].slice(0, 80));
  assert.equal(status, 0, `${stdout}${blamed.join("\n")}`);
});
