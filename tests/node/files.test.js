// What files keep, what is said of them, and large ones.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { generate, readImage, readWorld } from "hexplanet/core";
import { PNG } from "pngjs";

const planet = await generate({ v: 1, detail: 12 });
const picture = (name) => readFileSync(new URL(`../pictures/${name}`, import.meta.url));
const pixels = (bytes) => PNG.sync.read(Buffer.from(bytes));

async function noticesOf(format, options) {
  const notices = [];
  await planet.export(format, { ...options, onNotice: (notice) => notices.push(notice) });
  return notices.join("\n");
}

test("the numbers that an export tells bring back a heightmap that has lost its range", async () => {
  const told = await noticesOf("heightmap", { width: 512 });
  const [lowest, highest] = told.match(/-?[\d.]+(?= m,)/g).map(Number);
  const file = Buffer.from(await planet.export("heightmap", { width: 512 }));
  const chunk = file.indexOf("tEXt") - 4;
  const image = Buffer.concat([file.subarray(0, chunk), file.subarray(chunk + 12 + file.readUInt32BE(chunk))]);
  assert.match((await generate({ v: 1, detail: 12 }, { image })).notice, /nearly all land/);
  const again = await generate({ v: 1, detail: 12 }, { image, lowest, highest });
  const isAboveSea = (each) => Array.from(each.layer("elevation"), (metres) => metres > 0);
  assert.deepEqual([again.notice, isAboveSea(again)], [null, isAboveSea(planet)]);
});

test("TIFF is read in wasm, and a picture tells the options that it was read with", async () => {
  const { metres, options } = await readImage(picture("resaved.png"));
  assert.ok(options.seaLevel > 0.3 && options.lowest < -1000);
  assert.deepEqual((await readImage(picture("16-bit.tif"), { ...options, seaLevel: undefined })).metres, metres);
  await assert.rejects(readImage(picture("photo.jpg")), /JPEG.*save it as a PNG/);
});

test("heights that leave no sea or no land, and options that do nothing, get a notice", async () => {
  const level = (metres) => ({ heightmap: { width: 2, height: 1, metres: [metres, metres] } });
  const notice = async (settings, options) => (await generate({ detail: 3, ...settings }, options)).notice;
  assert.match(await notice({}, level(50)), /nearly all land/);
  assert.match(await notice({}, level(-50)), /nearly all sea/);
  assert.match(await notice({ land: 0.5 }, { image: picture("exported.png") }), /^land has no effect/);
  assert.match(await notice({}, { pad: 5 }), /pad/);
  assert.equal(await notice({ land: 1 }), null);
  assert.match(await noticesOf("csv", { legend: true, width: 64 }), /legend, width have no effect/);
  assert.equal(await noticesOf("png", { legend: true, width: 64 }), "");
});

test("a json export says on opening that its tiles are not read", async () => {
  const { settings, ...rest } = await readWorld(await planet.export("json"));
  const again = await generate(settings, rest);
  assert.equal(again.fingerprint, planet.fingerprint);
  assert.match(again.notice, /any change made to them is left out/);
});

test("a world file keeps a view and life options, and is format 1 without them", async () => {
  const file = await planet.export("world", {
    view: { layer: "Koppen", daySpeed: 0, clouds: false },
    life: { barkCost: 0 },
  });
  const { settings, view, life } = await readWorld(file);
  assert.deepEqual(
    [settings, view, life],
    [planet.settings, { layer: "koppen", daySpeed: "0", clouds: "off" }, { barkCost: "0" }],
  );
  const format = (bytes) => JSON.parse(Buffer.from(bytes)).hexplanet;
  assert.deepEqual([format(file), format(await planet.export("world"))], [2, 1]);
  await assert.rejects(readWorld(Buffer.from('{"seed":"\xff"}', "latin1")), /UTF-8/);
});

test("heights follow the meridian and the height", async () => {
  const raw = async (options) => new Uint16Array((await planet.export("r16", { width: 64, ...options })).buffer);
  const [plain, turned] = [await raw({}), await raw({ meridian: 90 })];
  assert.ok(turned.every((code, cell) => Math.abs(code - plain[cell - (cell % 64) + ((cell + 16) % 64)]) <= 2));
  assert.equal((await raw({ width: 129, height: 129 })).length, 129 * 129);
});

test("a monthly map names its month, and a data layer has a coastline", async () => {
  const svg = async (layer) => Buffer.from(await planet.export("svg", { layer, month: 7, legend: true })).toString();
  assert.match(await svg("temperature"), /Mean temperature, July/);
  assert.doesNotMatch(await svg("koppen"), /July/);

  // At this width tiles have no outlines, so without a coastline a tile would be of one colour.
  const { data } = pixels(await planet.export("png", { layer: "temperature", width: 720 }));
  const colors = Array.from({ length: planet.tileCount }, () => new Set());
  for (let cell = 0; cell < 720 * 360; cell++)
    colors[planet.tileAt(89.75 - Math.floor(cell / 720) / 2, (cell % 720) / 2 - 179.75)].add(
      data.readUInt32LE(4 * cell),
    );
  const water = planet.layer("water").map(Boolean);
  const isCoastal = (id) => planet.tile(id).neighbors.some((next) => water[next] !== water[id]);
  assert.ok(colors.every((found, id) => !isCoastal(id) || found.size > 1));
  assert.ok(colors.filter((found, id) => !isCoastal(id) && found.size > 1).length < 0.02 * planet.tileCount);
});

test("an export that has begun stops when it is aborted", async () => {
  const [stop, fractions] = [new AbortController(), []];
  const onProgress = ({ fraction }) => fractions.push(fraction) === 1 && setTimeout(() => stop.abort());
  await assert.rejects(planet.export("png", { width: 8192, signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.ok(fractions.at(-1) < 0.9);
  assert.deepEqual(await planet.export("csv", { signal: new AbortController().signal }), await planet.export("csv"));
});

test("a world file of 10,800 by 5,400 heights opens", async () => {
  const [width, height] = [10_800, 5400];
  const metres = new Float32Array(width * height).fill(-900).fill(700, 0, (width * height) / 2);
  // Unpacked, it is as large as a file of real heights, which hardly compress.
  const packed = deflateSync(metres, { level: 0 }).toString("base64");
  const { settings, heightmap } = await readWorld(
    new Blob([`{"heightmap":{"width":${width},"height":${height},"metres":"`, packed, `"}}`]),
  );
  const opened = await generate({ ...settings, v: 1, detail: 4 }, { heightmap });
  assert.deepEqual(
    [45, -45].map((lat) => opened.tile(opened.tileAt(lat, 0)).elevation),
    [700, -900],
  );
  opened.free();
});

test("a full memory says so, and freeing planets mends it", () => {
  const program = `
    import { generate } from "hexplanet/core";
    const planets = [];
    try {
      for (;;) planets.push(await generate({ detail: 80 }));
    } catch (error) {
      for (const planet of planets) planet.free();
      console.log(error.message, (await generate({ detail: 80 })).tileCount);
    }`;
  const printed = execFileSync(process.execPath, ["--wasm-max-mem-pages=640", "--input-type=module", "-e", program]);
  assert.match(String(printed), /lack of memory: call free\(\).* 64002\n$/);
});

test("the wind of a tile follows the month", () => {
  const trades = planet.tileAt(15, 0);
  assert.ok(planet.wind(trades).east < 0);
  assert.notDeepEqual(planet.wind(trades, 1), planet.wind(trades, 7));
  assert.throws(() => planet.wind(trades, 13), /month/);
});
