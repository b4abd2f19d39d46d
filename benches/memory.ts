// Whether wasm memory levels off over many planets and many strokes, in Chromium.
import { loaded, openLab } from "../tools/browser.js";
import type { Edit } from "../www/core/types.js";
import { stroke } from "./edits.js";
import { type Row, table } from "./report.js";

const COUNTS = [1, 50, 100, 200];

declare global {
  var wasmMemory: WebAssembly.Memory | undefined;
}

/** Runs in the page. Without workers, one memory holds the generator, the places and the view. */
function watchMemory(): void {
  Reflect.deleteProperty(globalThis, "Worker");
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    globalThis.wasmMemory ??= instance.exports.memory as WebAssembly.Memory;
    return instance;
  }) as typeof instantiate;
}

/** Runs in the page. Gives the megabytes once the element has shown these settings with their places. */
async function show(settings: { seed: string } | { edits: Edit[] }): Promise<number> {
  const element = Object.assign(document.querySelector("hex-planet") as HTMLElementTagNameMap["hex-planet"], settings);
  await new Promise((done) => element.addEventListener("load", done, { once: true }));
  await element.toBlob();
  return (globalThis.wasmMemory?.buffer.byteLength ?? 0) / 1e6;
}

export async function memory(): Promise<void> {
  const lab = await openLab();
  const changes = {
    "New seeds": (count: number) => ({ seed: String(count) }),
    "Strokes on one planet": (count: number) => ({ edits: Array.from({ length: count }, (_, index) => stroke(index)) }),
  };
  const rows: Row[] = [];
  for (const [name, change] of Object.entries(changes)) {
    const { page } = await lab.newPage({ viewport: { width: 64, height: 64 } });
    await page.addInitScript(watchMemory);
    await lab.embed(page, `<hex-planet v="2" labels quality="low" paused></hex-planet>`);
    await loaded(page);
    const sizes: number[] = [];
    for (let count = 1; count <= Math.max(...COUNTS); count++) sizes.push(await page.evaluate(show, change(count)));
    rows.push([name, ...COUNTS.map((count) => sizes[count - 1] ?? 0)]);
    await page.close();
  }
  table(["Wasm memory in MB, after", ...COUNTS.map(String)], rows);
  await lab.close();
}
