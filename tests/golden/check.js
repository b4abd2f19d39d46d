// Holds a build of hexplanet/core against the goldens. It runs in Node, Chromium and Firefox alike.

/** The fields that version 2 added, which a fingerprint leaves out, and what a place must keep. */
const TILE_FIELDS = ["crustAge", "landform", "vegetation"];
const PLACE_FIELDS = "id kind name lat lon rank population realm capital port note line".split(" ");

function text(value) {
  if (typeof value === "number") return Number.isNaN(value) ? "" : String(Math.floor(value * 1e4 + 0.5));
  if (value instanceof Object) return Array.from(value, text).join();
  return String(value ?? "");
}

/** FNV-1a of a planet's added fields and its places. `details` in tests/rust/golden.rs does the same. */
export async function details(planet) {
  const places = (await planet.places()).map((place) => PLACE_FIELDS.map((name) => place[name]));
  const bytes = new TextEncoder().encode(text([TILE_FIELDS.map((name) => planet.layer(name)), places]));
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export async function openWorld(core, file) {
  const { settings, heightmap } = await core.readWorld(file);
  return core.generate(settings, { heightmap });
}

/** `read` gives the text of a file of this folder. Gives what should come out, and what does. */
export async function checkGoldens(core, read) {
  const [links, worlds, detailed] = await Promise.all(
    ["links", "worlds", "details"].map(async (name) => JSON.parse(await read(`${name}.json`))),
  );
  const [expected, made] = [{}, {}];
  for (const [name, fingerprint] of Object.entries({ ...links, ...worlds })) {
    const planet = await (name in links ? core.generate(await core.fromLink(name)) : openWorld(core, await read(name)));
    expected[name] = [fingerprint, detailed[name] ?? null];
    made[name] = [planet.fingerprint, planet.settings.v === 1 ? null : await details(planet)];
    planet.free();
  }
  return { expected, made };
}
