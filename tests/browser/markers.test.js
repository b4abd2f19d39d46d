// What a host puts on a planet: markers, highlights and colours, and how they outlast an edit.
import assert from "node:assert/strict";
import { lab, loaded, nextFrames, pageTest, picture, remade, set, show } from "./support.js";

const STILL = { viewport: { width: 300, height: 300 }, reducedMotion: "reduce" };

async function offPlace(page, text, lat, lon) {
  await page.evaluate(() => element.toBlob());
  const [box, spot] = [
    await page.getByText(text).boundingBox(),
    await page.evaluate((at) => element.project(...at), [lat, lon]),
  ];
  return Math.hypot(box.x + box.width / 2 - spot.x, box.y + box.height / 2 - spot.y);
}
const isShown = (page, text) =>
  page.getByText(text).evaluate((marker) => marker.checkVisibility({ opacityProperty: true }));

pageTest(
  "markers stay on their places, take clicks, and turn the planet when Tab reaches a hidden one",
  async (page) => {
    await lab.embed(
      page,
      `<hex-planet detail="8" camera="10,20" paused><button data-lat="25" data-lon="40" style="position:relative" onclick="window.clicks=1">near</button>
      <a href="#far" data-lat="−10°" data-lon="-160">far</a></hex-planet>`,
    );
    await loaded(page);
    await page.locator("[data-visible]").waitFor();
    assert.ok((await offPlace(page, "near", 25, 40)) < 1);
    assert.deepEqual([await isShown(page, "near"), await isShown(page, "far")], [true, false]);
    assert.equal(await page.evaluate(() => element.role), "group");
    await page.getByText("near").click();
    assert.equal(await page.evaluate(() => window.clicks), 1);
    await page.keyboard.press("Tab");
    await page.locator("a[data-visible]").waitFor();
    assert.ok((await offPlace(page, "far", -10, -160)) < 1);
    assert.equal(await isShown(page, "near"), false);
    await set(page, { projection: "equal-earth", camera: "0,0" });
    await page.setViewportSize({ width: 420, height: 260 });
    await nextFrames(page);
    assert.ok((await offPlace(page, "near", 25, 40)) < 1 && (await offPlace(page, "far", -10, -160)) < 1);
  },
  STILL,
);

pageTest(
  "markers can come, move and go while the planet stands still, and a bad place is named once",
  async (page) => {
    await show(page, 'camera="0,0"');
    await page.evaluate(() => {
      window.errors = [];
      element.addEventListener("error", ({ detail }) => errors.push(detail.message));
      element.innerHTML = `<b data-lat="5" data-lon="5">pin</b><b data-lat="95" data-lon="0">high</b><b data-lat="" data-lon="0">none</b>`;
    });
    await page.locator("[data-visible]").waitFor();
    await page.getByText("pin").evaluate((pin) => Object.assign(pin.dataset, { lat: -20 }));
    assert.ok((await offPlace(page, "pin", -20, 5)) < 1);
    await page.getByText("pin").evaluate((pin) => pin.setAttribute("style", "color: red; margin: 20px"));
    assert.ok((await offPlace(page, "pin", -20, 5)) < 1);
    assert.deepEqual(await page.evaluate(() => errors), [
      "a marker's data-lat must be a number from -90 to 90, not 95",
      `a marker's data-lat must be a number from -90 to 90, not ""`,
    ]);
    assert.equal(await isShown(page, "high"), false);
    await page.getByText("pin").evaluate((pin) => document.body.append(pin));
    assert.equal(await page.getByText("pin").evaluate((pin) => pin.style.translate), "");
    await remade(page, () =>
      page.evaluate(async () => {
        const [planet, pin] = [element, document.body.lastChild];
        planet.remove();
        await new Promise(requestAnimationFrame);
        document.body.prepend(planet);
        planet.append(pin);
      }),
    );
    assert.ok((await offPlace(page, "pin", -20, 5)) < 1);
  },
  STILL,
);

