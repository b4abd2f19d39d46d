// The Edit panel: brushes by mouse, touch, pen and keyboard, undo, and drawn maps.
import assert from "node:assert/strict";
import { CONTINENTS, drawnMap, OPEN_SEA } from "../pictures/drawn.js";
import { drag, draw, drawIsland, editsOf, isDry, OCEAN, pointsOf, toolsOf, WEST_TO_EAST } from "./drawing.js";
import {
  addressOf,
  alerted,
  nextFrames,
  noticed,
  open,
  PHONE,
  pageTest,
  press,
  reload,
  remade,
  STILL,
  set,
  show,
  type,
  unfold,
} from "./support.js";

const poseOf = (page) => page.evaluate(() => ({ ...element.cameraPose }));
const fingerprintOf = (page) => page.evaluate(() => element.planet.fingerprint);
const marks = (page) => page.locator("#marks .stroke").count();
const AT_THE_MIDDLE = [4, 0];

pageTest(
  "a mouse draws, the camera and the selection stay, and undo, redo and a reload keep up",
  async (page) => {
    await open(page, `${OCEAN}&tile=7`);
    const [empty, pose] = [await fingerprintOf(page), await poseOf(page)];
    await press(page, "Land");
    await type(page, "Brush size", "9");
    await drag(page, await pointsOf(page, WEST_TO_EAST));
    assert.equal(await marks(page), 1);
    await remade(page, () => page.mouse.up());
    assert.equal((await editsOf(page))[0].size, 9);
    assert.deepEqual([await isDry(page, AT_THE_MIDDLE), await isDry(page, [40, 0])], [true, false]);
    assert.deepEqual([await poseOf(page), await page.evaluate(() => element.selectedTile)], [pose, 7]);

    await press(page, "Range");
    await drag(page, await pointsOf(page, WEST_TO_EAST));
    await page.keyboard.press("Escape");
    await page.mouse.up();
    assert.equal(await marks(page), 0);
    await draw(page, WEST_TO_EAST);
    const both = await fingerprintOf(page);
    assert.deepEqual(await toolsOf(page), ["land", "range"]);

    await remade(page, () => page.keyboard.press("Control+z"));
    await remade(page, () => press(page, "Undo"));
    assert.equal(await fingerprintOf(page), empty);
    await remade(page, () => press(page, "Redo"));
    await remade(page, () => page.keyboard.press("Control+Shift+Z"));
    await reload(page);
    assert.equal(await fingerprintOf(page), both);
    await remade(page, () => press(page, "Undo"));
    assert.deepEqual(await toolsOf(page), ["land"]);
  },
  STILL,
);

