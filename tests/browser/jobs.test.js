// What people come to the page for, each walked through its real controls.
import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import validator from "gltf-validator";
import { PNG } from "pngjs";
import {
  exported,
  lab,
  loaded,
  open,
  PHONE,
  pageTest,
  picture,
  press,
  STILL,
  saved,
  showLayer,
  shows,
  unfold,
} from "./support.js";

pageTest(
  "make a campaign world, print a region, and land on a tile",
  async (page) => {
    await open(page, "detail=4&panel=world");
    await press(page, "Pangaea");
    await shows(page, "continents", 1);
    const seed = `</title><script>"Mordor" & co`;
    await page.getByLabel("Seed", { exact: true }).fill(seed);
    await page.keyboard.press("Enter");
    await shows(page, "seed", seed);
    await unfold(page, "About this world");
    await press(page, /^[\d,]+ m$/);
    await page.getByRole("img", { name: /Climate by month/ }).waitFor();
    const peak = await page.evaluate(() => element.selectedTile);

    const { name, bytes } = await exported(page, "Region to print");
    const read = await page.evaluate(
      ([text, tile]) => {
        const svg = new DOMParser().parseFromString(text, "image/svg+xml");
        const numbers = [...svg.querySelectorAll("#numbers text")].map((each) => Number(each.textContent));
        return [
          svg.querySelector("title").textContent,
          numbers.includes(tile),
          / km/.test(svg.querySelector("#scale").textContent),
          svg.querySelectorAll("script, parsererror").length,
        ];
      },
      [bytes.toString(), peak],
    );
    assert.deepEqual([name, read], ["title-script-Mordor-co-region.svg", [seed, true, true, 0]]);

    await press(page, "Land here");
    await shows(page, "local", peak);
    await unfold(page, "Maze and explorer");
    await press(page, "Build a maze");
    await press(page, "One step");
    await page.getByText(/^1 step, \d+ tiles seen/).waitFor();
    await press(page, /Back to the planet/);
    await shows(page, "local", null);
  },
  STILL,
);

pageTest(
  "get tiles into a game",
  async (page) => {
    await open(page, "seed=game&detail=8&grid=quad");
    // At low quality a screenshot has fewer pixels.
    await page.evaluate(() => element.removeAttribute("quality"));
    const [model, table, screenshot] = [
      await exported(page, "3D model"),
      await exported(page, "Tiles as CSV"),
      await exported(page, "Screenshot"),
    ];
    assert.equal((await validator.validateBytes(new Uint8Array(model.bytes))).issues.numErrors, 0);
    assert.equal(parse(table.bytes, { columns: true }).length, await page.evaluate(() => element.planet.tileCount));
    assert.equal(PNG.sync.read(screenshot.bytes).width, STILL.viewport.width * STILL.deviceScaleFactor);
  },
  STILL,
);

pageTest(
  "run the evolution lesson",
  async (page) => {
    await open(page, "detail=4&panel=world");
    await press(page, "Galápagos");
    await shows(page, "seed", "iguana");
    await press(page, "Follow a tortoise");
    await page.waitForFunction(() => element.followedTortoise === 0);
    await press(page, "Stop following");
    assert.equal(await page.evaluate(() => element.followedTortoise), null);
    await page.getByRole("button", { name: "Stop following" }).waitFor({ state: "hidden" });
    const { x, y } = await page.evaluate(() => {
      const [{ lat, lon }] = element.life.tortoises();
      return element.project(lat, lon);
    });
    await page.mouse.click(x, y - 12);
    await page.getByRole("heading", { name: /Tortoise|Cactus/ }).waitFor();
    await showLayer(page, "Biomes");
    await press(page, "+10 generations");
    await press(page, "+1 generation");
    await page.waitForFunction(() => element.life.stats().generation >= 11);
    await press(page, "Play");
    await page.waitForFunction(() => element.tick > 0);
    await press(page, "Pause");
    await unfold(page, "Experiment");
    const rows = parse((await saved(page, () => press(page, "Save the run as CSV"))).bytes, {
      columns: true,
      cast: true,
    });
    const last = (run) => rows.findLast((row) => row.run === run && row.colony === "all").edibilityMean;
    assert.ok(last("grazed") < 0.35 && last("control") > 0.6, `${last("grazed")}, ${last("control")}`);

    await page.getByRole("combobox", { name: "Inheritance" }).selectOption("mean");
    await page.waitForURL(/inheritance=mean/);
    assert.deepEqual(await page.evaluate(() => [element.life.options.inheritance, element.life.stats().tick]), [
      "mean",
      0,
    ]);
    await unfold(page, "Cactus shape");
    await page.getByRole("textbox", { name: "Grammar" }).fill("axiom: C; iterations: 12; C -> CCC");
    await page.keyboard.press("Tab");
    await page
      .getByRole("alert")
      .getByText(/could grow past/)
      .waitFor();
  },
  STILL,
);