/** The strongest of red, green and blue on the tile at each longitude along the equator. */
async function tints(page, ...lons) {
  const spots = await page.evaluate(
    (all) =>
      all.map((lon) => {
        const tile = element.planet.tile(element.planet.tileAt(0, lon));
        return element.project(tile.lat, tile.lon);
      }),
    lons,
  );
  const image = await picture(page);
  const name = ([red, green, blue]) =>
    Math.min(red, green, blue) > 60
      ? "-"
      : red > 150
        ? "r"
        : green > 150 && blue < 60
          ? "g"
          : blue > 150 && green < 60
            ? "b"
            : "-";
  return spots.map(({ x, y }) => name(image.at(x, y))).join("");
}
const helpers = (page) =>
  page.evaluate("window.around = (lon) => element.planet.within(element.planet.tileAt(0, lon), 1)");

pageTest(
  "named highlights show together, and typed arrays colour as text does",
  async (page) => {
    await show(page, 'camera="0,0" lighting="off" props="0"');
    await helpers(page);
    await page.evaluate(() => {
      element.highlight(around(-20), "#f00");
      element.highlight(around(0), "#0f0", "range");
      element.highlight([...around(20), ...around(0)], "#00f", "foes");
    });
    assert.equal(await tints(page, -20, 0, 20), "rbb");
    await page.evaluate(() => element.highlight(null, null, "foes"));
    for (const [call, message] of [
      ['highlight(5, "red", "range")', /ids must be a list/],
      ["showPath({ tiles: [1, 2] })", /ids must be a list/],
      ['highlight([5], "var(--mine)", "range")', /is not a CSS colour/],
    ])
      await assert.rejects(page.evaluate(`element.${call}`), message);
    assert.equal(await tints(page, -20, 0, 20), "rg-");
    await page.evaluate(() => element.colorTiles(new Map(around(20).map((id) => [id, "#00f"]))));
    assert.equal(await tints(page, -20, 0, 20), "rgb");
    await page.evaluate(() => {
      element.highlight(null);
      element.highlight([], "red", "range");
      window.packed = Uint32Array.from({ length: element.planet.tileCount }, (_, id) => (id * 2654435761) | 255);
      element.colorTiles((id) => `#${packed[id].toString(16).padStart(8, "0")}`);
    });
    const { data } = await picture(page);
    await page.evaluate(() => element.colorTiles(packed));
    assert.deepEqual((await picture(page)).data, data);
    await page.evaluate(() =>
      element.colorTiles(
        Uint8Array.from([...packed].flatMap((color) => [24, 16, 8, 0].map((shift) => color >>> shift))),
      ),
    );
    assert.deepEqual((await picture(page)).data, data);
    for (const bad of ["new Uint8Array(2562)", "new Float32Array(2562)"])
      await assert.rejects(
        page.evaluate(`element.colorTiles(${bad})`),
        /a Uint32Array of 2562 or a Uint8Array of 10248/,
      );
  },
  STILL,
);

pageTest(
  "new edits keep the camera, the markings, the selection and the hour; a new seed does not",
  async (page) => {
    await show(page, 'v="2" seed="finch" camera="20,20" lighting="off" props="0"');
    await helpers(page);
    const state = () =>
      page.evaluate(() => [element.cameraPose, element.selectedTile, element.localHour, element.tick]);
    const flooded = await page.evaluate(async () => {
      await element.flyTo({ lat: 0, lon: 0 });
      element.step(500);
      element.highlight(around(-20), "#f00", "mine");
      element.colorTiles((id) => (around(20).includes(id) ? "#00f" : null));
      element.selectedTile = 7;
      return element.planet.starts(1)[0];
    });
    const before = await state();
    await remade(page, () =>
      page.evaluate((id) => {
        const { lat, lon } = element.planet.tile(id);
        element.edits = [{ tool: "sea", path: [[lat, lon]], size: 1.5 }];
      }, flooded),
    );
    assert.equal(await page.evaluate((id) => element.planet.tile(id).water, flooded), "ocean");
    assert.deepEqual([await state(), await tints(page, -20, 20)], [before, "rb"]);
    await page.evaluate(() => element.highlight(around(0), "#0f0", "new"));
    await remade(page, () => page.evaluate(() => element.removeAttribute("edits")));
    assert.equal(await tints(page, -20, 0, 20), "rgb");
    await remade(page, () => set(page, { seed: "other", camera: "0,0" }));
    assert.equal(await tints(page, -20, 0, 20), "---");
  },
  STILL,
);
