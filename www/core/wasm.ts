// Loads the wasm module once for this thread.
import instantiate from "./generated/hexplanet.js";

let loading: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  // Bundlers find the file by this literal form.
  const url = new URL("./hexplanet.wasm", import.meta.url);
  if (url.protocol === "file:") return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`hexplanet could not fetch ${url}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Resolves once the bindings can be called, to the compiled module, which a worker can share. */
export function loadWasm(): Promise<WebAssembly.Module> {
  loading ??= compile()
    .then(async (module) => {
      await instantiate({ module_or_path: module });
      return module;
    })
    .catch((error: unknown) => {
      // The network may be back for the next request.
      loading = undefined;
      throw error;
    });
  return loading;
}
