// Version 2's time, drafts and sea-floor age, from JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { fromLink, generate, readWorld, toLink } from "hexplanet/core";

/** Whether each tile is ocean. */
async function oceans(settings, options) {
  const planet = await generate({ v: 2, ...settings }, options);
  const code = planet.categories("water").indexOf("ocean");
  const isOcean = Array.from(planet.layer("water"), (water) => water === code);
  planet.free();
  return isOcean;
}

const countOf = (list, isCounted) => list.filter(isCounted).length;

test("time is a setting of version 2 alone", async () => {
  assert.equal((await generate({ v: 2, detail: 2 })).settings.time, 0);
  assert.equal("time" in (await generate({ v: 1, detail: 2 })).settings, false);
  assert.equal((await fromLink(await toLink({ v: 2, time: -66.5 }))).time, -66.5);
  await assert.rejects(generate({ v: 1, time: -100 }), /version 2/);
  await assert.rejects(generate({ v: 2, time: 51 }), /from -250 to 50/);
});

test("a world file keeps the time", async () => {
  const then = await generate({ v: 2, detail: 8, time: -120 });
  const { settings } = await readWorld(await then.export("world"));
  assert.equal((await generate(settings)).fingerprint, then.fingerprint);
});

test("crustAge is the same in a tile, a layer and a CSV, and null on a continent", async () => {
  const planet = await generate({ v: 2, detail: 8 });
  const [ages, rows] = [planet.layer("crustAge"), parse(Buffer.from(await planet.export("csv")), { columns: true })];
  for (const [id, age] of ages.entries()) {
    const { crust, crustAge } = planet.tile(id);
    assert.equal(crustAge, crust === "oceanic" ? age : null);
    assert.equal(Number.isNaN(age), crust === "continental");
    assert.ok(crustAge === null ? rows[id].crustAge === "" : Math.abs(rows[id].crustAge - age) < 0.01);
  }
  assert.ok(ages.some((age) => age < 10) && ages.some((age) => age > 120));
  assert.ok((await generate({ v: 1, detail: 2 })).layer("crustAge").every(Number.isNaN));
});

test("a draft has nearly the coasts of its planet", async () => {
  for (const time of [-250, -133.3, 0, 50]) {
    const [whole, draft] = [await oceans({ time }), await oceans({ time }, { draft: true })];
    assert.ok(countOf(whole, (isOcean, id) => isOcean !== draft[id]) < 0.025 * whole.length, `at ${time}`);
  }
});

test("in a run of drafts, hardly a tile blinks", async () => {
  for (const seed of ["darwin", "finch"]) {
    const frames = [];
    for (let time = -120; time < -95; time += 0.5) frames.push(await oceans({ seed, time }, { draft: true }));
    let [changes, blinks] = [0, 0];
    for (let index = 2; index < frames.length; index++) {
      const [first, second, third] = frames.slice(index - 2);
      changes += countOf(first, (isOcean, id) => isOcean !== second[id]);
      blinks += countOf(first, (isOcean, id) => isOcean !== second[id] && isOcean === third[id]);
    }
    assert.ok(changes > 500 && blinks < 0.1 * changes, `${seed}: ${blinks} of ${changes} changes are undone at once`);
  }
});

test("a draft says that it is one, and is never written to a file", async () => {
  const draft = await generate({ v: 2, detail: 4 }, { draft: true });
  assert.equal(draft.draft, true);
  await assert.rejects(draft.export("csv"), /a draft cannot be exported/);
  assert.throws(() => draft.localMap(0), /a draft has no local maps/);
  for (const settings of [{ v: 1 }, { v: 2, terrain: "noise" }, { v: 2, local: 3 }])
    assert.equal((await generate({ ...settings, detail: 4 }, { draft: true })).draft, false);
});
