// Reading world files. src/import/world_file.rs does the same, but in the wasm build that an embed must not need.
import { bytesOf } from "./files.js";
import { checkHeightmapSize, settingsFromLink } from "./generated/hexplanet.js";
import { settingsLink } from "./settings.js";
import type { Heightmap, Settings } from "./types.js";
import { loadWasm } from "./wasm.js";

const FORMAT_VERSION = 1;

/** The members of an object, by their names in lower case. Null is the same as left out. */
function members(value: unknown, what: string, known?: string[]): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Error(`${what} must be a JSON object`);
  const entries = Object.entries(value).flatMap(([name, each]) =>
    each === null ? [] : [[name.trim().toLowerCase(), each] as const],
  );
  const unknown = known && entries.find(([name]) => !known.includes(name));
  if (unknown) throw new Error(`${what} has no key "${unknown[0].slice(0, 40)}"; it takes ${known.join(", ")}`);
  return Object.fromEntries(entries);
}

const numeric = (value: unknown): number =>
  typeof value === "number" ? value : Number(String(value).trim() || Number.NaN);

async function unpack(base64: string, cells: number): Promise<Float32Array> {
  const zlib = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  let room = 4 * cells;
  // A file that swells past its stated size is stopped there.
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, next) {
      room -= part.length;
      room < 0 ? next.error() : next.enqueue(part);
    },
  });
  const stream = new Blob([zlib]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Float32Array(await new Response(stream).arrayBuffer());
}

async function readHeightmap(value: unknown): Promise<Heightmap> {
  const map = members(value, "heightmap", ["width", "height", "metres"]);
  const [width, height] = [numeric(map.width), numeric(map.height)];
  checkHeightmapSize(width, height, width * height);
  const metres = Array.isArray(map.metres)
    ? Float32Array.from(map.metres, numeric)
    : await unpack(String(map.metres), width * height).catch(() => null);
  if (!metres) throw new Error("heightmap metres are missing or damaged");
  checkHeightmapSize(width, height, metres.length);
  return { width, height, metres };
}

/** Reads a world file, a JSON export, or a bare object of settings. Pass what it gives to `generate`. */
export async function readWorld(
  file: string | Uint8Array | ArrayBuffer | Blob,
): Promise<{ settings: Settings; heightmap?: Heightmap }> {
  const text = new TextDecoder().decode(
    await bytesOf(typeof file === "string" ? new Blob([file]) : file, "a world file"),
  );
  await loadWasm();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(text ? `a world file must be JSON in UTF-8 (${(error as Error).message})` : "the file is empty");
  }
  let top = members(json, "a world file");
  if (!(top.hexplanet ?? top.settings ?? top.heightmap)) top = { settings: top };
  if (numeric(top.hexplanet ?? FORMAT_VERSION) !== FORMAT_VERSION) {
    throw new Error(
      `world file version "${String(top.hexplanet).slice(0, 40)}" needs a newer hexplanet: this one reads version ${FORMAT_VERSION}`,
    );
  }
  members(top, "a world file", ["hexplanet", "settings", "heightmap", "tiles"]);
  const settings: Settings = JSON.parse(settingsFromLink(settingsLink(top.settings ?? {}, "heightmap" in top)));
  return "heightmap" in top ? { settings, heightmap: await readHeightmap(top.heightmap) } : { settings };
}
