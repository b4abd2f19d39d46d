// From navigation to the page's first planet, in Chromium with software WebGL.
// EARLIER_SITE may name the `site` folder of another build, which is then timed by turns with this one.
import { join } from "node:path";
import { openLab } from "../tools/browser.js";
import { serve } from "../tools/serve.js";
import { root } from "../tools/shell.js";
import { median, table } from "./report.js";

const RUNS = 7;

interface Start {
  /** When the GPU had finished the first picture. */
  ms: number;
  /** The lengths of the main thread's tasks of over 50 ms until then. */
  longTasks: number[];
}

declare global {
  interface Window {
    start?: Start;
  }
}

/** Runs in the page before its own scripts. A fence tells when the picture is done, and does not hold up the page. */
function watchStart(): void {
  const longTasks: number[] = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: "longtask" });
  let gl: WebGL2RenderingContext;
  const { linkProgram } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    gl = this;
    linkProgram.call(this, program);
  };
  async function finish(event: Event): Promise<void> {
    if ((event.target as Element).localName !== "hex-planet") return;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) await new Promise((on) => setTimeout(on, 10));
    window.start ??= { ms: performance.now(), longTasks: [...longTasks] };
  }
  document.addEventListener("load", finish, true);
}

/** Each run has a new browser, which has compiled nothing yet. */
async function timeStart(site: string): Promise<Start> {
  const [lab, { origin, server }] = [await openLab(), await serve(site)];
  const { page } = await lab.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.addInitScript(watchStart);
  await page.goto(`${origin}/`);
  const start = await (await page.waitForFunction(() => window.start, null, { polling: 200 })).jsonValue();
  await lab.close();
  server.close();
  return start as Start;
}

export async function start(): Promise<void> {
  const sites = [{ name: "This build", folder: join(root, "site"), runs: [] as Start[] }];
  if (process.env.EARLIER_SITE)
    sites.unshift({ name: "The earlier build", folder: process.env.EARLIER_SITE, runs: [] });
  for (let run = 0; run < RUNS; run++) for (const { folder, runs } of sites) runs.push(await timeStart(folder));
  const times = sites.map(({ runs }) => median(runs.map(({ ms }) => ms)));
  table(
    ["The first planet at 1280×720", "ms", "Over the first", "Tasks over 50 ms", "The longest, ms"],
    sites.map(({ name, runs }, index) => [
      name,
      times[index] ?? 0,
      (times[index] ?? 0) / (times[0] ?? 1),
      median(runs.map(({ longTasks }) => longTasks.length)),
      median(runs.map(({ longTasks }) => Math.max(0, ...longTasks))),
    ]),
  );
}
