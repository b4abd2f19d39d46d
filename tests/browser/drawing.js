// Drawing on the page's planet, as a hand does.
import { open, press, remade } from "./support.js";

export const OCEAN = "v=2&detail=16&land=0&panel=edit&camera=0,0,2.75&clouds=off";
export const WEST_TO_EAST = [
  [0, -15],
  [5, 0],
  [0, 15],
];

export const editsOf = (page) => page.evaluate(() => element.planet.settings.edits ?? []);
export const toolsOf = async (page) => (await editsOf(page)).map(({ tool }) => tool);
export const isDry = (page, place) =>
  page.evaluate((at) => element.planet.tile(element.planet.tileAt(...at)).elevation > 0, place);

/** Where places are in the window. */
export const pointsOf = (page, places) =>
  page.evaluate(async (all) => {
    // The planet makes way for a tool's bar in the next frame.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { left, top } = element.getBoundingClientRect();
    return all.map((place) => element.project(...place)).map(({ x, y }) => ({ x: left + x, y: top + y }));
  }, places);

/** Leaves the button down. */
export async function drag(page, [first, ...rest]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
}

export async function draw(page, places) {
  await drag(page, await pointsOf(page, places));
  await remade(page, () => page.mouse.up());
}

/** Opens an empty ocean, and draws an island on it. */
export async function drawIsland(page, hash = OCEAN) {
  await open(page, hash);
  await press(page, "Land");
  await draw(page, WEST_TO_EAST);
}
