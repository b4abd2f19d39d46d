import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { findChromiumForTests, loaded, openLab } from "../../tools/browser.ts";

export { loaded };
// Otherwise the page around the planet is drawn by software WebGL too, which is far slower at it.
export const lab = await openLab(findChromiumForTests(), ["--disable-gpu-compositing"]);
after(() => lab.close());

/** Counts draws and live GL objects on `window.gl`, and names the first element `window.element`. */
function watch() {
  const counts = { draws: 0, objects: 0, buffersFilled: 0, context: null };
  const methods = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(methods).filter((each) =>
    /^(draw(Arr|Ele)|create|fence|delete|bufferData)/.test(each),
  )) {
    const original = methods[name];
    methods[name] = function (...args) {
      counts.context = this;
      if (name.startsWith("draw")) counts.draws++;
      else if (name === "bufferData") counts.buffersFilled += Number(args[2] === this.STATIC_DRAW);
      else counts.objects += name.startsWith("delete") ? -1 : 1;
      return original.apply(this, args);
    };
  }
  window.gl = counts;
  Object.defineProperty(window, "element", { get: () => document.querySelector("hex-planet") });
}

/** The demo's tests are of its controls, and would otherwise spend most of their time on soft shadows. */
function drawPlainly() {
  if (!location.pathname.startsWith("/site/")) return;
  addEventListener("DOMContentLoaded", () => window.element?.setAttribute("quality", "low"));
}

/** A test with its own page, which must log no error. */
export function pageTest(name, body, options) {
  test(name, async () => {
    const { page, complaints } = await lab.newPage(options);
    try {
      await page.addInitScript(watch);
      await page.addInitScript(drawPlainly);
      await body(page, complaints);
      assert.deepEqual(complaints, []);
    } finally {
      await page.close();
    }
  });
}

/** Opens a page with one still planet. */
export async function show(page, attributes = "") {
  await lab.embed(page, `<hex-planet ${attributes} paused quality="high" clouds="off" detail="16"></hex-planet>`);
  await loaded(page);
}

export const set = (page, attributes) =>
  page.evaluate((given) => {
    for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
  }, attributes);

/** The element's picture; `at(x, y)` gives a pixel's four channels. */
export async function picture(page) {
  const bytes = await page.evaluate(async () => new Uint8Array(await (await element.toBlob()).arrayBuffer()));
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  const at = (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)];
  return { width, height, data, at };
}

export const nextFrames = (page, count = 5) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

export const site = `${lab.origin}/site/`;

/** With reduced motion the planet stands still. Half the pixels each way make software rendering quick. */
const QUICK = { reducedMotion: "reduce", deviceScaleFactor: 0.5 };

/** A small desktop window. */
export const STILL = { ...QUICK, viewport: { width: 1000, height: 560 } };

export const shows = (page, name, value) =>
  page.waitForFunction(([key, wanted]) => element.planet?.settings[key] === wanted, [name, value]);

export const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();

/** The name and contents of the file that an action saves. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const PHONE = { ...QUICK, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const showLayer = (page, label) => page.getByRole("combobox", { name: "Layer" }).selectOption({ label });

export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

export async function open(page, hash) {
  await page.goto(`${site}#${hash}`);
  await loaded(page);
}

/** Does something that makes a planet, and waits until that is drawn. */
export async function remade(page, action) {
  const before = await page.evaluate(() => window.loads);
  await action();
  await loaded(page, before + 1);
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export const numberField = (page, name) => page.getByRole("textbox", { name: `${name} value`, exact: true });

/** Types a control's number. */
export async function type(page, name, text) {
  await numberField(page, name).fill(text);
  await page.keyboard.press("Enter");
}

export const alerted = (page, text) => page.getByRole("alert").getByText(text).waitFor();
export const noticed = (page, text) => page.getByRole("status").getByText(text).waitFor();
export const addressOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

export const exported = (page, title, choose = async () => {}) =>
  saved(page, async () => {
    await press(page, "Export");
    await choose();
    await press(page, new RegExp(`^${title}`));
  });
