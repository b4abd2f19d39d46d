// How long a close view takes to sharpen, and memory over a long flight, in Chromium with software WebGL.
import { loaded, openLab } from "../tools/browser.js";
import { importCore } from "../tools/built.js";
import { findCountry } from "../tools/shots/dives.js";
import { type Row, table } from "./report.js";

const LEGS = 240;

interface Meters {
  /** Of the page's own wasm. */
  memory?: WebAssembly.Memory;
  pages: number;
  texelLayers: number;
  workerMs: number;
}

declare const meters: Meters;

/** Runs in the page, before all else. */
function addMeters(hasWorkers: boolean): void {
  const meters: Meters = { pages: 0, texelLayers: 0, workerMs: 0 };
  Object.assign(window, { meters }, hasWorkers ? {} : { Worker: undefined });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    meters.memory ??= instance.exports.memory as WebAssembly.Memory;
    return instance;
  }) as typeof instantiate;

  // A page is a layer in each of two textures.
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: number[]) => void>;
  const { texSubImage3D, texStorage3D } = gl;
  gl.texSubImage3D = function (...args) {
    meters.pages += args[0] === WebGL2RenderingContext.TEXTURE_2D_ARRAY ? 0.5 : 0;
    texSubImage3D?.apply(this, args);
  };
  gl.texStorage3D = function (...args) {
    meters.texelLayers = Math.max(meters.texelLayers, args[5] ?? 0);
    texStorage3D?.apply(this, args);
  };
  if (!hasWorkers) return;
  const { postMessage } = Worker.prototype;
  let since = 0;
  const count = (): void => {
    meters.workerMs += performance.now() - since;
    since = performance.now();
  };
  Worker.prototype.postMessage = function (this: Worker, ...args: [unknown]) {
    since = performance.now();
    this.addEventListener("message", count);
    postMessage.apply(this, args);
  };
}

/** Runs in the page: the ms until the view from a camera is sharp, its pages, and the ms spent waiting for those. */
async function sharpen(camera: string): Promise<number[]> {
  const [element, start] = [document.querySelector("hex-planet"), performance.now()];
  [meters.pages, meters.workerMs] = [0, 0];
  element?.setAttribute("camera", camera);
  await element?.toBlob();
  return [performance.now() - start, meters.pages, meters.workerMs];
}

export async function dive(): Promise<void> {
  const [lab, { generate }] = await Promise.all([openLab(), importCore()]);
  const { lat, lon } = await findCountry(await generate({ v: 2, detail: 64 }), "range");
  async function open(width: number, height: number, hasWorkers: boolean) {
    const { page } = await lab.newPage({ viewport: { width, height } });
    await page.addInitScript(addMeters, hasWorkers);
    await lab.embed(page, `<hex-planet v="2" surface="smooth" quality="low" paused clouds="off"></hex-planet>`);
    await loaded(page);
    return page;
  }

  const [page, views]: [Awaited<ReturnType<typeof open>>, Row[]] = [await open(1280, 720, true), []];
  for (const [name, camera] of [
    ["From orbit straight to 170 km", `${lat},${lon},0.026`],
    ["On down to 22 km", `${lat},${lon},0.0035`],
    ["20 km aside", `${lat + 0.18},${lon},0.0035`],
    ["The same view again: one frame", `${lat + 0.18},${lon},0.0035`],
  ] as const)
    views.push([name, ...(await page.evaluate(sharpen, camera))]);
  table(["Until a view of 1280×720 is sharp", "ms", "Pages", "ms waiting for the worker"], views);
  await page.close();

  // Without workers, one memory holds both the making of pages and the view.
  const [small, flight]: [typeof page, Row[]] = [await open(320, 240, false), []];
  let pages = 0;
  for (let leg = 1; leg <= LEGS; leg++) {
    pages +=
      (
        await small.evaluate(sharpen, `${lat + 0.1 * leg},${lon + 0.2 * (leg % 7)},${[0.004, 0.02, 0.1][leg % 3]}`)
      )[1] ?? 0;
    const held = await small.evaluate(() => [(meters.memory?.buffer.byteLength ?? 0) / 1e6, meters.texelLayers]);
    if (leg === 1 || leg % 40 === 0) flight.push([leg, pages, ...held]);
  }
  table(["Stops on a flight", "Pages made", "Wasm memory, MB", "Room on the GPU, in pages"], flight);
  await lab.close();
}
