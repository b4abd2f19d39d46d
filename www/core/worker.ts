// The generator's worker: makes a planet, and hands its arrays over.
import instantiate from "./generated/hexplanet.js";
import { type Order, runJob } from "./job.js";
import { serve } from "./worker-side.js";

export type Request = Order & { module: WebAssembly.Module };

serve(async (request: Request, report) => {
  await instantiate({ module_or_path: request.module });
  const world = await runJob(request, report);
  const columns = world.columns();
  world.free();
  return columns;
});
