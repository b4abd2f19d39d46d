// The dive, in an element.
import assert from "node:assert/strict";
import { pageTest, picture, set, show } from "./support.js";

/** Moves the camera to some distance over the highest tile outside the polar regions. */
const overPeak = (page, distance) =>
  page.evaluate((away) => {
    const tiles = Array.from({ length: element.planet.tileCount }, (_, id) => element.planet.tile(id));
    const [peak] = tiles.filter((tile) => Math.abs(tile.lat) < 45).sort((a, b) => b.elevation - a.elevation);
    element.camera = `${peak.lat},${peak.lon},${away}`;
    return peak;
  }, distance);

/** The mean difference in green between pixels that are two apart. */
function sharpness({ width, height, at }) {
  let sum = 0;
  for (let y = 0; y < height; y++) for (let x = 2; x < width; x++) sum += Math.abs(at(x, y)[1] - at(x - 2, y)[1]);
  return sum / (width * height);
}

/** The triangles and draws of one more frame. */
const frameCost = (page) =>
  page.evaluate(async () => {
    const [cost, methods] = [{ triangles: 0, draws: 0 }, WebGL2RenderingContext.prototype];
    const counts = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
    const originals = Object.keys(counts).map((name) => [name, methods[name]]);
    for (const [name, draw] of originals) {
      methods[name] = function (...args) {
        cost.triangles += (args[counts[name][0]] / 3) * (args[counts[name][1]] ?? 1);
        cost.draws++;
        draw.apply(this, args);
      };
    }
    element.step(1);
    while (cost.draws === 0) await new Promise(requestAnimationFrame);
    Object.assign(methods, Object.fromEntries(originals));
    return cost;
  });

pageTest("a dive is fetched when it starts, and is sharp, whole and pickable all the way down", async (page) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await show(page, 'v="2" surface="smooth" shadows="off"');
  await picture(page);
  assert.ok(!fetched.some((url) => url.includes("dive")));
  for (const distance of [0.1, 0.004]) {
    const peak = await overPeak(page, distance);
    const shown = await picture(page);
    assert.ok(sharpness(shown) > 3, `from ${distance} its sharpness is ${sharpness(shown)}`);
    // A crack would show the transparent sky.
    const ground = shown.data.subarray(4 * shown.width * (shown.height >> 1));
    assert.ok(ground.every((value, index) => index % 4 < 3 || value === 255));
    const found = await page.evaluate(({ lat, lon }) => {
      const { x, y } = element.project(lat, lon);
      return { x, y, id: element.tileAtPoint(x, y) };
    }, peak);
    assert.equal(found.id, peak.id);
    assert.ok(Math.hypot(found.x - shown.width / 2, found.y - shown.height / 2) < 0.15 * shown.height);
  }
});

pageTest("a flat map gains detail too, and a new planet drops the old one's", async (page) => {
  await show(page, 'v="2" projection="equirectangular"');
  await overPeak(page, 0.03);
  const before = await picture(page);
  assert.ok(sharpness(before) > 3);
  await set(page, { warmth: 20 });
  await page.waitForFunction(() => element.planet.settings.warmth === 20);
  const after = await picture(page);
  assert.ok(sharpness(after) > 2 && Buffer.compare(before.data, after.data) !== 0);
});

pageTest(
  "a close forest keeps within a frame's triangles and draws",
  async (page) => {
    await show(page, 'v="2" surface="smooth"');
    await page.evaluate(() => {
      const tiles = Array.from({ length: element.planet.tileCount }, (_, id) => element.planet.tile(id));
      const [wettest] = tiles
        .filter((tile) => tile.biome === "jungle")
        .sort((a, b) => b.precipitation - a.precipitation);
      element.camera = `${wettest.lat},${wettest.lon},0.004`;
    });
    await picture(page);
    const { triangles, draws } = await frameCost(page);
    assert.ok(triangles > 100_000 && triangles <= 400_000 && draws <= 150, `${triangles} in ${draws} draws`);
  },
  { viewport: { width: 1280, height: 720 } },
);
