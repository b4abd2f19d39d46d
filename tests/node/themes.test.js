// Themes in files, and the globe.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { generate, linkReader, readWorld } from "../../dist/core.js";
import { THEMES } from "../../www/studio/presets.ts";

const planet = await generate({ v: 1, detail: 12 });
const picture = async (source, format, options) => PNG.sync.read(Buffer.from(await source.export(format, options)));
const globe = (options, source = planet) => picture(source, "globe", { width: 64, ...options });
const apart = (one, other) => Math.hypot(...one.map((value, index) => value - other[index]));
const pixel = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 4)];

function meanColor({ data }) {
  const solid = Array.from({ length: data.length / 4 }, (_, index) => 4 * index).filter((at) => data[at + 3] === 255);
  return [0, 1, 2].map((channel) => solid.reduce((sum, at) => sum + data[at + channel], 0) / solid.length);
}

async function noticesOf(source, format, options) {
  const notices = [];
  await source.export(format, { ...options, onNotice: (notice) => notices.push(notice) });
  return notices.join(" ");
}

test("the page's themes are all that there are, and each fits its picture and has its own colours", async () => {
  const { message } = await globe({ theme: "?" }).catch((error) => error);
  assert.deepEqual(message.match(/one of (.*), not/)[1].split(", "), THEMES);
  const earlier = [];
  for (const theme of [...THEMES.slice(0, -1), "rings:#fff moon:#fff"]) {
    const image = await globe({ theme, width: 128 });
    const edge = Array.from({ length: 128 }, (_, at) => [
      [at, 0],
      [at, 127],
      [0, at],
      [127, at],
    ]).flat();
    assert.ok(edge.every(([x, y]) => pixel(image, x, y)[3] < 8) && pixel(image, 64, 64)[3] === 255, theme);
    const distanceTo = (other) =>
      image.data.reduce((sum, byte, at) => sum + Math.abs(byte - other.data[at]), 0) / (128 * 128);
    assert.ok(Math.min(...earlier.map(distanceTo)) > 25, theme);
    // The jungle's purple land and green sea average to much the same colour as Earth.
    if (theme !== "jungle" && !theme.includes(":"))
      assert.ok(Math.min(...earlier.map((other) => apart(meanColor(other), meanColor(image)))) > 25, theme);
    earlier.push(image);
  }
});

test("seeds draw themes that differ, and the same one each time", async () => {
  const means = [];
  for (let seed = 0; seed < 24; seed++) {
    const source = await generate({ v: 1, seed, detail: 6 });
    means.push(meanColor(await globe({ theme: "seed", width: 16 }, source)));
    if (seed === 0)
      assert.deepEqual(
        await source.export("globe", { theme: "seed", width: 16 }),
        await source.export("globe", { theme: " Seed ", width: 16 }),
      );
    source.free();
  }
  const distances = means.flatMap((one, index) => means.slice(index + 1).map((other) => apart(one, other)));
  assert.ok(distances.reduce((sum, distance) => sum + distance) / distances.length > 50);
});

test("a colour of one's own changes only what it is of", async () => {
  const [plain, red] = [
    await picture(planet, "png", { width: 360 }),
    await picture(planet, "png", { width: 360, theme: "sea:#800" }),
  ];
  let [seas, deserts] = [0, 0];
  for (let id = 0; id < planet.tileCount; id++) {
    const { lat, lon, biome, river, elevation } = planet.tile(id);
    const [before, after] = [plain, red].map((image) =>
      pixel(image, Math.floor(lon + 180) % 360, Math.min(Math.floor(90 - lat), 179)),
    );
    if (biome === "ocean" && Math.abs(lat) < 40 && elevation < -3000)
      seas += Number(after[0] > 1.5 * after[2] || assert.fail(`${after}`));
    if (biome === "desert" && !river)
      deserts += Number(apart(before, after) < 2 || assert.fail(`${before} to ${after}`));
  }
  assert.ok(seas > 100 && deserts > 10);
});

