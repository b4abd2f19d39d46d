// The page's timeline, and the element's drafts behind it.
import assert from "node:assert/strict";
import {
  addressOf,
  alerted,
  exported,
  numberField,
  open,
  PHONE,
  pageTest,
  press,
  reload,
  STILL,
  set,
  show,
  type,
} from "./support.js";

const timeline = (page) => page.getByRole("region", { name: "Timeline" });
const slider = (page) => page.getByRole("slider", { name: "Time", exact: true });

const showsWhole = (page, time) =>
  page.waitForFunction((wanted) => element.planet.settings.time === wanted && !element.planet.draft, time);
const showsDraftAfter = (page, time) =>
  page.waitForFunction((first) => element.planet.draft && element.planet.settings.time > first, time);

/** Waits for the whole planet at whatever time the address holds, and gives that time. */
async function settled(page) {
  await page.waitForFunction(() => !element.planet.draft && !element.hasAttribute("draft"));
  const time = Number(await numberField(page, "Time").inputValue());
  await showsWhole(page, time);
  assert.equal(Number(addressOf(page).time ?? 0), time);
  return time;
}

for (const [place, hash] of [
  ["the globe", ""],
  ["a flat map", "&projection=equal-earth&layer=crust-age"],
]) {
  pageTest(
    `Play runs drafts on ${place}, and Pause leaves a whole planet that one Back undoes`,
    async (page) => {
      await open(page, `v=2&detail=6&panel=history${hash}`);
      await press(page, "Play");
      await page.waitForFunction(() => element.planet.settings.time < -200);
      await showsDraftAfter(page, -245);
      await press(page, "Pause");
      const time = await settled(page);
      assert.ok(time > -246 && time < 0, String(time));
      await reload(page);
      await showsWhole(page, time);
      await page.goBack();
      await showsWhole(page, 0);
    },
    STILL,
  );
}

pageTest(
  "Play stops at the present, and then goes on into the future",
  async (page) => {
    await open(page, "v=2&detail=4&time=-4&panel=history");
    await press(page, "Play");
    await showsWhole(page, 0);
    await press(page, "Play");
    await showsDraftAfter(page, 0);
    await press(page, "Now");
    await showsWhole(page, 0);
  },
  STILL,
);

pageTest(
  "a time can be typed, stepped and dragged, and a bad one changes nothing",
  async (page) => {
    await open(page, "v=2&detail=6&panel=history");
    await type(page, "Time", "-66");
    await showsWhole(page, -66);
    await type(page, "Time", "-400");
    await alerted(page, /Time must be a number from -250 to 50/);
    await slider(page).press("ArrowRight");
    await showsWhole(page, -65);
    assert.equal(await slider(page).getAttribute("aria-valuetext"), "65 million years ago");

    const { x, y, width, height } = await slider(page).boundingBox();
    await page.mouse.move(x + 0.1 * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 0.3 * width, y + height / 2, { steps: 3 });
    await page.waitForFunction(() => element.planet.draft);
    await page.mouse.up();
    assert.ok(Math.abs((await settled(page)) + 160) < 8);
  },
  STILL,
);

pageTest(
  "Export pauses the timeline, and writes the whole planet of that time",
  async (page) => {
    await open(page, "v=2&detail=4&panel=history");
    await press(page, "Play");
    await showsDraftAfter(page, -249);
    const { name, bytes } = await exported(page, "World file");
    const time = await settled(page);
    assert.equal(JSON.parse(bytes).settings.time, time);
    assert.ok(name.includes(String(-time)), name);
  },
  STILL,
);

pageTest(
  "while it plays a refusal stays, a click selects, and Share gives the time at which it paused",
  async (page) => {
    await open(page, "v=2&detail=6&time=-240&panel=world");
    await press(page, "Play");
    await type(page, "Land", "500");
    await showsDraftAfter(page, await page.evaluate(() => element.planet.settings.time + 2));
    await alerted(page, /Land must be/);
    await press(page, "Share");
    const link = await page.getByRole("textbox", { name: "Link to this view" }).inputValue();
    assert.equal(Number(new URLSearchParams(link.split("#")[1]).get("time")), await settled(page));

    await page.keyboard.press("Escape");
    await slider(page).press(" ");
    await showsDraftAfter(page, -240);
    await page.mouse.click(640, 240);
    await page.getByRole("region", { name: "Selection" }).waitFor();
    assert.ok(Number.isInteger(await settled(page)));
  },
  STILL,
);

pageTest(
  "a planet with no history says why, and offers a way to one",
  async (page) => {
    for (const [hash, offer] of [
      ["v=1", "Go to version 2"],
      ["v=2&terrain=noise", "Raise it by plates"],
      ["v=2&local=3", "Back to the planet"],
    ]) {
      await page.goto("about:blank");
      await open(page, `${hash}&detail=4`);
      await press(page, "History");
      assert.equal(await timeline(page).isVisible(), false, hash);
      await press(page, offer);
      await timeline(page).waitFor();
    }
  },
  STILL,
);

pageTest(
  "the timeline comes when it is asked for, and stays while the planet is at another time",
  async (page) => {
    await open(page, "detail=4");
    assert.equal(await timeline(page).isVisible(), false);
    await press(page, "History");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowLeft");
    await showsWhole(page, -1);
    await press(page, "Edit");
    await press(page, "Now");
    await timeline(page).waitFor({ state: "hidden" });
  },
  STILL,
);

pageTest(
  "on a phone the timeline fits, and a tap on its track moves through time",
  async (page) => {
    await open(page, "v=2&detail=4&tile=9&panel=history");
    const bar = await timeline(page).boundingBox();
    assert.ok(bar.x >= 0 && bar.x + bar.width <= PHONE.viewport.width);
    await press(page, "Play");
    await showsDraftAfter(page, -250);
    assert.deepEqual(await timeline(page).boundingBox(), bar);
    await slider(page).tap();
    await page.waitForFunction(() => element.planet.settings.time < 0);
    assert.ok(Math.abs((await settled(page)) + 100) < 5);
  },
  PHONE,
);

pageTest("an element shows drafts while it has the attribute, and then the planet with its life", async (page) => {
  await show(page, 'v="2"');
  await set(page, { draft: "", time: "-50" });
  await showsDraftAfter(page, -51);
  await page.evaluate(() => element.removeAttribute("draft"));
  await showsWhole(page, -50);
  await page.waitForFunction(() => element.life?.stats().cacti > 0);
});
