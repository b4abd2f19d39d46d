// Regions, from JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { fromLink, generate, readWorld, toLink } from "hexplanet/core";

const SHEET = { lat: -17.5, lon: -95.3, cell: 9.656, columns: 12, rows: 8 };
const planet = await generate({ v: 2, detail: 8 });
const region = await planet.region(SHEET);

test("a region is the same from a planet, its settings, its link and its world file", async () => {
  assert.deepEqual(region.settings.region, SHEET);
  const opened = await readWorld(await region.export("world"));
  for (const settings of [region.settings, await fromLink(await toLink(region.settings)), opened.settings])
    assert.equal((await generate(settings)).fingerprint, region.fingerprint);
});

test("columns and rows reach tiles, layers and tables, and are null on a planet", async () => {
  const { column, row } = region.tile(29);
  assert.deepEqual([column, row, region.layer("column")[29], region.layer("row")[29]], [5, 2, 5, 2]);
  const listed = parse(Buffer.from(await region.export("csv")), { columns: true })[29];
  assert.deepEqual([listed.column, listed.row], ["5", "2"]);
  assert.deepEqual([planet.tile(0).column, planet.layer("row")[0]], [null, -1]);
  const key = parse(Buffer.from(await region.export("key")), { columns: true });
  assert.equal(key.find(({ id }) => id === "29").hex, "0603");
});

test("a region of an imported map has its heights", async () => {
  const metres = Float32Array.from({ length: 64 * 32 }, (_, cell) => (cell % 64 < 32 ? 1000 : -2000));
  const imported = await generate({ v: 2, detail: 8 }, { heightmap: { width: 64, height: 32, metres } });
  const shares = [];
  for (const lon of [-90, 90]) {
    const heights = (await imported.region({ ...SHEET, lon })).layer("elevation");
    shares.push(heights.filter((height) => height > 0).length / heights.length);
  }
  assert.deepEqual(shares, [1, 0]);
});

test("a bad region is refused with its cause", async () => {
  await assert.rejects(planet.region({ ...SHEET, cell: 0.5 }), /region's cell/);
  await assert.rejects(planet.region({ lat: 1, lon: 2 }), /lat, lon, cell, columns and rows/);
  await assert.rejects((await generate({ v: 1, detail: 2 })).region(SHEET), /version 2/);
});
