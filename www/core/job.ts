// Making a planet on this thread, be it a worker's or Node's.
import { Job, type World } from "./generated/hexplanet.js";
import type { Progress } from "./types.js";
import { release } from "./worker-side.js";

export interface Order {
  /** The checked settings. */
  link: string;
  heightmap?: { width: number; height: number; metres: Float32Array };
}

/** @internal Runs the stages, waiting for `between` before each. If that throws, the work is dropped. */
export async function runJob({ link, heightmap }: Order, between: (progress: Progress) => unknown): Promise<World> {
  const job = new Job(link, heightmap?.width ?? 0, heightmap?.height ?? 0, heightmap?.metres);
  try {
    for (let stage = job.nextStage(); stage; stage = job.nextStage()) {
      await between({ stage, fraction: job.progress() });
      job.advance();
    }
    return job.finish();
  } finally {
    release(job);
  }
}

/** Lets the page paint and handle input. Unlike a timer, a message is not slowed in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
