// Frame times and page responsiveness in Chromium, with software WebGL.
import type { Page } from "playwright-core";
import { loaded, openLab } from "../tools/browser.js";
import { median, type Row, table } from "./report.js";

const VIEWPORT = { viewport: { width: 1280, height: 720 } };

/** Runs in the page: the time, triangles and draw calls of some frames, each finished with a pixel read. */
async function timeFrames(): Promise<number[][]> {
  const element = document.querySelector("hex-planet");
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: number[]) => void>;
  let [triangles, draws] = [0, 0];
  for (const [name, count, copies] of [
    ["drawArrays", 2, -1],
    ["drawElements", 1, -1],
    ["drawElementsInstanced", 1, 4],
  ] as const) {
    const draw = methods[name];
    methods[name] = function (...args) {
      triangles += ((args[count] ?? 0) / 3) * (args[copies] ?? 1);
      draws++;
      draw?.apply(this, args);
    };
  }
  const gl = element?.shadowRoot?.querySelector<HTMLCanvasElement>("canvas + canvas")?.getContext("webgl2");
  const frames: number[][] = [];
  for (let frame = 0; frame < 7; frame++) {
    [triangles, draws] = [0, 0];
    const start = performance.now();
    element?.step(1);
    await new Promise(requestAnimationFrame);
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    frames.push([performance.now() - start, triangles, draws]);
  }
  return frames;
}

/** Runs in the page: the longest that it could not answer while a planet was made, loaded and first drawn. */
async function longestTask(): Promise<number> {
  const element = document.querySelector("hex-planet");
  const loads = window.loads;
  element?.setAttribute("detail", "128");
  let longest = 0;
  // A message takes its turn among the element's own, so each wait spans one task.
  const { port1, port2 } = new MessageChannel();
  while (window.loads === loads) {
    const start = performance.now();
    await new Promise((next) => {
      port1.onmessage = next;
      port2.postMessage(null);
    });
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

export async function frames(): Promise<void> {
  const lab = await openLab();
  async function withPlanet<Result>(attributes: string, use: (page: Page) => Promise<Result>): Promise<Result> {
    const { page } = await lab.newPage(VIEWPORT);
    await lab.embed(page, `<hex-planet v="2" loading="eager" paused ${attributes}></hex-planet>`);
    await loaded(page);
    return use(page).finally(() => page.close());
  }

  const rows: Row[] = [];
  for (const [detail, close] of [
    [32, false],
    [256, false],
    [32, true],
    [256, true],
  ] as const) {
    const measure = (quality: string): Promise<number[][]> =>
      withPlanet(`detail="${detail}" quality="${quality}"`, async (page) => {
        await page.evaluate(
          async (distance) => {
            const element = document.querySelector("hex-planet");
            const { lat, lon } = element?.cameraPose ?? {};
            element?.setAttribute("camera", `${lat},${lon},${distance}`);
            await element?.toBlob();
          },
          close ? 5 / detail : 2.75,
        );
        return page.evaluate(timeFrames);
      });
    const [high, low] = [await measure("high"), await measure("low")];
    const column = (runs: number[][], index: number): number => median(runs.map((run) => run[index] ?? 0));
    rows.push([
      `Detail ${detail}, ${close ? "close" : "from orbit"}`,
      column(high, 0),
      column(low, 0),
      column(high, 1),
      column(high, 2),
    ]);
  }
  table(["A frame at 1280×720", "High quality, ms", "Low quality, ms", "Triangles", "Draw calls"], rows);

  const longest = await withPlanet(`detail="8" style="width:200px;height:200px"`, async (small) => {
    await small.evaluate(() => document.querySelector("hex-planet")?.toBlob());
    return small.evaluate(longestTask);
  });
  table(["The main thread", "ms"], [["The longest task while a detail-128 planet is made and loaded", longest]]);
  await lab.close();
}
