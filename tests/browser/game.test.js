// Plays the example game to its end, with the mouse and the keys.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "../../tools/shell.ts";
import { pageTest, press, site } from "./support.js";

test("the game imports only the package, three.js and itself", () => {
  const files = readdirSync(`${root}/examples/game`).filter((file) => file.endsWith(".ts"));
  const sources = files.flatMap((file) => [
    ...readFileSync(`${root}/examples/game/${file}`, "utf8").matchAll(/from "(.*)"/g),
  ]);
  assert.ok(sources.length > 0);
  for (const [, source] of sources) assert.match(source, /^(hexplanet\/core|three(\/.*)?|\.\/\w+\.js)$/);
});

/** The farthest tile in range on the way to the nearest beacon, and the unit that must go there. */
function nextMove() {
  const { game } = landfall;
  const { planet, scout, ship } = game;
  const water = planet.layer("water");
  const way = (from, to, cost) => planet.route(from, to, { cost });
  const onFoot = (_, to) => (water[to] !== 1 || to === ship.tile ? 1 : Infinity);
  const anyhow = (from, to) => (water[to] === 1 ? 1 : water[from] === 1 ? 200 : 2);
  const best = (cost, from) =>
    [...game.beacons]
      .map((goal) => way(from, goal, cost))
      .filter(Boolean)
      .sort((one, other) => one.cost - other.cost)[0];
  const { tiles } =
    best(onFoot, scout.tile) ?? (game.isAboard ? best(anyhow, scout.tile) : way(scout.tile, ship.tile, onFoot));
  const unit = game.isAboard && water[tiles[1]] === 1 ? ship : scout;
  const range = game.range(unit);
  return tiles.slice(1).findLast((tile) => range.includes(tile));
}

/** Where a tile's top is in the window. */
function pixelOf(tile) {
  const { game, board, camera } = landfall;
  const { x, y } = board.center(tile).fromArray(game.planet.matrix(tile), 12).project(camera);
  return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
}

pageTest(
  "Landfall can be played and won: on foot, by ship and through the fog",
  async (page) => {
    await page.goto(`${site}game/`);
    await page.getByText("Turn 1. Beacons to go: 3.").waitFor();
    // The panels would cover most of so small a window.
    await page.addStyleTag({ content: "header { pointer-events: none } footer { pointer-events: none; opacity: 0 }" });
    const state = () =>
      page.evaluate(() => ({
        ...landfall.game.scout,
        seen: landfall.game.seen.size,
        isAboard: landfall.game.isAboard,
        left: landfall.game.beacons.size,
      }));
    const start = await state();
    await page.keyboard.press("ArrowLeft");
    const stepped = await state();
    assert.ok(stepped.tile !== start.tile && stepped.moves < start.moves && stepped.seen > start.seen);
    const unseen = await page.evaluate(({ tile }) => {
      const { planet, seen } = landfall.game;
      return planet.within(tile, 8).find((id) => !seen.has(id));
    }, stepped);
    await page.mouse.click(...(await page.evaluate(pixelOf, unseen)));
    await page.getByText("Choose a tile with a ring").waitFor();

    let [now, hasSailed] = [stepped, false];
    for (let move = 0; now.left > 0; move++) {
      assert.ok(move < 150, "the game goes on for ever");
      const tile = await page.evaluate(nextMove);
      if (tile === undefined) await page.getByRole("button", { name: "End turn" }).press("Enter");
      else await page.mouse.click(...(await page.evaluate(pixelOf, tile)));
      now = await state();
      hasSailed ||= now.isAboard;
    }
    await page.getByText("You have reached every beacon").waitFor();
    assert.ok(hasSailed);
    await page.addStyleTag({ content: "footer { pointer-events: auto }" });
    await press(page, "New planet");
    await page.getByText("Turn 1.").waitFor();
  },
  { viewport: { width: 400, height: 320 }, deviceScaleFactor: 0.5 },
);
