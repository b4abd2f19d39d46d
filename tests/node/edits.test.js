// Edits and drawn maps, from JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fromLink, generate, linkReader, readImage, readWorld, toLink } from "hexplanet/core";
import { CONTINENTS, drawnMap, OPEN_SEA } from "../pictures/drawn.js";

const OCEAN = { v: 2, detail: 12, land: 0 };
const ISLAND = { tool: "land", path: [[10.03, 20]], size: 15 };
const NOTE = 'a;b&c=d "e" <f> 100% +\n🌋';
const EDITS = [
  ISLAND,
  { tool: "range", path: [[10, 20]], size: 4, time: -20 },
  { tool: "biome", path: [[10, 20]], size: 4, biome: "taiga" },
  { tool: "move", from: [10, 20], to: [-10, 60] },
  { tool: "pin", at: [1.2345, 2], name: "Zoë's", note: NOTE },
];
const isDry = (planet, place) => planet.tile(planet.tileAt(...place)).water !== "ocean";

test("edits are the same from a list, a text, a link and a world file", async () => {
  const planet = await generate({ ...OCEAN, edits: EDITS });
  const { edits } = planet.settings;
  assert.deepEqual([edits[0].path, edits[1].strength, edits[1].time, edits[4].note], [[[10, 20]], 0.5, -20, NOTE]);
  assert.deepEqual([isDry(planet, [10, 20]), isDry(planet, [-10, 60])], [false, true]);

  const reader = await linkReader();
  const text = reader.packEdits(EDITS);
  assert.match(text, /^[\w-]+$/);
  assert.deepEqual(reader.unpackEdits(text), edits);
  const opened = await readWorld(await planet.export("world"));
  for (const settings of [{ ...OCEAN, edits: text }, await fromLink(await toLink(planet.settings)), opened.settings]) {
    const again = await generate(settings);
    assert.deepEqual([again.fingerprint, again.settings.edits], [planet.fingerprint, edits]);
  }
});

test("bad edits are refused with their cause, and the module goes on", async () => {
  const link = await toLink({ ...OCEAN, edits: EDITS });
  await assert.rejects(fromLink(link.slice(0, -5)), /cut short/);
  const refused = (edits, cause) => assert.rejects(generate({ ...OCEAN, edits }), cause);
  await refused([ISLAND, { ...ISLAND, size: 90 }], /number 2: size must be a number from 0.5 to 45/);
  await refused([{ ...ISLAND, path: [[100, 0]] }], /lat must be/);
  await refused([{ ...ISLAND, path: [] }], /path/);
  await refused([{ ...ISLAND, sise: 3 }], /sise/);
  await refused([null], /number 1/);
  await refused(Array(5001).fill(ISLAND), /at most 5000 edits/);
  await assert.rejects(generate({ v: 1, edits: [ISLAND] }), /version 2/);
  assert.ok(isDry(await generate({ ...OCEAN, edits: [ISLAND] }), [10, 20]));
});

test("version 2 takes a drawing's coasts unasked, and its world file keeps them under a brush", async () => {
  const image = drawnMap([140, 180, 100], [120, 170, 225]);
  const edits = [{ tool: "sea", path: [CONTINENTS[1]], size: 10 }];
  const planet = await generate({ v: 2, detail: 12, edits }, { image });
  assert.deepEqual(
    [...CONTINENTS, OPEN_SEA].map((place) => planet.tile(planet.tileAt(...place)).elevation > 0),
    [true, false, false],
  );
  const { settings, heightmap } = await readWorld(await planet.export("world"));
  assert.equal(heightmap.outline, true);
  assert.equal((await generate(settings, { heightmap })).fingerprint, planet.fingerprint);
  await assert.rejects(generate({ v: 1 }, { heightmap }), /version 2/);
});

test("readImage takes heights unless it is told otherwise", async () => {
  const image = drawnMap([255, 255, 255], [0, 0, 0]);
  const [plain, read] = [await readImage(image), await readImage(image, { reading: "auto", invert: true })];
  assert.deepEqual([Boolean(plain.outline), Boolean(plain.preview), read.outline], [false, false, true]);
  assert.equal(read.preview.rgba.length % (4 * read.preview.width), 0);
  const swapped = await generate({ v: 2, detail: 8 }, { heightmap: read });
  assert.ok(swapped.tile(swapped.tileAt(...CONTINENTS[0])).elevation < 0 && isDry(swapped, OPEN_SEA));
});
