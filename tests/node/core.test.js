import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { describe, fromLink, generate, toLink } from "hexplanet/core";
import { SETTING_ATTRIBUTES, VIEW_ATTRIBUTES } from "../../www/element/attributes.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("golden links give the fingerprints that native code gives", async () => {
  for (const [link, fingerprint] of Object.entries(JSON.parse(read("tests/golden/links.json")))) {
    const planet = await generate(await fromLink(link));
    assert.equal(planet.fingerprint, fingerprint, link);
    planet.free();
  }
});

test("every layer agrees with the tiles, and belongs to the caller", async () => {
  const planet = await generate({ detail: 8 });
  const names = read("www/core/types.ts").match(/(?<=^ {2})\w+(?=: \w+Array;)/gm);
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
    [{ v: 2, novelty: 1 }, {}, /version/],
    ["darwin", {}, /must be an object/],
    [{}, { heightmap: { width: 1e6, height: 1e6, metres: [] } }, /at most/],
    [{}, { heightMap: {} }, /no option "heightMap"/],
  ]) {
    await assert.rejects(generate(settings, options), cause);
  }
  const planet = await generate({ detail: 1 });
  assert.throws(() => planet.tile(12), /from 0 to 11/);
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

test("the attributes and the type follow the table in Rust", async () => {
  const { settings, view } = await describe();
  const names = (rows) => rows.map((row) => row.name);
  assert.deepEqual(SETTING_ATTRIBUTES, names(settings));
  assert.deepEqual(VIEW_ATTRIBUTES, names(view));
  const type = read("www/core/types.ts").match(/interface Settings \{[\s\S]*?\n\}/)[0];
  const typeOf = ({ accepts }) =>
    accepts.choices?.map((choice) => `"${choice}"`).join(" | ") ?? (accepts.type === "text" ? "string" : "number");
  assert.deepEqual(
    type.match(/(?<=^ {2})\w+: .*(?=;)/gm),
    settings.map((row) => `${row.name}: ${typeOf(row)}`),
  );
});

test("the element can be imported where there is no DOM", async () => {
  assert.equal((await import("hexplanet")).generate, generate);
});
