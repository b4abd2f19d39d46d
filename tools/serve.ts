// A static file server on loopback.
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".wasm": "application/wasm",
};

/** Serves a folder. Port 0 takes any free one. */
export function serve(
  folder: string,
  port = 0,
  headers: Record<string, string> = {},
): Promise<{ origin: string; server: Server }> {
  const server = createServer(async (request, response) => {
    // Parsing as a URL resolves any "..", so the path cannot leave the folder.
    const path = new URL(`http://localhost${request.url}`).pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => null);
    if (body === null) return void response.writeHead(404).end("Not found");
    response
      .writeHead(200, { ...headers, "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(body);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server });
    });
  });
}
