import assert from "node:assert/strict";
import { describe } from "hexplanet/core";
import { loaded, nextFrames, pageTest, picture, set, show } from "./support.js";

const SMALL = { viewport: { width: 240, height: 180 } };
const brightness = ([red, green, blue]) => red + green + blue;
const difference = (a, b) => Math.max(...a.map((channel, index) => Math.abs(channel - b[index])));

/** Shows a plain with one tall mesa at 0°, 0°. */
async function showMesa(page, attributes) {
  await show(page, `props="0" ${attributes}`);
  await page.evaluate(async () => {
    const { generate } = await import("/dist/core.js");
    const height = (_, cell) => (Math.hypot(89.5 - Math.floor(cell / 360), (cell % 360) - 179.5) < 2.5 ? 6000 : 50);
    const metres = Float32Array.from({ length: 360 * 180 }, height);
    element.planet = await generate({ v: 1, detail: 32 }, { heightmap: { width: 360, height: 180, metres } });
  });
  await loaded(page, 2);
}

pageTest("a peak darkens the ground behind it and leaves sunlit ground alone", async (page) => {
  await showMesa(page, `camera="0,0,1.2" hour="16.3"`);
  const [behind, before] = await page.evaluate(() => [element.project(0, 5), element.project(0, -6)]);
  const shadowed = await picture(page);
  await set(page, { shadows: "off" });
  const plain = await picture(page);
  const kept = ({ x, y }) => brightness(shadowed.at(x, y)) / brightness(plain.at(x, y));
  assert.ok(kept(behind) < 0.8, `the ground behind keeps ${kept(behind)} of its light`);
  assert.ok(kept(before) > 0.99, `sunlit ground keeps ${kept(before)} of its light`);
});

pageTest("a click picks the tall tile in front, not the ground that it hides", async (page) => {
  await showMesa(page, `camera="-1,0,0.3" camera-controls`);
  await set(page, { camera: "-6,0,0.3" });
  const hidden = await page.evaluate(() => element.project(4, 0));
  assert.equal(hidden.visible, false);
  await page.evaluate(() => element.addEventListener("tile-select", ({ detail }) => Object.assign(window, { detail })));
  await page.mouse.click(hidden.x, hidden.y);
  assert.ok((await page.evaluate(() => detail.tile.elevation)) > 3000);
});

for (const projection of ["globe", "equirectangular", "equal-earth", "mercator"]) {
  pageTest(`the pointer finds and outlines its tile: ${projection}`, async (page) => {
    await show(page, `projection="${projection}" camera="10,175,1" layer="elevation" camera-controls`);
    const plain = await picture(page);
    for (const [lat, lon] of [
      [12, 170],
      [4, -176],
    ]) {
      const { id, x, y } = await page.evaluate(
        ([north, east]) => {
          const tile = element.planet.tile(element.planet.tileAt(north, east));
          return { id: tile.id, ...element.project(tile.lat, tile.lon) };
        },
        [lat, lon],
      );
      await page.mouse.move(x, y);
      assert.notDeepEqual((await picture(page)).at(x, y), plain.at(x, y));
      await page.mouse.click(x, y);
      assert.equal(await page.evaluate(() => element.selectedTile), id);
    }
  });
}

pageTest(
  "every layer has its own picture and legend, and none rebuilds geometry",
  async (page) => {
    await show(page);
    const layers = (await describe()).view.find((row) => row.name === "layer").accepts.choices;
    const filled = await page.evaluate(() => gl.buffersFilled);
    const [pictures, titles] = [new Set(), new Set()];
    for (const layer of layers) {
      await set(page, { layer });
      pictures.add((await picture(page)).data.toString("base64"));
      titles.add(await page.evaluate(() => element.legend.entries.length > 1 && element.legend.title));
    }
    assert.deepEqual([pictures.size, titles.size, titles.has(false)], [layers.length, layers.length, false]);
    assert.equal(await page.evaluate(() => gl.buffersFilled), filled);
  },
  SMALL,
);

