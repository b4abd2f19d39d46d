// The game kit from JavaScript, and its GLB as three.js reads it.
import assert from "node:assert/strict";
import { test } from "node:test";
import validator from "gltf-validator";
import { Matrix4, Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { generate } from "../../dist/core.js";

const planet = await generate({ v: 1, detail: 12 });

async function modelOf(source, options) {
  // Node decodes no pictures.
  const loader = new GLTFLoader().register(() => ({ name: "no textures", loadTexture: async () => new Texture() }));
  const { scene } = await loader.parseAsync((await source.export("glb", options)).buffer, "");
  scene.updateMatrixWorld();
  return scene;
}

function meshesOf(scene, name) {
  const meshes = [];
  scene.getObjectByName(name)?.traverse((node) => node.isMesh && meshes.push(node));
  return meshes;
}

test("the graph's arrays are typed, and are copies", () => {
  const { centers, offsets, neighbors, corners } = planet.graph();
  const tile = planet.tile(77);
  assert.deepEqual([...centers.subarray(231, 234)], tile.center);
  assert.deepEqual([...neighbors.subarray(offsets[77], offsets[78])], tile.neighbors);
  assert.deepEqual([...corners.subarray(3 * offsets[77], 3 * offsets[78])], tile.corners.flat());
  neighbors.fill(0);
  assert.deepEqual(planet.within(77, 1), [77, ...tile.neighbors]);
});

test("an array, a typed array and a function of costs give one route, and the function may ask the planet", () => {
  const costs = Array.from(planet.layer("water"), (water) => (water ? 1 : 5));
  const route = planet.route(3, 900, { cost: costs });
  assert.equal(
    route.cost,
    route.tiles.slice(1).reduce((sum, tile) => sum + costs[tile], 0),
  );
  assert.deepEqual(planet.route(3, 900, { cost: Uint8Array.from(costs) }), route);
  assert.deepEqual(planet.path(3, 900, { cost: (_, to) => (planet.tile(to).water ? 1 : 5) }), route.tiles);
  const { tiles, costs: paid } = planet.reach(3, route.cost, { cost: costs });
  assert.equal(paid[tiles.indexOf(900)], route.cost);
  assert.equal(planet.reach(3, Infinity, { cost: costs }).tiles.length, planet.tileCount);
});

test("bad arguments are refused by name, and what a cost function throws comes through", () => {
  const refusals = [
    [() => planet.route(0, 9, { cost: [1, 2] }), /a number for each of the 1442 tiles/],
    [() => planet.route(0, 9, { cost: 1 }), /cost must be a function/],
    [() => planet.route(0, 9, { costs: [] }), /route has no option "costs"/],
    [() => planet.route(0, 9, { cost: () => -2 }), /costs -2: a cost must be a number from 0 up/],
    [() => planet.reach(0, 3, () => 1), /options must be an object, such as { cost }/],
    [() => planet.route(0, 9, new Float32Array(planet.tileCount)), /options must be an object/],
    [() => planet.matrix(0, 2), /options must be an object, such as { relief }/],
    [() => planet.route(0, 9, { cost: () => {} }), /costs undefined, which is no number/],
    [() => planet.reach(0, 5, { cost: new Array(planet.tileCount).fill(null) }), /costs null/],
    [() => planet.reach(0, 5, { cost: () => assert.fail("my own") }), /my own/],
    [() => planet.reach(0), /budget must be/],
    [() => planet.reach(0, { cost: () => 1 }), /budget must be/],
    [() => planet.within(0, 1.5), /steps must be a whole number/],
    [() => planet.within(-1, 1), /a tile id must be/],
    [() => planet.starts(), /count must be/],
    [() => planet.matrix(0, { relief: 4 }), /relief must be/],
  ];
  for (const [attempt, message] of refusals) assert.throws(attempt, message);
  const other = planet.localMap(5);
  assert.throws(() => other.route(0, 9, { cost: () => assert.fail("stop") }), /stop/);
  other.free();
});

for (const [settings, relief] of [
  [{ v: 1, detail: 8 }, 1],
  [{ v: 2, detail: 12 }, 2.5],
  [{ v: 1, detail: 6, grid: "quad" }, 1],
  [{ v: 2, region: { lat: 10, lon: 20, cell: 300, columns: 14, rows: 10 } }, 1],
]) {
  test(`a matrix stands on its tile's top in the GLB of ${JSON.stringify(settings)}`, async () => {
    const source = await generate(settings);
    const scene = await modelOf(source, { relief, props: 0, chunks: 6 });
    for (let id = 0; id < source.tileCount; id += 5) {
      const matrix = new Matrix4().fromArray(source.matrix(id, { relief }));
      // Just beside the middle, where a ray could slip between the triangles that meet there.
      const ray = new Raycaster(
        new Vector3(1e-5, 0.5, 2e-5).applyMatrix4(matrix),
        new Vector3(0, -1, 0).transformDirection(matrix),
      );
      const [{ distance, object, face }] = ray.intersectObject(scene);
      assert.equal(object.geometry.getAttribute("_tile").getX(face.a), id);
      assert.ok(Math.abs(distance - 0.5) < 0.002, `tile ${id} is ${distance - 0.5} off`);
    }
  });
}

test("chunks hold the same triangles in small, equal pieces", async () => {
  const [whole, cut] = [await modelOf(planet, {}), await modelOf(planet, { chunks: 24 })];
  const triangles = (meshes) => meshes.reduce((sum, mesh) => sum + mesh.geometry.index.count, 0);
  for (const name of ["land", "water"]) {
    assert.ok(whole.getObjectByName(name).isMesh);
    assert.equal(triangles(meshesOf(cut, name)), triangles(meshesOf(whole, name)));
    assert.ok(meshesOf(cut, name).every(({ geometry }) => geometry.boundingSphere.radius < 0.85));
  }
  const tilesOf = (name) => cut.getObjectByName(name)?.geometry.getAttribute("_tile").array ?? [];
  const sizes = Array.from(
    { length: 24 },
    (_, chunk) => new Set([...tilesOf(`land-${chunk}`), ...tilesOf(`water-${chunk}`)]).size,
  );
  assert.ok(
    sizes.every((size) => size >= 59 && size <= 64),
    `${sizes}`,
  );
});

test("instanced props stand where the nodes do, in a few draws", async () => {
  const [nodes, kinds] = [
    meshesOf(await modelOf(planet, {}), "props"),
    meshesOf(await modelOf(planet, { instancing: true }), "props"),
  ];
  const text = (matrix) => matrix.elements.map((number) => Math.round(1e3 * number + 0.123)).join();
  const instances = kinds.flatMap((kind) =>
    Array.from({ length: kind.count }, (_, index) => {
      const matrix = new Matrix4();
      kind.getMatrixAt(index, matrix);
      return text(matrix);
    }),
  );
  const placed = new Set(nodes.map(({ matrix }) => text(matrix)));
  assert.ok(nodes.length > 1000 && kinds.length < 20);
  assert.equal(instances.length, nodes.length);
  // A rare number rounds the other way as a 32-bit float.
  assert.ok(instances.filter((instance) => !placed.has(instance)).length < 5);
});

test("with chunks, instancing or a theme, a GLB passes the Khronos validator", async () => {
  const [tiny, sea] = [await generate({ detail: 1 }), await generate({ detail: 4, land: 0 })];
  for (const [source, options] of [
    [planet, { instancing: true, chunks: 24, theme: "lava" }],
    [planet, { instancing: true, props: 0 }],
    [planet.localMap(planet.starts(1)[0]), { instancing: true, chunks: 4 }],
    [tiny, { chunks: 1000 }],
    [sea, { instancing: true, chunks: 3 }],
  ]) {
    const { issues } = await validator.validateBytes(await source.export("glb", options));
    assert.deepEqual(
      issues.messages.filter(({ severity }) => severity < 2),
      [],
      JSON.stringify(options),
    );
  }
});
