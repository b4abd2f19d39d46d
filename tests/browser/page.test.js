import assert from "node:assert/strict";
import axe from "axe-core";
import { lab, loaded, pageTest, press, STILL, shows, site } from "./support.js";

pageTest("a worker makes the goldens as native code does", async (page) => {
  await lab.embed(page, "");
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  const { made, expected } = await page.evaluate(async () => {
    const [core, { checkGoldens }] = await Promise.all([import("/dist/core.js"), import("/tests/golden/check.js")]);
    return checkGoldens(core, async (name) => (await fetch(`/tests/golden/${name}`)).text());
  });
  assert.deepEqual(made, expected);
  assert.equal(workers[0], `${lab.origin}/dist/worker.js`);
});

pageTest(
  "the address holds the planet through back, forward and a pasted link",
  async (page) => {
    await page.goto(`${site}?seed=first&detail=6&utm_source=mail`);
    await loaded(page);
    assert.equal(page.url(), `${site}#v=2&seed=first&detail=6`);
    await page.getByLabel("Seed", { exact: true }).fill("<b>second</b>");
    await page.keyboard.press("Enter");
    await shows(page, "seed", "<b>second</b>");
    await page.goBack();
    await shows(page, "seed", "first");
    await page.goForward();
    await shows(page, "seed", "<b>second</b>");
    await page.goto(`${site}#seed=third&detail=5&layer=plates`);
    await shows(page, "seed", "third");
    assert.equal(await page.getByRole("combobox", { name: "Layer" }).inputValue(), "plates");
  },
  STILL,
);

pageTest(
  "the old planet stays until the new one is ready, and the latest request wins",
  async (page) => {
    await page.goto(`${site}#seed=old&detail=4`);
    await loaded(page);
    const during = await page.evaluate(async () => {
      element.setAttribute("detail", "400");
      await new Promise((begun) => element.addEventListener("progress", begun, { once: true }));
      const { detail } = element.planet.settings;
      element.setAttribute("detail", "5");
      return detail;
    });
    assert.equal(during, 4);
    await loaded(page, 2);
    assert.equal(await page.evaluate(() => element.planet.settings.detail), 5);
  },
  STILL,
);

pageTest(
  "a bad link gets an alert that names the cause, and the page stays usable",
  async (page) => {
    await page.goto(`${site}#plates=1000`);
    await page
      .getByRole("alert")
      .getByText(/plates must be a whole number from 2 to 100/)
      .waitFor();
    await page.getByLabel("Seed", { exact: true }).fill("mended");
    await page.keyboard.press("Enter");
    await shows(page, "seed", "mended");
    assert.equal(await page.locator("#alert").textContent(), "");
  },
  STILL,
);

pageTest(
  "without WebGL2 the page says so, and still makes planets",
  async (page) => {
    await page.addInitScript(() => {
      const original = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : original.call(this, kind, ...rest);
      };
    });
    await page.goto(`${site}#detail=4`);
    await page
      .getByRole("alert")
      .getByText(/WebGL2/)
      .waitFor();
    await page.getByRole("button", { name: "New planet" }).click();
    await page.waitForFunction(() => element.planet.settings.seed !== "darwin");
  },
  STILL,
);

pageTest(
  "a drag reshapes the planet as it goes, and Back undoes all of it",
  async (page) => {
    await page.goto(`${site}#detail=56&panel=world`);
    await loaded(page);
    const { x, y, width } = await page.getByRole("slider", { name: "Land", exact: true }).boundingBox();
    await page.mouse.move(x + 0.3 * width, y + 10);
    await page.mouse.down();
    for (const share of [0.5, 0.8]) {
      await page.mouse.move(x + share * width, y + 10);
      await page.waitForFunction((least) => element.planet.settings.land > least, share - 0.1);
    }
    await shows(page, "detail", 48);
    await page.mouse.up();
    await shows(page, "detail", 56);
    await page.goBack();
    await shows(page, "land", 0.3);
  },
  STILL,
);

pageTest(
  "long work shows its progress and can be cancelled",
  async (page) => {
    await page.goto(`${site}#detail=4&panel=world`);
    await loaded(page);
    await page.getByRole("slider", { name: "Detail" }).press("End");
    await page.getByRole("progressbar").waitFor();
    await press(page, "Cancel");
    await loaded(page, 2);
    assert.deepEqual(
      [await page.evaluate(() => element.planet.settings.detail), page.url()],
      [4, `${site}#v=2&seed=darwin&detail=4&panel=world`],
    );
  },
  STILL,
);

pageTest(
  "every setting has a control, and those that do not apply are hidden",
  async (page) => {
    await page.goto(`${site}#detail=4&panel=world`);
    await loaded(page);
    const unreachable = await page.evaluate(async () => {
      const rows = Object.values(await (await import("/site/core.js")).describe()).flat();
      return rows.map((row) => row.name).filter((name) => !document.querySelector(`[name="${name}"], #${name}`));
    });
    // A local map and a region are chosen on the planet, and edits are drawn on it.
    assert.deepEqual(unreachable, ["v", "local", "region", "edits", "stars"]);
    await page.locator("summary", { hasText: "Terrain" }).click();
    const shown = () =>
      Promise.all(["Plates", "Octaves"].map((name) => page.getByRole("slider", { name }).isVisible()));
    assert.deepEqual(await shown(), [true, false]);
    await page.getByRole("combobox", { name: "Terrain" }).selectOption("noise");
    assert.deepEqual(await shown(), [false, true]);
    await page.getByRole("switch", { name: "Flat pictures" }).check();
    await page.waitForFunction(() =>
      [...document.querySelectorAll("#flats img")].every((image) => image.naturalWidth === 512),
    );
  },
  STILL,
);

pageTest(
  "it works by keyboard alone, asks no other host, and axe finds nothing serious",
  async (page) => {
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${site}#detail=8`);
    await loaded(page);
    await page.evaluate(axe.source);
    const reach = async (name) => {
      const there = (wanted) => [document.activeElement.localName, document.activeElement.textContent].includes(wanted);
      for (let presses = 0; !(await page.evaluate(there, name)); presses++) {
        assert.ok(presses < 80, `Tab never reaches ${name}`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    for (const name of [
      "hex-planet",
      "Legend",
      "World",
      "About this world",
      "History",
      "Edit",
      "Places",
      "View",
      "Life",
      "Explore",
      "Land",
      "Export",
      "Share",
    ]) {
      await reach(name);
      const { violations } = await page.evaluate(() => axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        name,
      );
      if (name === "Export") await page.keyboard.press("Escape");
    }
    assert.deepEqual([...origins], [lab.origin]);
  },
  STILL,
);