pageTest(
  "each view attribute changes the picture",
  async (page) => {
    await show(page, `camera="0,0,1.5"`);
    const changes = {
      month: 7,
      hour: 9,
      relief: 3,
      props: 0,
      clouds: "on",
      stars: "on",
      shadows: "off",
      lighting: "off",
      surface: "smooth",
    };
    let last = await picture(page);
    for (const [name, value] of Object.entries(changes)) {
      await set(page, { [name]: value });
      const next = await picture(page);
      assert.ok(!next.data.equals(last.data), name);
      last = next;
    }
  },
  SMALL,
);

pageTest("a flat map is whole at its seam and poles, wherever its centre is", async (page) => {
  await show(page, `projection="equirectangular" layer="temperature" graticule="off" detail="8" camera="0,0"`);
  const places = [];
  for (let lat = -87.7; lat < 90; lat += 7)
    for (const lon of [-178.3, -171.2, -90.4, -2.1, 1.7, 90.3, 172.1, 178.6]) places.push([lat, lon]);
  const colours = async () => {
    const { at } = await picture(page);
    const points = await page.evaluate((all) => all.map((place) => element.project(...place)), places);
    return points.map(({ x, y }) => at(x, y));
  };
  const before = await colours();
  await set(page, { camera: "0,180" });
  const after = await colours();
  assert.ok([...before, ...after].every((colour) => colour[3] === 255));
  // A point on a tile's edge may take its neighbour's colour.
  const changed = before.filter((colour, index) => difference(colour, after[index]) > 25);
  assert.ok(changed.length < 0.05 * places.length, `${changed.length} of ${places.length} places changed colour`);
});

pageTest("a lost context comes back with the same planet and camera", async (page) => {
  await show(page, `camera="20,40,0.8"`);
  const before = await picture(page);
  const draws = await page.evaluate(async () => {
    const handle = gl.context.getExtension("WEBGL_lose_context");
    handle.loseContext();
    await new Promise((lost) => gl.context.canvas.addEventListener("webglcontextlost", () => setTimeout(lost)));
    handle.restoreContext();
    return gl.draws;
  });
  await page.waitForFunction((count) => gl.draws > count, draws);
  assert.ok((await picture(page)).data.equals(before.data));
});

pageTest(
  "50 regenerations leave the number of GL objects as it was",
  async (page) => {
    await show(page, `seed="0" detail="4" camera="0,0"`);
    const counts = await page.evaluate(async () => {
      const seen = [];
      for (let round = 1; round <= 50; round++) {
        element.setAttribute("seed", round % 10);
        await new Promise((done) => element.addEventListener("load", done, { once: true }));
        if (round % 10 === 0) seen.push(gl.objects);
      }
      return seen;
    });
    assert.deepEqual(counts, Array(5).fill(counts[0]));
  },
  { viewport: { width: 120, height: 120 } },
);

pageTest("nothing is drawn while nothing changes, and a step draws again", async (page) => {
  await show(page);
  await nextFrames(page);
  const draws = await page.evaluate(() => gl.draws);
  await nextFrames(page, 10);
  assert.equal(await page.evaluate(() => gl.draws), draws);
  const before = await picture(page);
  await page.evaluate(() => element.step(3000));
  assert.equal(await page.evaluate(() => element.tick), 3000);
  assert.ok(!(await picture(page)).data.equals(before.data));
});

pageTest(
  "mouse, wheel, keys and touch move the camera",
  async (page) => {
    await show(page, `camera="0,0" camera-controls detail="4"`);
    const until = (test) => page.waitForFunction(`(${test})(element.cameraPose)`);
    await page.mouse.move(240, 180);
    await page.mouse.down();
    await page.mouse.move(180, 180, { steps: 3 });
    await page.mouse.up();
    await until(({ lon }) => lon > 10);
    await page.mouse.wheel(0, -200);
    await until(({ distance }) => distance < 2);
    await page.keyboard.press("ArrowUp");
    await until(({ lat }) => lat > 3);

    await set(page, { camera: "0,0,2.75" });
    const device = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 20],
      ["touchMove", 40],
      ["touchMove", 80],
    ]) {
      await device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [-1, 1].map((side) => ({ x: 240 + side * apart, y: 180 })),
      });
    }
    await until(({ distance }) => distance < 1.6);
  },
  { hasTouch: true, reducedMotion: "reduce" },
);
