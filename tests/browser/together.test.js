// The page as one product: its first view, and its features tried together.
import assert from "node:assert/strict";
import { draw, drawIsland, isDry, pointsOf, toolsOf } from "./drawing.js";
import { addressOf, open, pageTest, press, remade, STILL, showLayer, shows, site } from "./support.js";

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

pageTest(
  "a bare address opens the first preset with no panel, and only data has its legend open",
  async (page) => {
    await open(page, "");
    assert.deepEqual(addressOf(page), { v: "2", seed: "tharp" });
    assert.equal(await page.getByRole("slider").count(), 0);
    await showLayer(page, "Biomes");
    await page.getByRole("list", { name: "Biomes" }).waitFor();
    await showLayer(page, "Terrain");
    await page.locator("#colors").waitFor({ state: "hidden" });
    await press(page, "Legend");
    await page.getByRole("list", { name: "Terrain" }).waitFor();
  },
  STILL,
);

pageTest(
  "a planet of version 1 stays so in every panel, until New planet",
  async (page) => {
    await open(page, "v=1&seed=a&detail=1");
    for (const job of ["World", "History", "Edit", "Places", "Explore", "Life", "View"]) {
      await press(page, job);
      assert.equal(await page.evaluate(() => element.planet.fingerprint), "249e1657409a9554", job);
    }
    await press(page, "New planet");
    await shows(page, "v", 2);
    await page.goBack();
    await page.waitForFunction(() => element.planet.fingerprint === "249e1657409a9554");
  },
  STILL,
);

pageTest(
  "on a first visit too Back only closes a dialog, and a dialog leaves no step that does nothing",
  async (page) => {
    const [earlier, dialog] = [`${site}LICENSE`, page.getByRole("dialog")];
    await page.route(earlier, (route) => route.fulfill({ contentType: "text/html", body: "Another site" }));
    await page.goto(earlier);
    await open(page, "v=1&seed=first&detail=2");
    for (const opener of ["Export", "Share"]) {
      await press(page, opener);
      await page.evaluate(() => history.back());
      await dialog.waitFor({ state: "detached" });
      await page.waitForFunction(() => !navigation.canGoForward);
      assert.equal(addressOf(page).seed, "first");
    }
    await remade(page, () => press(page, "New planet"));
    await remade(page, () => page.goBack());
    assert.equal(addressOf(page).seed, "first");
    await press(page, "Export");
    await press(page, "Close");
    await page.locator("hex-planet").press("ArrowLeft");
    await page.waitForURL(/camera=/);
    await page.evaluate(() => history.back());
    await page.waitForURL(earlier);
  },
  STILL,
);

pageTest(
  "Back in a dialog only closes it, and a pasted link closes it too",
  async (page) => {
    await drawIsland(page);
    for (const opener of ["Export", "Share"]) {
      await press(page, opener);
      const address = page.url();
      await page.evaluate(() => history.back());
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await page.waitForURL(address);
      assert.deepEqual(await toolsOf(page), ["land"]);
    }
    await remade(page, () => page.goBack());
    assert.deepEqual(await toolsOf(page), []);
    await press(page, "Export");
    await page.goto(`${site}#seed=pasted&detail=2`);
    await shows(page, "seed", "pasted");
    assert.equal(await page.getByRole("dialog").count(), 0);
  },
  STILL,
);

pageTest(
  "land that is drawn in the past lies under the brush, and the bar says when that is",
  async (page) => {
    await open(page, "seed=tharp&time=-247&detail=16&panel=edit&camera=10,-135,2.75");
    await press(page, "Land");
    await page.getByText("247 million years ago").waitFor();
    await draw(page, [
      [10, -140],
      [5, -130],
    ]);
    assert.deepEqual([await isDry(page, [8, -135]), await isDry(page, [-15, -155])], [true, false]);
  },
  STILL,
);

pageTest(
  "a hex map is framed on land, and a pin on its outer wall stays on it",
  async (page) => {
    await open(page, "seed=darwin&detail=16&panel=explore&camera=-40,-120,2");
    await press(page, "Frame a hex map");
    await page.waitForFunction(() => element.cameraPose.distance < 0.2);
    await remade(page, () => press(page, "Cut it here"));
    assert.ok(await page.evaluate(() => element.planet.layer("elevation").some((metres) => metres > 0)));
    await press(page, "Places");
    await press(page, "Pin");
    const { lat, lon } = await page.evaluate(() => element.planet.settings.region);
    const [{ x, y }] = await pointsOf(page, [[lat - 0.7, lon]]);
    await page.mouse.click(x, y + 40);
    await remade(page, () => press(page, "Save"));
    await page.locator("#card h2").getByText("Pin").waitFor();
    assert.match(await page.locator("#card dl").textContent(), /Hex\d\d1[78]/);
  },
  STILL,
);

pageTest(
  "keys lead into a job and to a place's card, and Escape leads out",
  async (page) => {
    await open(page, "detail=6");
    await page.getByRole("button", { name: "Edit", exact: true }).press("Enter");
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "Land");
    await page.keyboard.press("Enter");
    await page.locator("#marks .ring").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Land", exact: true }).focus();
    await page.keyboard.press("Escape");
    assert.deepEqual([await focused(page), addressOf(page).panel], ["Edit", undefined]);
    await page.getByRole("button", { name: "History" }).press("Enter");
    await page.keyboard.press("Escape");
    assert.deepEqual([await focused(page), addressOf(page).panel], ["History", undefined]);

    await page.keyboard.press("/");
    await page.keyboard.type("ocean");
    await page.getByRole("listbox").waitFor();
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), "Selection");
    await page.keyboard.press("Escape");
    assert.equal(addressOf(page).place, undefined);
  },
  STILL,
);

pageTest(
  "Life says when a change to the planet has started its run again",
  async (page) => {
    await open(page, "detail=12&layer=biomes&panel=life");
    await press(page, "+1 generation");
    await page.locator(".figures b").getByText("1.0", { exact: true }).waitFor();
    await press(page, "Edit");
    await press(page, "Land");
    await draw(page, [await page.evaluate(() => [element.cameraPose.lat, element.cameraPose.lon])]);
    await press(page, "Life");
    await page.getByText("its run has started again").waitFor();
  },
  STILL,
);
