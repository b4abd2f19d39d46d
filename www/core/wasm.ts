// Finding and compiling the package's files.
import instantiate from "./generated/hexplanet.js";

let assets: URL | undefined;

/** Names the folder that holds the package's `.wasm` and worker files, if they are not beside its scripts. */
export function setAssetsUrl(folder: string | URL): void {
  assets = new URL(String(folder).replace(/\/?$/, "/"), globalThis.location?.href);
}

/** `usual` must be written as a literal `new URL(…, import.meta.url)`, which is how bundlers find the file. */
export const assetUrl = (name: string, usual: URL): URL => (assets ? new URL(name, assets) : usual);

export async function compile(url: URL): Promise<WebAssembly.Module> {
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs");
  if (files) return WebAssembly.compile(files.readFileSync(url));
  const failed = (cause: string): Error => new Error(`hexplanet could not fetch ${url} (${cause})`);
  const unreachable = (): never => {
    throw failed("the connection failed or was refused");
  };
  const response = await fetch(url).catch(unreachable);
  if (response.status >= 500) throw failed(`HTTP ${response.status}`);
  // A development server answers a wrong address with its index page.
  if (!response.ok || response.headers.get("content-type")?.includes("html"))
    throw failed(`${response.ok ? "a web page came in its place" : `HTTP ${response.status}`}; see setAssetsUrl`);
  const bytes = await response.arrayBuffer().catch(unreachable);
  return WebAssembly.compile(bytes).catch((error: Error) => {
    throw new Error(`hexplanet could not compile ${url}: it is damaged, or the browser refuses it (${error.message})`);
  });
}

/** Loads on the first call. After a failure it tries again, since the network may be back. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Resolves once the bindings can be called, to the compiled module, which a worker can share. */
export const loadWasm = once(async () => {
  const module = await compile(assetUrl("hexplanet.wasm", new URL("./hexplanet.wasm", import.meta.url)));
  await instantiate({ module_or_path: module });
  return module;
});
