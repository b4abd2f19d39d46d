// What both workers do around their task.
import type { Progress } from "./types.js";

/** While a worker holds `lock`, it is alive. */
export type Reply<Result> = { lock: string | null } | { progress: Progress } | { result: Result } | { error: string };

/** The buffers in a result, which are moved and not copied. */
function buffers(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffers) : [];
}

/** A panic in wasm has no message of its own, and a failed allocation in JavaScript an obscure one. */
export function explained(error: Error): Error {
  if (error instanceof WebAssembly.RuntimeError)
    return new Error(`the work stopped at a fault in hexplanet: please report it, with the link (${error.message})`);
  return error instanceof RangeError
    ? new Error(`the work stopped, most likely for lack of memory: try a lower detail (${error.message})`)
    : error;
}

/** Frees a wasm object, unless a crash has left it borrowed. The complaint about that would hide the crash. */
export function release(object: { free(): void }): void {
  try {
    object.free();
  } catch {}
}

export function serve<Request, Result>(
  task: (request: Request, report: (progress: Progress) => void) => Promise<Result>,
): void {
  const inNode = globalThis.process?.getBuiltinModule("node:worker_threads").parentPort;
  const port = (inNode ?? globalThis) as unknown as MessagePort;
  const reply = (message: Reply<Result>): void => port.postMessage(message, { transfer: buffers(message) });
  port.addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    let unlock = (): void => {};
    const name = `hexplanet ${Math.random()}`;
    const lock = await new Promise<string | null>((held) => {
      const hold = (): Promise<void> =>
        new Promise((done) => {
          unlock = done;
          held(name);
        });
      (globalThis.navigator?.locks?.request(name, hold) ?? Promise.reject()).catch(() => held(null));
    });
    reply({ lock });
    try {
      reply({ result: await task(data, (progress) => reply({ progress })) });
    } catch (error) {
      reply({ error: explained(error as Error).message });
    }
    unlock();
  });
}
