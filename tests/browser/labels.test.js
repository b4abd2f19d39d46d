// Labels, towns and the newer projections, in an element.
import assert from "node:assert/strict";
import { nextFrames, pageTest, picture, set, show } from "./support.js";

const ROOMY = { viewport: { width: 800, height: 560 } };

/** Notes the corners of every piece of a name that is copied to the labels' canvas, and which name it is of. */
function watchLabels() {
  const { drawImage, clearRect } = CanvasRenderingContext2D.prototype;
  window.pieces = [];
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    if (this.canvas.part.contains("labels")) window.pieces = [];
    clearRect.apply(this, args);
  };
  const names = new WeakMap();
  let count = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...args) {
    drawImage.call(this, image, ...args);
    if (!this.canvas.part.contains("labels")) return;
    const [x, y, width, height] = args.length === 2 ? [...args, image.width, image.height] : args.slice(4);
    const corners = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ].map(([x, y]) => this.getTransform().transformPoint({ x, y }));
    if (!names.has(image)) names.set(image, count++);
    window.pieces.push({ name: names.get(image), corners: corners.map(({ x, y }) => [x, y]) });
  };
}

/** Two boxes are apart if a side of one has all of the other beyond it. Rounding to pixels may cost one. */
function areApart(one, other) {
  const isBeyond = (box, points) =>
    box.some(([x, y], index) => {
      const [toX, toY] = box[(index + 1) % 4];
      const length = Math.hypot(toX - x, toY - y);
      return points.every(([px, py]) => ((toY - y) * (px - x) - (toX - x) * (py - y)) / length > -1);
    });
  return isBeyond(one, other) || isBeyond(other, one);
}

const cityOf = (page) => page.evaluate(async () => (await element.planet.places()).find(({ kind }) => kind === "city"));

async function settledPieces(page) {
  await picture(page);
  return page.evaluate(() => window.pieces);
}

pageTest(
  "no two labels overlap at three distances, on the globe and on a flat map",
  async (page) => {
    await page.addInitScript(watchLabels);
    await show(page, 'v="2" seed="finch" labels shadows="off" props="0"');
    const { lat, lon } = await cityOf(page);
    for (const projection of ["globe", "robinson"]) {
      const shown = [];
      for (const distance of [2.75, 1, 0.4]) {
        await set(page, { projection, camera: `${lat},${lon},${distance}` });
        const pieces = await settledPieces(page);
        const meets = (one) => pieces.some((other) => other.name !== one.name && !areApart(one.corners, other.corners));
        assert.deepEqual(pieces.filter(meets), [], `${projection} from ${distance}`);
        shown.push(new Set(pieces.map(({ name }) => name)));
      }
      const gained = shown.map((names, step) => [...names].filter((name) => !shown[step - 1]?.has(name)).length);
      assert.ok(
        gained.every((count) => count >= 4),
        `${projection}: each distance gains ${gained} names`,
      );
    }
  },
  ROOMY,
);

pageTest(
  "an embed fetches places only when asked, has them in its picture, and tells of a click on one",
  async (page) => {
    const fetched = [];
    page.on("request", (request) => /place/.test(request.url()) && fetched.push(request.url()));
    await page.addInitScript(watchLabels);
    await show(page, 'v="2" seed="finch" shadows="off" props="0" towns="off"');
    const plain = await picture(page);
    assert.deepEqual(fetched, []);

    await set(page, { labels: "on" });
    assert.notEqual(Buffer.compare((await picture(page)).data, plain.data), 0);
    const [{ corners }] = await settledPieces(page);
    await page.evaluate(() => element.addEventListener("place-select", ({ detail }) => Object.assign(window, detail)));
    await page.mouse.click((corners[0][0] + corners[2][0]) / 2, (corners[0][1] + corners[2][1]) / 2);
    assert.equal(await page.evaluate(() => place.rank), 1);

    await set(page, { labels: "off" });
    assert.deepEqual(await settledPieces(page), []);
    await set(page, { labels: "on", v: "1" });
    await page.waitForFunction(() => element.planet.settings.v === 1);
    assert.deepEqual(await settledPieces(page), []);
  },
  ROOMY,
);

pageTest("a town lights the night, and the layer of realms has many colours", async (page) => {
  await show(page, 'v="2" seed="finch" shadows="off" hour="0"');
  const { lat, lon } = await cityOf(page);
  await set(page, { camera: `${lat},${lon},1.5` });
  const count = ({ data }, holds) => data.filter((_, at) => at % 4 === 0 && holds(...data.subarray(at, at + 4))).length;
  const isLamp = (red, _, blue, opacity) => opacity === 255 && red > 200 && red > blue + 25;
  assert.equal(count(await picture(page), isLamp), 0);
  await set(page, { towns: "on" });
  assert.ok(count(await picture(page), isLamp) > 20);
  await set(page, { layer: "realms", projection: "mollweide", towns: "off" });
  const realms = await picture(page);
  assert.ok(
    count(realms, (red, green) => red > green + 50) > 300 && count(realms, (red, green) => green > red + 30) > 300,
  );
});

pageTest("the newer projections draw a tile where they say that it is, and follow a drag", async (page) => {
  await show(page, 'v="1" camera="50,20,2.75" graticule="off" camera-controls');
  for (const projection of ["robinson", "mollweide", "azimuthal"]) {
    await set(page, { projection, camera: "50,20,2.75" });
    await nextFrames(page);
    const points = await page.evaluate(() => {
      const ids = [
        [62, -50],
        [-20, 60],
        [5, 20],
      ].map((place) => element.planet.tileAt(...place));
      element.highlight(
        ids.flatMap((id) => [id, ...element.planet.tile(id).neighbors]),
        "#f0f",
      );
      const places = ids.map((id) => element.planet.tile(id)).map(({ lat, lon }) => element.project(lat, lon));
      return places.map(({ x, y }, index) => ({ x, y, isPicked: element.tileAtPoint(x, y) === ids[index] }));
    });
    const { at } = await picture(page);
    for (const { x, y, isPicked } of points)
      assert.ok(isPicked && at(x, y)[0] > at(x, y)[1] + 150, `${projection} ${at(x, y)}`);
  }
  await page.mouse.move(240, 180);
  await page.mouse.down();
  await page.mouse.move(240, 220, { steps: 4 });
  assert.ok((await page.evaluate(() => element.cameraPose.lat)) > 65);
});