test("a theme is read as people write it, and refused with its cause", async () => {
  const { check } = await linkReader();
  assert.equal(
    check("theme", " Desert; rings : #ABC, SEA:102030  moon:OFF"),
    "desert sea:#102030 rings:#aabbcc moon:off",
  );
  assert.equal(check("theme", ""), "earth");
  for (const [text, message] of [
    ["dessert", /theme must be one of earth, desert/],
    ["ice lava", /a name and then colours/],
    ["sky:#123", /must be one of land, plants/],
    ["sea:blue", /sea must be a colour such as #7a9a4c, not "blue"/],
    ["land:off", /land must be a colour/],
    ["sea:#123 glow:#456", /sea or glow, not both/],
  ])
    assert.throws(() => check("theme", text), message);
});

test("a theme reaches maps, models and world files, and a notice tells where it does not", async () => {
  for (const format of ["png", "svg", "glb"]) {
    const options = format === "png" ? { width: 64 } : {};
    assert.notDeepEqual(
      await planet.export(format, { ...options, theme: "jungle" }),
      await planet.export(format, options),
    );
    assert.equal(await noticesOf(planet, format, { ...options, theme: "jungle" }), "");
  }
  const { view } = await readWorld(await planet.export("world", { view: { theme: "ice moon:#fff" } }));
  assert.equal(view.theme, "ice moon:#ffffff");
  const region = await generate({ v: 2, region: { lat: 10, lon: 20, cell: 100, columns: 6, rows: 4 } });
  assert.match(await noticesOf(region, "svg", { theme: "ice" }), /theme/);
  assert.match(await noticesOf(planet, "png", { theme: "ice", layer: "koppen", width: 16 }), /theme/);
  assert.match(await noticesOf(planet, "csv", { theme: "ice" }), /theme/);
});

test("a globe has its place in the middle, north up, and is lit from the hour's side", async () => {
  const tiles = Array.from({ length: planet.tileCount }, (_, id) => planet.tile(id));
  const amid = (biome) =>
    tiles.find((tile) => Math.abs(tile.lat) < 45 && planet.within(tile.id, 1).every((id) => tiles[id].biome === biome));
  for (const [biome, isBlue] of [
    ["ocean", true],
    ["desert", false],
  ]) {
    const { lat, lon } = amid(biome);
    const [red, , blue] = pixel(await globe({ lat, lon, clouds: false }), 32, 32);
    assert.equal(blue > red, isBlue, biome);
    const [redAbove, , blueAbove] = pixel(await globe({ lat: lat - 20, lon, clouds: false }), 32, 20);
    assert.equal(blueAbove > redAbove, isBlue, biome);
  }
  const sea = await generate({ detail: 4, land: 0 });
  const sides = async (hour) => {
    const image = await globe({ hour, lat: 0, clouds: false }, sea);
    return pixel(image, 12, 32)[2] - pixel(image, 52, 32)[2];
  };
  assert.ok((await sides(17)) > 20 && (await sides(7)) < -20);
});

test("a globe is 512 pixels wide unless told, and what it cannot show is refused", async () => {
  const tiny = await generate({ detail: 1 });
  assert.equal((await picture(tiny, "globe", {})).height, 512);
  await assert.rejects(globe({ width: 4097 }), /at most 4096/);
  await assert.rejects(globe({}, planet.localMap(3)), /a globe shows a whole planet/);
  assert.match(await noticesOf(planet, "globe", { width: 16, legend: true }), /legend/);
  for (const settings of [
    { grid: "quad", detail: 5 },
    { v: 2, detail: 60 },
    { terrain: "noise", detail: 3 },
  ])
    for (const options of [{ surface: "smooth" }, { layer: "wind", relief: 3 }, { lat: 90, relief: 0, month: 1 }])
      assert.equal(pixel(await globe({ width: 32, ...options }, await generate(settings)), 16, 16)[3], 255);
});
