import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { lab, loaded, pageTest } from "./support.js";

const STILL = { reducedMotion: "reduce", viewport: { width: 720, height: 480 } };
const site = `${lab.origin}/site/`;
const shows = (page, name, value) =>
  page.waitForFunction(([key, wanted]) => element.planet?.settings[key] === wanted, [name, value]);

pageTest("a worker gives the fingerprints that native code gives", async (page) => {
  const golden = JSON.parse(readFileSync(new URL("../golden/links.json", import.meta.url)));
  await lab.embed(page, "");
  const made = await page.evaluate(async (links) => {
    const { fromLink, generate } = await import("/dist/core.js");
    return Promise.all(links.map(async (link) => (await generate(await fromLink(link))).fingerprint));
  }, Object.keys(golden));
  assert.deepEqual(made, Object.values(golden));
  assert.equal(page.workers().length, 1);
});

pageTest(
  "the address holds the planet through back, forward and a pasted link",
  async (page) => {
    await page.goto(`${site}?seed=first&detail=6&utm_source=mail`);
    await loaded(page);
    assert.equal(page.url(), `${site}#v=1&seed=first&detail=6`);
    await page.getByLabel("Seed", { exact: true }).fill("<b>second</b>");
    await page.keyboard.press("Enter");
    await shows(page, "seed", "<b>second</b>");
    await page.goBack();
    await shows(page, "seed", "first");
    await page.goForward();
    await shows(page, "seed", "<b>second</b>");
    await page.goto(`${site}#seed=third&detail=5&layer=plates`);
    await shows(page, "seed", "third");
    assert.ok(await page.getByRole("radio", { name: "Plates" }).isChecked());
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
      return { detail, bar: !document.querySelector("progress").hidden };
    });
    assert.deepEqual(during, { detail: 4, bar: true });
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
    await page.getByRole("button", { name: "Random seed" }).click();
    await page.waitForFunction(() => element.planet.settings.seed !== "darwin");
  },
  STILL,
);
