// My worlds: work is saved as it is done, and nothing loses it without a word.
import assert from "node:assert/strict";
import { draw, drawIsland, OCEAN, toolsOf, WEST_TO_EAST } from "./drawing.js";
import { addressOf, alerted, loaded, noticed, open, pageTest, press, remade, STILL, site } from "./support.js";

/** Opens the dialog, and gives each world's name and number of edits. */
async function listed(page) {
  await press(page, "My worlds…");
  await page.locator(".worlds li").first().waitFor();
  const read = (rows) =>
    rows.map((row) => [row.querySelector("input")?.value, row.textContent.match(/\d+(?= edit)/)?.[0]].join(" "));
  return (await page.locator(".worlds li").evaluateAll(read)).sort();
}

async function typeSeed(page, seed) {
  await page.getByRole("textbox", { name: "Seed" }).fill(seed);
  await remade(page, () => page.keyboard.press("Enter"));
}

pageTest(
  "work is found again from a bare address, and is renamed, copied, deleted and brought back",
  async (page) => {
    await drawIsland(page, `${OCEAN}&seed=isle`);
    await draw(page, [[30, 0]]);
    assert.deepEqual(await listed(page), ["isle 2"]);
    await page.goto("about:blank");
    await open(page, "v=1&detail=8&panel=edit");
    assert.deepEqual(await listed(page), ["isle 2"]);
    await page.waitForFunction(() => document.querySelector(".worlds img").naturalWidth > 0);

    await page.getByRole("textbox", { name: "Name", exact: true }).fill("<b>Mu</b>");
    await page.keyboard.press("Tab");
    await press(page, "Copy <b>Mu</b>");
    await press(page, "Delete <b>Mu</b> (copy)");
    await press(page, "Bring back <b>Mu</b> (copy)");
    await remade(page, () => press(page, "Open <b>Mu</b> (copy)"));
    assert.deepEqual(await toolsOf(page), ["land", "land"]);
    await remade(page, () => press(page, "Undo"));
    assert.deepEqual(await listed(page), ["<b>Mu</b> (copy) 1", "<b>Mu</b> 2"]);
  },
  STILL,
);

pageTest(
  "a reload stays in the open world and not its copy, and Escape keeps a name",
  async (page) => {
    await drawIsland(page, `${OCEAN}&seed=isle`);
    await listed(page);
    await press(page, "Copy isle");
    await page.getByRole("button", { name: "Open isle (copy)" }).waitFor();
    await page.getByRole("textbox", { name: "Name", exact: true }).last().fill("mistake");
    await page.keyboard.press("Escape");
    await page.reload();
    await loaded(page);
    await remade(page, () => press(page, "Undo"));
    assert.deepEqual(await listed(page), ["isle (copy) 1", "isle 0"]);
  },
  STILL,
);

pageTest(
  "undo and redo after Back make no second world",
  async (page) => {
    await drawIsland(page, `${OCEAN}&seed=isle`);
    for (const lat of [30, -30]) await draw(page, [[lat, 0]]);
    await remade(page, () => page.goBack());
    for (const step of ["Undo", "Redo", "Redo"]) await remade(page, () => press(page, step));
    await draw(page, [[0, 40]]);
    assert.deepEqual(await listed(page), ["isle 4"]);
  },
  STILL,
);

pageTest(
  "a new planet after Back makes no second world",
  async (page) => {
    await drawIsland(page, "v=2&seed=isle&detail=16&panel=edit&camera=0,0");
    await draw(page, [[30, 0]]);
    await remade(page, () => page.goBack());
    await typeSeed(page, "other");
    await noticed(page, '"isle" is kept');
    assert.deepEqual(await listed(page), ["isle 2"]);
  },
  STILL,
);

pageTest(
  "the open world is still the open one after it is deleted and brought back",
  async (page) => {
    await drawIsland(page, `${OCEAN}&seed=isle`);
    await listed(page);
    await press(page, "Delete isle");
    await press(page, "Bring back isle");
    await page.getByText("open now").waitFor();
    await page.keyboard.press("Escape");
    await draw(page, [[30, 0]]);
    assert.deepEqual(await listed(page), ["isle 2"]);
  },
  STILL,
);

pageTest(
  "a first stroke that a reload overtakes is saved after it",
  async (page) => {
    await open(page, `${OCEAN}&seed=isle`);
    await press(page, "Land");
    // Storage never answers.
    await page.evaluate(() => {
      IDBObjectStore.prototype.getAll = () => ({});
    });
    await draw(page, WEST_TO_EAST);
    await page.reload();
    await loaded(page);
    assert.deepEqual(await listed(page), ["isle 1"]);
  },
  STILL,
);

pageTest(
  "a new seed and a preset keep the world, and say where",
  async (page) => {
    await drawIsland(page, `${OCEAN.replace("land=0", "land=0.3")}&seed=isle`);
    await typeSeed(page, "other");
    await noticed(page, '"isle" is kept in My worlds');
    assert.deepEqual(await toolsOf(page), []);
    await remade(page, () => press(page, "Put its edits on this planet"));
    assert.deepEqual(await toolsOf(page), ["land"]);

    await press(page, "World");
    await remade(page, () => press(page, /^Earthlike/));
    await noticed(page, '"other" is kept in My worlds');
    await press(page, "Edit");
    assert.deepEqual(await listed(page), ["isle 1", "other 1"]);
  },
  STILL,
);

pageTest(
  "on an empty ocean the edits stay with a new seed, and the saved world keeps its own",
  async (page) => {
    await drawIsland(page, `${OCEAN}&seed=isle`);
    for (const seed of ["passed", "other"]) await typeSeed(page, seed);
    await draw(page, [[30, 0]]);
    assert.deepEqual(await listed(page), ["isle 1", "other 2"]);
  },
  STILL,
);

pageTest(
  "two tabs that draw on one world each keep their work",
  async (page) => {
    await drawIsland(page, `${OCEAN}&seed=isle`);
    const address = `${site}#${new URLSearchParams(addressOf(page))}`;
    const [second] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open())]);
    await second.addInitScript(() => {
      window.loads = 0;
      document.addEventListener("load", ({ target }) => target.localName === "hex-planet" && window.loads++, true);
      Object.defineProperty(window, "element", { get: () => document.querySelector("hex-planet") });
    });
    await second.goto(address);
    await loaded(second);
    await press(second, "Range");
    await draw(second, WEST_TO_EAST);
    await draw(second, WEST_TO_EAST);
    assert.deepEqual(await listed(second), ["isle 3"]);
    await second.close();
    await draw(page, [[30, 0]]);
    await noticed(page, 'now saved as "isle 2"');
    assert.deepEqual(await listed(page), ["isle 2 2", "isle 3"]);
  },
  STILL,
);

pageTest(
  "full storage is told, and the address keeps the edits",
  async (page) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await drawIsland(page);
    await alerted(page, "could not be saved");
    await page.reload();
    await loaded(page);
    assert.deepEqual(await toolsOf(page), ["land"]);
  },
  STILL,
);
