// Exports from wasm, read back by other people's parsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import validator from "gltf-validator";
import { describe, generate, plasma, plasmaPng, readImage, readWorld, skybox } from "hexplanet/core";
import { PNG } from "pngjs";

const text = (bytes) => new TextDecoder().decode(bytes);
const png = (bytes) => PNG.sync.read(Buffer.from(bytes), { skipRescale: true });
const planet = await generate({ v: 1, detail: 12 });

test("the Khronos validator finds nothing in any kind of model", async () => {
  for (const settings of [
    {},
    { land: 0 },
    { land: 1, wetness: 0, detail: 1 },
    { grid: "quad" },
    { local: 7, land: 0.9 },
    { detail: 90 },
  ]) {
    const { issues } = await validator.validateBytes(await (await generate({ detail: 8, ...settings })).export("glb"));
    assert.deepEqual(
      issues.messages.filter((message) => message.severity < 2),
      [],
      JSON.stringify(settings),
    );
  }
});

test("JSON and CSV hold the tiles", async () => {
  const { settings, tiles } = JSON.parse(text(await planet.export("json")));
  const rows = parse(Buffer.from(await planet.export("csv")), { columns: true });
  assert.deepEqual([settings, tiles.length, rows.length], [planet.settings, planet.tileCount, planet.tileCount]);
  for (let id = 0; id < planet.tileCount; id += 13) {
    const tile = planet.tile(id);
    assert.deepEqual({ ...tiles[id], months: null }, { ...tile, months: null });
    for (const [name, cell] of Object.entries(rows[id])) {
      if (typeof tile[name] === "number") assert.equal(Math.fround(cell), Math.fround(tile[name]), name);
      else assert.equal(cell, [tile[name] ?? ""].flat().join(" "), name);
    }
  }
});

test("a heightmap uses all 16 bits, is the same as R16, and imports again", async () => {
  const [file, raw] = [await planet.export("heightmap", { width: 512 }), await planet.export("r16", { width: 512 })];
  const codes = png(file).data.filter((_, index) => index % 4 === 0);
  assert.deepEqual(new Uint16Array(raw.buffer), codes);
  assert.ok(codes.includes(0) && codes.includes(65_535));
  const again = await generate({ v: 1, detail: 12 }, { image: file });
  const before = planet.layer("elevation");
  assert.ok(again.imported && again.layer("elevation").every((metres, id) => Math.abs(metres - before[id]) < 0.5));

  const { settings, heightmap } = await readWorld(await again.export("world"));
  assert.equal((await generate(settings, { heightmap })).fingerprint, again.fingerprint);
});

test("every layer is a picture of its own, in each projection, with shading and a legend if asked", async () => {
  const choices = (name) => describe().then(({ view }) => view.find((row) => row.name === name).accepts.choices);
  const map = async (options) => png(await planet.export("png", { width: 400, ...options }));
  const pictures = [
    { shading: true },
    { surface: "smooth" },
    { meridian: 90 },
    { month: 1 },
    ...(await choices("layer")).map((layer) => ({ layer })),
  ];
  const distinct = new Set(
    await Promise.all(pictures.map(async (options) => (await map(options)).data.toString("base64"))),
  );
  assert.equal(distinct.size, pictures.length);
  const [equalEarth, mercator] = [await map({ projection: "equal-earth" }), await map({ projection: "mercator" })];
  assert.deepEqual([equalEarth.height, equalEarth.data[3], mercator.height, mercator.data[3]], [194, 0, 400, 255]);
  assert.ok((await map({ layer: "koppen", legend: true })).height > 300);
});

test("a map's pixels show the tiles that lie there", async () => {
  const { data } = png(await planet.export("png", { layer: "ground", width: 180, waterColor: "#00f" }));
  const wrong = Array.from({ length: 180 * 90 }, (_, cell) => cell).filter((cell) => {
    const { water } = planet.tile(planet.tileAt(89 - 2 * Math.floor(cell / 180), 2 * (cell % 180) - 179));
    return Boolean(water) !== (data[4 * cell] === 0);
  });
  assert.deepEqual(wrong, []);
});

test("plasma comes as numbers or a PNG, and a skybox's faces meet", async () => {
  const [values, picture] = [await plasma({ width: 30, height: 20 }), png(await plasmaPng({ width: 30, height: 20 }))];
  assert.deepEqual([values.length, picture.data[4 * values.indexOf(Math.max(...values))]], [600, 65_535]);
  const { pz, px } = await skybox(128);
  const [front, right] = [png(pz).data, png(px).data];
  const steps = Array.from({ length: 128 }, (_, row) =>
    Math.abs(front[4 * (128 * row + 127) + 2] - right[4 * 128 * row + 2]),
  );
  assert.ok(steps.toSorted((a, b) => a - b)[115] <= 2 && new Set(front).size > 20);
});

test("a bad request is refused with its cause, and the next one works", async () => {
  await assert.rejects(planet.export("obj"), /format must be one of/);
  await assert.rejects(planet.export("png", { width: 99_999 }), /width must be a whole number from 16 to 16384/);
  await assert.rejects(planet.export("png", { widht: 64 }), /did you mean "width"/);
  await assert.rejects(generate({}, { image: "map.png" }), /image must be a Uint8Array/);
  await assert.rejects(readImage(Uint8Array.of(1, 2, 3)), /not a PNG/);
  const fractions = [];
  await planet.export(" CSV ", { onProgress: ({ fraction }) => fractions.push(fraction) });
  assert.ok(fractions.length > 10 && fractions.at(-1) > 0.9);
});
