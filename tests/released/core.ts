// A program written against hexplanet/core at commit 09df63f. It must go on working as it is.
import assert from "node:assert/strict";
import * as core from "hexplanet/core";

const settings: core.SettingsInput = { v: 1, seed: "darwin" };
const progress: core.Progress[] = [];
const planet: core.Planet = await core.generate(settings, {
  signal: new AbortController().signal,
  onProgress: (each) => progress.push(each),
});
assert.deepEqual(
  [planet.fingerprint, planet.tileCount, planet.settings.detail, planet.imported, planet.notice],
  ["863ff149597dfdf4", 16002, 40, false, null],
);
assert.equal(progress.map(({ stage }) => stage).join(), "grid,plates,relief,erosion,climate,water,biomes,done");

const tile: core.Tile = planet.tile(1935);
const fields = `id lat lon center corners neighbors area elevation water waterLevel downstream discharge river plate crust
  boundary temperature precipitation months seaIce ground koppen biome`;
for (const field of fields.split(/\s+/)) assert.ok(field in tile, field);
assert.equal(planet.tileAt(tile.lat, tile.lon), 1935);
const heights: Float32Array = planet.layer("elevation");
assert.equal(heights[1935], tile.elevation);
assert.equal(planet.categories("biome")?.[planet.layer("biome")[1935] ?? 0], tile.biome);

const map = planet.localMap(1935, { side: 6, merge: 0.8, relax: 24, outline: "hexagon" });
assert.equal(map.fingerprint, "701eb2af3bf1d244");

const maze: core.Maze = planet.maze({ cells: 20, trial: 2 });
const [start = 0, goal = 0] = [maze.solution[0], maze.solution.at(-1)];
const route: core.Route | null = planet.route(start, goal);
assert.deepEqual([route?.tiles, maze.passages.length], [planet.path(start, goal), 19]);
const explorer: core.Explorer = planet.explorer({ maze });
explorer.step(1000);
assert.ok(explorer.done && explorer.steps >= 19 && explorer.seen().includes(explorer.at));
explorer.free();

const life: core.Ecosystem = planet.ecosystem({ tortoises: 5, cacti: 50, cows: 3, inheritance: "mean", barkCost: 0.1 });
life.step(10);
const stats: core.EcosystemStats = life.stats();
const [colonies, cacti]: [core.Colony[], core.Cactus[]] = [life.colonies(), life.cacti()];
const animals: core.Animal[] = [...life.tortoises(), ...life.cows()];
assert.deepEqual([stats.tick, cacti.length, animals.length, life.options.barkCost], [10, 50, 8, 0.1]);
assert.ok(colonies.length > 0);
life.free();

const formats: core.ExportFormat[] = ["json", "csv", "geojson", "rivers", "glb", "svg", "png", "heightmap", "r16"];
const options: core.ExportOptions = { width: 64, layer: "biomes", legend: true, shading: true, month: 7, props: 0 };
for (const format of formats) assert.ok((await map.export(format, options)).length > 40, format);
const opened = await core.readWorld(await planet.export("world"));
assert.equal((await core.generate(opened.settings, { heightmap: opened.heightmap })).fingerprint, planet.fingerprint);

const image = await planet.export("heightmap", { width: 64 });
const heightmap: core.Heightmap = await core.readImage(image, { blend: 0, pad: 0 });
const [fromHeights, fromImage] = [
  await core.generate({ v: 1, detail: 4 }, { heightmap }),
  await core.generate({ v: 1, detail: 4 }, { image }),
];
assert.deepEqual(
  [fromImage.fingerprint, fromImage.imported, fromImage.settings.erosion],
  [fromHeights.fingerprint, true, 0],
);

assert.equal(await core.toLink({ v: 1, seed: 7, land: 0.3, detail: 8 }), "v=1&seed=7&detail=8");
assert.equal((await core.fromLink("https://example.org/#v=1&patch-size=2000")).patchSize, 2000);
const rows: core.SettingInfo[] = Object.values(await core.describe()).flat();
assert.ok(["seed", "layer", "tortoises"].every((name) => rows.some((row) => row.name === name)));
assert.equal((await core.plasma({ width: 5, height: 3, tiling: true })).length, 15);
assert.equal((await core.plasmaPng({ seed: 1, roughness: 1 }))[1], (await core.skybox(16)).nz[1]);
assert.equal(typeof core.setAssetsUrl, "function");
await assert.rejects(core.generate({ detail: 0 }), /detail/);

planet.free();
console.log("done");
