import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as core from "hexplanet/core";
import { describe, fromLink, generate, readWorld, toLink } from "hexplanet/core";
import { LIFE_ATTRIBUTES, SETTING_ATTRIBUTES, VIEW_ATTRIBUTES } from "../../www/element/attributes.ts";
import { checkGoldens } from "../golden/check.js";

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the goldens come out as they do in native code", async () => {
  const { made, expected } = await checkGoldens(core, (name) => read(`tests/golden/${name}`));
  assert.deepEqual(made, expected);
});

test("world files are read and refused as they are in Rust", async () => {
  const { alike, refused } = JSON.parse(read("tests/world-files.json"));
  for (const group of alike)
    for (const text of group) assert.deepEqual(await readWorld(text), await readWorld(group[0]), text);
  for (const [text, cause] of refused) await assert.rejects(readWorld(text), new RegExp(cause), text);
});

test("an ecosystem, a path, a maze, an explorer and a local map come through from wasm", async () => {
  const planet = await generate({ detail: 16 });
  const life = planet.ecosystem({ barkCost: 0.5, tortoises: "7" });
  life.step(40);
  assert.deepEqual([life.stats().tick, life.tortoises().length, life.options.barkCost], [40, 7, 0.5]);
  assert.throws(() => planet.ecosystem({ tortoise: 1 }), /did you mean "tortoises"/);
  assert.throws(() => planet.ecosystem({ grammar: "axiom: [" }), /branch open/);
  life.free();
  assert.throws(() => life.step(), /freed/);

  const maze = planet.maze({ cells: 30 });
  const [from, to] = [maze.solution[0], maze.solution.at(-1)];
  assert.ok(planet.route(from, to).km > 0 && planet.path(from, to).length <= maze.solution.length);
  const explorer = planet.explorer({ maze });
  explorer.step(1000);
  assert.deepEqual([explorer.done, new Set(explorer.seen())], [true, new Set(maze.tiles)]);

  const map = planet.localMap(from, { side: 3, outline: "circle" });
  planet.free();
  assert.equal((await generate(map.settings)).fingerprint, map.fingerprint);
});

test("every layer agrees with the tiles, and belongs to the caller", async () => {
  const planet = await generate({ detail: 8 });
  const names = read("www/core/types.ts")
    .split("interface Layers")[1]
    .match(/(?<=^ {2})\w+(?=: \w+Array;)/gm);
  assert.ok(names.length > 10);
  for (const name of names) {
    planet.layer(name).fill(7);
    const [values, categories] = [planet.layer(name), planet.categories(name)];
    for (let id = 0; id < planet.tileCount; id += 7) {
      const value = planet.tile(id)[name];
      const missing = values instanceof Int32Array ? -1 : Number.NaN;
      if (categories) assert.equal(categories[values[id]], value, name);
      else assert.equal(values[id], Math.fround(value ?? missing), name);
    }
  }
});

test("tile() gives what the json export does, in the same order, and new objects each time", async () => {
  const cases = [{ detail: 9 }, { detail: 5, grid: "quad", terrain: "noise" }, { detail: 9, local: 300, localSide: 2 }];
  for (const settings of cases) {
    const planet = await generate(settings);
    const { tiles } = JSON.parse(new TextDecoder().decode(await planet.export("json")));
    const read = tiles.map((_, id) => planet.tile(id));
    for (const [id, { months, ...written }] of tiles.entries()) {
      // The file has the shortest digits of each 32-bit month.
      const rounded = Object.fromEntries(Object.entries(months).map(([name, list]) => [name, list.map(Math.fround)]));
      assert.deepEqual(Object.keys(read[id]), Object.keys(tiles[id]));
      assert.deepEqual(read[id], JSON.parse(JSON.stringify({ ...written, months: rounded })));
    }
  }
});

test("a seed is the same as a number, with spaces, or decomposed", async () => {
  const fingerprint = async (seed) => (await generate({ seed, detail: 2 })).fingerprint;
  assert.equal(await fingerprint(42), await fingerprint(" 42 "));
  assert.equal(await fingerprint("é"), await fingerprint("e\u0301"));
  assert.notEqual(await fingerprint("a"), await fingerprint("A"));
});

test("a link gives back its settings", async () => {
  const settings = { seed: "a&b=#c+ 🐢", land: 1e-7, tilt: 45.25 };
  const opened = await fromLink(`https://example.org/#${await toLink(settings)}`);
  assert.deepEqual({ ...opened, ...settings }, opened);
});

