// A program written against what 0.2.0 added to hexplanet/core. It must go on working as it is.
import assert from "node:assert/strict";
import * as core from "hexplanet/core";

const tharp: core.SettingsInput = { v: 2, seed: "tharp", detail: 24 };
const planet = await core.generate(tharp);
assert.equal((await core.generate({ ...tharp, time: -66.5, people: 0.2 })).fingerprint, "bf0605c612f1be9e");
assert.ok((await core.generate({ ...tharp, time: -1 }, { draft: true })).draft);
for (const field of ["crustAge", "landform", "vegetation", "landmass", "basin", "column", "row"])
  assert.ok(field in planet.tile(0), field);

const places: core.Place[] = await planet.places({ hidden: true });
const city = places.find(({ kind }) => kind === "city") as core.Place;
const edits: core.Edit[] = [
  { tool: "range", path: [[0, 0]], size: 3, strength: 0.8 },
  { tool: "name", place: city.id, name: "Ford" },
  { tool: "pin", at: [1, 2], name: "Mine", note: "Flooded." },
];
const edited = await core.generate(await core.fromLink(await core.toLink({ ...tharp, edits })));
assert.equal((await edited.places()).find(({ id }) => id === city.id)?.name, "Ford");
const reader: core.LinkReader = await core.linkReader();
assert.deepEqual(reader.unpackEdits(reader.packEdits(edits)), edited.settings.edits);

const sheet: core.Region = { lat: -21.3, lon: 17.8, cell: 9.656, columns: 32, rows: 18 };
const region = await planet.region(sheet);
assert.equal(region.fingerprint, "5f6c34267e0be0f1");
const options: core.ExportOptions = { width: 33, paper: "a4", ink: "black", hexPixels: 4, cover: "forest" };
for (const format of ["svg", "png", "key", "mask", "sidecar", "terrain", "places", "gazetteer"] as const)
  assert.ok((await region.export(format, options)).length > 40, format);
assert.ok((await region.export("atlas", { style: "ink", title: "Ford", paper: "a4" })).length > 40);
assert.ok((await planet.export("globe", { width: 16, lat: 0, lon: 0, theme: "seed" })).length > 40);

const [home = 0, rival = 0] = planet.starts(2);
const { centers, offsets, neighbors, corners } = planet.graph();
assert.deepEqual([centers.length, offsets.at(-1)], [3 * planet.tileCount, neighbors.length]);
assert.deepEqual([corners.length, planet.matrix(home).length], [3 * neighbors.length, 16]);
assert.equal(planet.reach(home, 2, { cost: () => 1 }).tiles.length, planet.within(home, 2).length);
assert.equal(planet.route(home, rival, { cost: new Float32Array(planet.tileCount).fill(1) })?.tiles.at(-1), rival);

const image = await planet.export("heightmap", { width: 64, height: 32 });
assert.ok((await core.readImage(image, { reading: "outline", invert: true })).outline);
console.log("done");
