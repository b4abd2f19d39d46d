// Places and their files, from JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate } from "hexplanet/core";
import { PNG } from "pngjs";
import { root } from "../../tools/shell.ts";
import { KINDS } from "../../www/element/places/records.ts";
import { drawnMap } from "../pictures/drawn.js";

const FINCH = { v: 2, seed: "finch", detail: 4 };
const text = (bytes) => new TextDecoder().decode(bytes);

test("the GeoJSON of places holds the very places that are listed", async () => {
  for (const seed of ["finch", "wolf"]) {
    const planet = await generate({ ...FINCH, seed });
    const { features } = JSON.parse(text(await planet.export("places")));
    assert.deepEqual(
      (await planet.places()).map(({ line, ...rest }) => rest),
      features.map(({ properties }) => properties).filter(({ kind }) => kind !== "border"),
    );
  }
});

test("the element knows the kinds in Rust's order", () => {
  const source = readFileSync(`${root}/src/places/place.rs`, "utf8");
  assert.deepEqual(KINDS, source.match(/(?<=^ {8}\w+ = ")\w+(?=",$)/gm));
});

test("hidden places are listed on request, each list is the caller's own, and version 1 refuses", async () => {
  const [first] = await (await generate(FINCH)).places();
  const planet = await generate({ ...FINCH, edits: [{ tool: "name", place: first.id, name: "" }] });
  (await planet.places({ hidden: true }))[0].name = "Changed";
  assert.deepEqual((await planet.places({ hidden: true }))[0], { ...first, hidden: true });
  assert.ok((await planet.places()).every(({ id }) => id !== first.id));
  await assert.rejects(planet.places({ hiden: true }), /hiden/);
  await assert.rejects(planet.places({ signal: AbortSignal.abort() }), { name: "AbortError" });
  const old = await generate({ v: 1, detail: 2 });
  for (const attempt of [old.places(), old.export("atlas")]) await assert.rejects(attempt, /version 2/);
});

test("an imported map's files have its own places", async () => {
  const planet = await generate(FINCH, { image: drawnMap([140, 180, 100], [120, 170, 225]) });
  const { features } = JSON.parse(text(await planet.export("places")));
  const ids = (places) => places.map(({ id }) => id).filter(Boolean);
  assert.deepEqual(ids(features.map(({ properties }) => properties)), ids(await planet.places()));
});

test("the atlas comes as a PNG at print size, and says which letters it lacks", async () => {
  const notices = [];
  const options = { paper: "a4", dpi: 60, title: "海", style: "ink", onNotice: (notice) => notices.push(notice) };
  const { width, height } = PNG.sync.read(Buffer.from(await (await generate(FINCH)).export("atlas-png", options)));
  assert.deepEqual([width, height], [702, 496]);
  assert.match(notices.join(), /lacks 海.*boxes/);
});