test("bad input is refused with its cause, and the module goes on working", async () => {
  for (const [settings, options, cause] of [
    [{ detail: 0 }, {}, /detail must be a whole number from 1 to 512/],
    [{ land: Number.NaN }, {}, /land must be a number from 0 to 1/],
    [{ land: "0x1" }, {}, /land/],
    [{ seed: {} }, {}, /seed/],
    [{ plats: 4 }, {}, /did you mean "plates"/],
    [{ v: 3, novelty: 1 }, {}, /version/],
    ["darwin", {}, /must be an object/],
    [Promise.resolve({}), {}, /await/],
    [{}, { heightmap: { width: 1e6, height: 1e6, metres: [] } }, /at most/],
    [{}, { heightMap: {} }, /no option "heightMap"/],
  ]) {
    await assert.rejects(generate(settings, options), cause);
  }
  const planet = await generate({ detail: 1 });
  assert.throws(() => planet.tile(12), /from 0 to 11/);
  assert.throws(() => planet.tile("5"), /not "5"/);
  assert.throws(() => planet.maze({ cell: 5 }), /no option "cell"/);
  assert.throws(() => planet.tileAt(91, 0), /lat/);
  assert.throws(() => planet.layer("height"), /elevation/);
  planet.free();
  assert.throws(() => planet.tile(0), /freed/);
});

test("progress rises to 1, and a signal cancels", async () => {
  const seen = [];
  await generate({ detail: 4 }, { onProgress: ({ fraction }) => seen.push(fraction) });
  assert.ok(seen.length > 3 && seen.at(-1) === 1 && seen.every((each, index) => index === 0 || each > seen[index - 1]));
  const stop = new AbortController();
  await assert.rejects(generate({}, { signal: stop.signal, onProgress: () => stop.abort() }), { name: "AbortError" });
});

test("the country's fields are the same in a tile and in a layer, in both versions", async () => {
  for (const v of [1, 2]) {
    const planet = await generate({ v, detail: 12 });
    const tiles = Array.from({ length: planet.tileCount }, (_, id) => planet.tile(id));
    for (const field of ["landform", "vegetation", "landmass", "basin"]) {
      const names = planet.categories(field);
      const layer = Array.from(planet.layer(field), (code) => (names ? names[code] : code));
      const none = names ? null : -1;
      assert.deepEqual(
        layer,
        tiles.map((tile) => tile[field] ?? none),
      );
      assert.equal(
        layer.some((value) => value !== none),
        v === 2 || !names,
        `${field} in version ${v}`,
      );
    }
  }
});

test("the described defaults are those of a planet", async () => {
  const defaults = (await describe()).settings.map((row) => `${row.name}=${row.default}`);
  assert.deepEqual(await fromLink(defaults.join("&")), await fromLink(""));
});

test("the attributes and the type follow the table in Rust", async () => {
  const { settings, view, life } = await describe();
  const names = (rows) => rows.map((row) => row.name);
  assert.deepEqual(SETTING_ATTRIBUTES, names(settings));
  assert.deepEqual(VIEW_ATTRIBUTES, names(view));
  assert.deepEqual(LIFE_ATTRIBUTES, names(life));
  const TYPES = { text: "string", shares: "string", tile: "number | null" };
  const typeOf = ({ accepts }) =>
    accepts.choices?.map((choice) => `"${choice}"`).join(" | ") ?? TYPES[accepts.type] ?? "number";
  const fields = (file, name) =>
    read(file)
      .match(new RegExp(`interface ${name} [^]*?\\n}`))[0]
      // A setting that version 1 lacks is optional.
      .replaceAll("?:", ":")
      .match(/(?<=^ {2})\w+: .*(?=;)/gm);
  const STRUCTURED = { region: "Region | null", edits: "Edit[]" };
  const field = (row) => `${camelCase(row.name)}: ${STRUCTURED[row.name] ?? typeOf(row)}`;
  assert.deepEqual(fields("www/core/types.ts", "Settings"), settings.map(field));
  assert.deepEqual(fields("www/core/ecosystem.ts", "EcosystemOptions"), life.map(field));
  const typed = [...fields("www/core/types.ts", "Appearance"), ...fields("www/element/attributes.ts", "Attributes")];
  for (const { name } of view)
    assert.ok(
      typed.some((line) => line.startsWith(`${camelCase(name)}:`)),
      name,
    );
});

test("the element can be imported where there is no DOM", async () => {
  assert.equal((await import("hexplanet")).generate, generate);
});
