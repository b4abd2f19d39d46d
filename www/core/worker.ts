// The worker's side: make a planet, and hand its arrays over.
import instantiate from "./generated/hexplanet.js";
import { type Order, runJob } from "./job.js";
import type { Progress } from "./types.js";

export type Request = Order & { module: WebAssembly.Module };
export type Reply = { progress: Progress } | { columns: Uint8Array[] } | { error: string };

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    await instantiate({ module_or_path: data.module });
    const world = await runJob(data, (progress) => reply({ progress }));
    const columns = world.columns();
    world.free();
    reply(
      { columns },
      columns.map((column) => column.buffer),
    );
  } catch (error) {
    const { message } = error as Error;
    const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    reply({
      error: crashed
        ? `the generator stopped, most likely for lack of memory: try a lower detail (${message})`
        : message,
    });
  }
});
