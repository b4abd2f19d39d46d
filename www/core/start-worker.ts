// Starting a worker, in a browser or in Node.

/** As much of a browser's worker as is used. */
export interface AnyWorker {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: unknown): void;
  terminate(): void;
}

function startInNode(url: URL): AnyWorker {
  // The program's own flags, such as --input-type, may not suit a worker.
  const thread = new (process.getBuiltinModule("node:worker_threads").Worker)(url, { execArgv: [] });
  const worker: AnyWorker = {
    onmessage: null,
    onerror: null,
    postMessage: (message) => thread.postMessage(message),
    terminate: () => void thread.terminate(),
  };
  thread.on("message", (data) => worker.onmessage?.(new MessageEvent("message", { data })));
  thread.on("error", () => worker.onerror?.(new Event("error") as ErrorEvent));
  return worker;
}

export function startWorker(url: URL): AnyWorker {
  if (typeof Worker === "undefined") return startInNode(url);
  if (url.origin === location.origin) return new Worker(url, { type: "module" });
  // A worker's script must be of the page's own origin, but it may import from another.
  const shim = URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }));
  const worker = new Worker(shim, { type: "module" });
  URL.revokeObjectURL(shim);
  return worker;
}
