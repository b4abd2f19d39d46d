// The time that a frame's script takes, which is not that of its drawing.
import type { Page } from "playwright-core";
import type { HexPlanet } from "../www/element/index.js";
import { median } from "./report.js";

const FRAMES = 21;

/** The median over some frames, in each of which the camera moves a little from a pose. */
export async function frameScriptMs(page: Page, pose: { lat: number; lon: number; distance: number }): Promise<number> {
  const times = await page.evaluate(
    async ([{ lat, lon, distance }, count]) => {
      const [element, request] = [document.querySelector("hex-planet") as HexPlanet, requestAnimationFrame];
      const measured: number[] = [];
      element.camera = `${lat},${lon},${distance}`;
      await element.toBlob();
      window.requestAnimationFrame = (draw) =>
        request((now) => {
          const start = performance.now();
          draw(now);
          measured.push(performance.now() - start);
        });
      for (let step = 1; measured.length < count; step++) {
        element.camera = `${lat},${lon + 0.01 * step},${distance}`;
        await new Promise(request);
      }
      window.requestAnimationFrame = request;
      return measured;
    },
    [pose, FRAMES] as const,
  );
  return median(times);
}