pageTest(
  "on a phone one finger draws, two zoom, and a pen draws under a resting hand",
  async (page) => {
    await open(page, OCEAN);
    await press(page, "Land");
    const screen = await page.context().newCDPSession(page);
    const touch = (kind, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
    const [west, middle, east] = await pointsOf(page, WEST_TO_EAST);
    await touch("touchStart", west);
    for (const point of [middle, east]) await touch("touchMove", point);
    await remade(page, () => touch("touchEnd"));
    assert.ok(await isDry(page, AT_THE_MIDDLE));

    const pen = (kind, point) =>
      screen.send("Input.dispatchMouseEvent", { type: kind, ...point, button: "left", pointerType: "pen" });
    await pen("mousePressed", east);
    await touch("touchStart", middle);
    await pen("mouseMoved", west);
    await touch("touchEnd");
    await remade(page, () => pen("mouseReleased", west));
    assert.ok((await editsOf(page))[1].path.at(-1)[1] < -10);

    const [{ distance }, { edits }] = [await poseOf(page), addressOf(page)];
    await touch("touchStart", west);
    await touch("touchStart", west, east);
    for (const pixels of [20, 40])
      await touch("touchMove", { ...west, x: west.x - pixels }, { ...east, x: east.x + pixels });
    await touch("touchEnd");
    await page.waitForFunction((before) => element.cameraPose.distance < 0.8 * before, distance);
    assert.deepEqual([addressOf(page).edits, await marks(page)], [edits, 0]);
    await remade(page, () => page.getByRole("button", { name: "Undo" }).tap());
    assert.deepEqual(await toolsOf(page), ["land"]);
  },
  PHONE,
);

pageTest(
  "the keyboard alone draws",
  async (page) => {
    await open(page, OCEAN);
    await page.getByRole("button", { name: "Land", exact: true }).press("Enter");
    for (const key of ["]", "Enter", ...Array(4).fill("ArrowRight")]) await page.keyboard.press(key);
    await remade(page, () => page.keyboard.press("Enter"));
    const [{ path, size }] = await editsOf(page);
    assert.ok(size === 7.5 && path.at(-1)[1] > path[0][1] + 5 && (await isDry(page, path[0])));
  },
  STILL,
);

pageTest(
  "a stroke crosses the date line on a flat map, a drag with Space pans, and a continent is dragged",
  async (page) => {
    await open(page, `${OCEAN.replace("0,0,2.75", "0,180,2.75")}&projection=equirectangular`);
    await press(page, "Land");
    await draw(page, [
      [0, 165],
      [0, -165],
    ]);
    assert.deepEqual([await isDry(page, [0, 180]), await isDry(page, [0, 0])], [true, false]);

    await press(page, "Move");
    const atSea = await pointsOf(page, [[40, 150]]);
    await drag(page, atSea);
    await page.mouse.up();
    await alerted(page, "Start on land");
    await nextFrames(page);
    assert.deepEqual(await pointsOf(page, [[40, 150]]), atSea);
    await draw(page, [
      [0, 178],
      [30, 178],
    ]);
    assert.deepEqual([await isDry(page, [0, 180]), await isDry(page, [30, 178])], [false, true]);

    const [point] = await pointsOf(page, [[30, 178]]);
    await page.keyboard.down("Space");
    await drag(page, [point, { ...point, x: point.x + 40 }, { ...point, x: point.x + 80 }]);
    await page.mouse.up();
    await page.waitForFunction(() => Math.abs(element.cameraPose.lon) < 175);
    assert.deepEqual(await toolsOf(page), ["land", "move"]);
  },
  STILL,
);

pageTest(
  "a link that was cut short says so, and one that is too long offers the file",
  async (page) => {
    await drawIsland(page);
    const { edits } = addressOf(page);
    await remade(page, () => page.evaluate((hash) => location.assign(hash), `#${OCEAN}&edits=${edits.slice(0, -2)}`));
    await alerted(page, "cut short");

    const long = `tool=pin&at=0,0&note=${"words ".repeat(250)}`;
    await remade(page, () =>
      page.evaluate((hash) => location.assign(hash), `#${OCEAN}&edits=${encodeURIComponent(long)}`),
    );
    await press(page, "Share");
    await page.getByText("too long to paste").waitFor();
    await Promise.all([page.waitForEvent("download"), press(page, "Save the world file")]);
  },
  STILL,
);

pageTest(
  "a planet of version 1 goes on in version 2 with its coasts, and Back returns to it",
  async (page) => {
    const land = () => page.evaluate(() => [...element.planet.layer("elevation")].map((metres) => metres > 0));
    await open(page, "v=1&seed=finch&detail=16&panel=edit");
    const [before, fingerprint] = [await land(), await fingerprintOf(page)];
    await remade(page, () => press(page, "Go on with this planet"));
    const changed = (await land()).filter((isLand, tile) => isLand !== before[tile]);
    assert.ok(addressOf(page).v === "2" && changed.length < 0.01 * before.length, `${changed.length} tiles changed`);
    await page.getByRole("button", { name: "Range" }).waitFor();
    await remade(page, () => page.goBack());
    assert.equal(await fingerprintOf(page), fingerprint);
  },
  STILL,
);

pageTest(
  "a drawn map gives its coasts, a click on the sea corrects it, and it can be placed",
  async (page) => {
    const dryness = async () => [await isDry(page, CONTINENTS[0]), await isDry(page, OPEN_SEA)];
    await open(page, "v=1&detail=16");
    const file = { name: "map.png", mimeType: "image/png", buffer: drawnMap([20, 20, 20], [250, 250, 250]) };
    await remade(page, () => page.locator("[type=file]").setInputFiles(file));
    await noticed(page, "read as a silhouette");
    assert.deepEqual([addressOf(page).v, await dryness()], ["2", [true, false]]);

    await press(page, "Adjust");
    const { width, height } = await page.locator(".reading").boundingBox();
    const onLand = { x: (width * 100) / 360, y: (height * 80) / 180 };
    await remade(page, () => page.locator(".reading").click({ position: onLand }));
    await reload(page);
    assert.deepEqual(await dryness(), [false, true]);

    await press(page, "Adjust");
    await remade(page, () => press(page, "Reset"));
    await unfold(page, "Place it on the globe");
    await remade(page, () => press(page, "Put it where I am looking"));
    await remade(page, () => type(page, "Latitude", "0"));
    await remade(page, () => type(page, "Longitude", "100"));
    assert.deepEqual([await isDry(page, CONTINENTS[0]), await isDry(page, [2.5, 80])], [false, true]);
  },
  STILL,
);

pageTest("the element takes edits as a list and as a text", async (page) => {
  await show(page, 'v="2" land="0"');
  await remade(page, () =>
    page.evaluate(() => {
      element.edits = [{ tool: "land", path: [[4, 0]], size: 12 }];
    }),
  );
  assert.ok(await isDry(page, AT_THE_MIDDLE));
  const text = await page.evaluate(async () => {
    const { linkReader } = await import("/dist/hexplanet.js");
    return (await linkReader()).packEdits([{ tool: "land", path: [[50, 50]], size: 12 }]);
  });
  await remade(page, () => set(page, { edits: text }));
  assert.deepEqual([await isDry(page, AT_THE_MIDDLE), await isDry(page, [50, 50])], [false, true]);
});

pageTest(
  "a stroke that leaves the planet paints no bridge, and a close view has a smaller brush",
  async (page) => {
    await open(page, OCEAN);
    await press(page, "Land");
    const [west, east] = await pointsOf(page, [
      [35, -35],
      [35, 35],
    ]);
    await drag(page, [west, { x: west.x, y: 1 }, { x: east.x, y: 1 }, east]);
    await page.mouse.up();
    await page.waitForFunction(() => element.planet.settings.edits?.length === 2);

    await remade(page, () => open(page, OCEAN.replace("2.75", "0.25")));
    await draw(page, [[0, 0]]);
    assert.equal((await editsOf(page))[0].size, 1.5);
  },
  STILL,
);

pageTest(
  "an undo by key away from the Edit panel is told, and can be redone",
  async (page) => {
    await drawIsland(page);
    await press(page, "View");
    await remade(page, () => page.keyboard.press("Control+z"));
    await noticed(page, "was undone");
    await remade(page, () => page.locator("#notice").getByRole("button", { name: "Redo" }).click());
    assert.deepEqual(await toolsOf(page), ["land"]);
  },
  STILL,
);
