// No panel hides what it describes, at any size, and a phone's sheet can be worked by touch.
import assert from "node:assert/strict";
import { addressOf, nextFrames, open, PHONE, pageTest, press, STILL } from "./support.js";

/** The box around all of the planet that can be seen, and the parts of the page that cover any of it. */
const survey = (page) =>
  page.evaluate(() => {
    const places = Array.from({ length: 19 * 36 }, (_, index) =>
      element.project(10 * Math.floor(index / 36) - 90, 10 * (index % 36) - 180),
    );
    const covering = places.map(({ x, y }) => document.elementFromPoint(x, y)).filter((part) => part !== element);
    const span = (axis) =>
      Math.max(...places.map((place) => place[axis])) - Math.min(...places.map((place) => place[axis]));
    return { width: span("x"), covering: [...new Set(covering.map((part) => part?.closest("[id]").id ?? "the edge"))] };
  });

for (const [width, height, leastWidth] of [
  [1440, 900, 640],
  [1000, 650, 360],
  [390, 844, 220],
  [844, 390, 240],
]) {
  pageTest(
    `at ${width}x${height} the card, the panel and the legend leave the planet clear`,
    async (page) => {
      for (const view of ["layer=elevation", "layer=koppen&projection=equal-earth"]) {
        await page.goto("about:blank");
        await open(page, `detail=4&tile=20&month=1&${view}`);
        for (const _ of ["as it opens", "with the panel the other way"]) {
          await nextFrames(page, 2);
          const found = await survey(page);
          assert.ok(found.width >= leastWidth && found.covering.length === 0, `${view}: ${JSON.stringify(found)}`);
          const gaps = await page.locator(".ticks span").evaluateAll((ticks) => {
            const boxes = ticks.map((tick) => {
              const text = document.createRange();
              text.selectNodeContents(tick);
              return text.getBoundingClientRect();
            });
            return boxes.slice(1).flatMap((box, index) => (box.width > 0 ? [box.left - boxes[index].right] : []));
          });
          assert.ok(
            gaps.every((gap) => gap >= 3),
            String(gaps),
          );
          await page.getByRole("button", { name: "Land here" }).click({ trial: true });
          await press(page, "World");
        }
      }
    },
    { ...STILL, viewport: { width, height } },
  );
}

/** Moves a finger through some points. */
async function swipe(page, ...points) {
  const device = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await device.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x, y }],
    });
    await nextFrames(page, 1);
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

pageTest(
  "on a phone a tapped tile has a card beside the open sheet, which a tap or a swipe closes",
  async (page) => {
    await open(page, "detail=6&layer=biomes");
    const [card, slider] = [
      page.getByRole("region", { name: "Selection" }),
      page.getByRole("slider", { name: "Land", exact: true }),
    ];
    await page.getByRole("button", { name: "World" }).tap();
    await page.touchscreen.tap(195, 240);
    await card.getByText("Wind").waitFor();
    assert.ok(await slider.isVisible());
    await page.getByRole("button", { name: "Close the panel" }).tap();
    await slider.waitFor({ state: "hidden" });

    await page.getByRole("button", { name: "Open the panel" }).tap();
    const { y } = await page.locator("#handle").boundingBox();
    await swipe(page, [195, y + 12], [195, y + 40], [195, y + 90]);
    await slider.waitFor({ state: "hidden" });
    assert.ok(await card.isVisible());
  },
  PHONE,
);

pageTest(
  "on a phone a scroll that starts on a slider changes nothing, and a drag along it does",
  async (page) => {
    await open(page, "detail=4&layer=biomes");
    await page.getByRole("button", { name: "World" }).tap();
    const slider = page.getByRole("slider", { name: "Land", exact: true });
    const { x, y, width } = await slider.boundingBox();
    await swipe(page, ...[0, 20, 45, 70].map((up) => [x + 0.8 * width + up / 20, y + 16 - up]));
    await page.waitForFunction(() => document.querySelector("#pages").scrollTop > 20);
    assert.deepEqual(
      [addressOf(page).land, await slider.inputValue(), await page.evaluate(() => window.loads)],
      [undefined, "300", 1],
    );

    await slider.scrollIntoViewIfNeeded();
    await slider.hover();
    const moved = await slider.boundingBox();
    await swipe(page, ...[0.3, 0.45, 0.6].map((share) => [x + share * width, moved.y + 16]));
    await page.waitForURL(/land=0.6/);
  },
  PHONE,
);

pageTest(
  "closing the card hands the focus to the planet",
  async (page) => {
    await open(page, "detail=4&tile=20");
    await page.getByRole("button", { name: "Close", exact: true }).press("Enter");
    assert.equal(await page.evaluate(() => document.activeElement.localName), "hex-planet");
  },
  STILL,
);