pageTest(
  "put a planet on a landing page",
  async (page) => {
    await open(page, `seed=${encodeURIComponent('a" onload="b')}&detail=8&layer=biomes&tortoises=5`);
    const fingerprint = await page.evaluate(() => element.planet.fingerprint);
    await press(page, "Share");
    const snippet = await page.getByRole("textbox", { name: "Embed it in a page" }).inputValue();
    await page.route(`${lab.origin}/landing`, (route) =>
      route.fulfill({ contentType: "text/html", body: `<!doctype html><link rel="icon" href="data:,">${snippet}` }),
    );
    await page.goto(`${lab.origin}/landing`);
    await loaded(page);
    assert.deepEqual(await page.evaluate(() => [element.planet.fingerprint, element.legend.title]), [
      fingerprint,
      "Biomes",
    ]);
    const { at, width, height } = await picture(page);
    assert.deepEqual([at(2, 2)[3], at(width / 2, height / 2)[3]], [0, 255]);
  },
  STILL,
);

pageTest(
  "open a friend's link on a phone",
  async (page) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, "seed=friend&detail=10&camera=12,34,1.5,0&labels=off");
    await showLayer(page, "Elevation");
    await page.touchscreen.tap(195, 400);
    await page.getByRole("button", { name: "Land here" }).waitFor();
    const state = () =>
      page.evaluate(() => [
        element.planet.fingerprint,
        element.legend.title,
        element.selectedTile,
        element.cameraPose.lon.toFixed(1),
      ]);
    const before = await state();
    await page.getByRole("button", { name: "Share" }).tap();
    await page.getByText("Copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await page.goto("about:blank");
    await page.goto(link);
    await loaded(page);
    assert.deepEqual(await state(), before);
    await page.getByRole("button", { name: "World" }).tap();
    await page.getByRole("slider", { name: "Land", exact: true }).tap();
    await page.waitForFunction(() => element.planet.settings.land > 0.4);
    const overflowing = await page.evaluate(
      () =>
        [...document.querySelectorAll(".bar > *, #panel, #card")].filter(
          (part) => part.getBoundingClientRect().right > 390,
        ).length,
    );
    assert.equal(overflowing, 0);
  },
  PHONE,
);

pageTest(
  "bring a JPEG map, keep it as a world file, and lose nothing to a bad file",
  async (page) => {
    await open(page, "detail=8&panel=world");
    const drop = (name, type) =>
      page.evaluate(
        async ([file, kind]) => {
          const context = new OffscreenCanvas(90, 90).getContext("2d");
          Object.assign(context, { fillStyle: "#888" }).fillRect(20, 20, 50, 50);
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(
            new File([kind ? await context.canvas.convertToBlob({ type: kind }) : "rubbish"], file),
          );
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [name, type],
      );
    for (const [index, type] of ["image/webp", "image/jpeg"].entries()) {
      await drop("map", type);
      await loaded(page, 2 + index);
      await page
        .getByRole("status")
        .getByText(/not 2:1.*link cannot carry/)
        .waitFor();
      assert.deepEqual(
        await page.evaluate(() =>
          [0, 150].map((lon) => element.planet.tile(element.planet.tileAt(0, lon)).elevation > 0),
        ),
        [true, false],
      );
    }
    const fingerprint = () => page.evaluate(() => element.planet.fingerprint);
    const before = await fingerprint();
    await drop("<b>.png");
    await page
      .getByRole("alert")
      .getByText(/^<b>.png cannot be opened: the image is not/)
      .waitFor();
    assert.equal(await fingerprint(), before);

    await press(page, "Ice age");
    await page.waitForFunction(() => !element.planet.imported);
    await page.goBack();
    await page.waitForFunction((wanted) => element.planet.fingerprint === wanted, before);

    await press(page, "Share");
    const { name, bytes } = await saved(page, () => press(page, "Save the world file"));
    // As for a friend who is sent the address, in whose browser the map is not kept.
    await page.evaluate(() => history.replaceState(null, "", location.hash.replace(/map=\w+/, "map=other")));
    await page.reload();
    await loaded(page);
    await page
      .getByRole("alert")
      .getByText(/has an imported map/)
      .waitFor();
    await page.locator("[type=file]").setInputFiles({ name, mimeType: "application/json", buffer: bytes });
    await loaded(page, 2);
    assert.equal(await fingerprint(), before);
  },
  STILL,
);
