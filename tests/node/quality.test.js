import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL, Governor } from "../../www/element/quality.ts";

function play(governor, frames, ms) {
  for (let frame = 0; frame < frames; frame++) governor.observe(ms);
  return governor.level;
}

test("quality steps down while frames are slow, and back up when they are brisk", () => {
  const governor = new Governor();
  assert.equal(play(governor, 2, 100).effects, false);
  assert.ok(play(governor, 20, 100).scale < 0.5);
  assert.equal(play(governor, 1000, 16), FULL);
});

test("one hiccup, or a steady 30 frames a second, changes nothing", () => {
  const governor = new Governor();
  assert.equal(play(governor, 1, 2000), FULL);
  assert.equal(play(governor, 300, 33), FULL);
});
