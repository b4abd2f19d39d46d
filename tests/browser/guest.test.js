// The element on other people's pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { lab, loaded, nextFrames, pageTest, picture, show } from "./support.js";

const SMALL = { viewport: { width: 160, height: 160 } };
/** The policy that docs/embedding.md gives. */
const POLICY = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8").match(
  /Content-Security-Policy: (.*)/,
)[1];

async function underPolicy(page, policy) {
  const body = `<!doctype html><script type="module" src="/dist/hexplanet.js"></script><hex-planet detail="6" paused></hex-planet>`;
  await page.route("**/favicon.ico", (route) => route.fulfill({ body: "" }));
  await page.route(`${lab.origin}/strict`, (route) =>
    route.fulfill({ contentType: "text/html", body, headers: { "content-security-policy": policy } }),
  );
  await page.goto(`${lab.origin}/strict`);
  await loaded(page);
  assert.ok(await page.evaluate(async () => (await element.planet.export("csv")).length > 1000));
}

pageTest("it works under the documented content security policy", (page) => underPolicy(page, POLICY), SMALL);

pageTest(
  "where workers are refused it works on the page's thread",
  async (page, complaints) => {
    await underPolicy(page, POLICY.replace(/worker-src [^;]*/, "worker-src 'none'"));
    assert.ok(complaints.splice(0).every((complaint) => /worker-src/.test(complaint)));
  },
  SMALL,
);

pageTest(
  "it waits behind its poster until it is near, stops off screen, and leaves scrolling alone",
  async (page) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await lab.embed(
      page,
      `<div style="height:3000px"></div><hex-planet detail="4" poster="/site/earthlike.webp" camera-controls auto-rotate></hex-planet>`,
    );
    await nextFrames(page, 10);
    assert.deepEqual(
      [fetched.some((url) => url.endsWith(".wasm")), await page.locator("hex-planet img").count()],
      [false, 1],
    );
    await page.evaluate(() => element.scrollIntoView());
    await loaded(page);
    assert.equal(await page.locator("hex-planet img").count(), 0);
    await page.mouse.move(80, 80);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await page.waitForFunction(() => element.cameraPose.distance < 2);
    await page.mouse.wheel(0, -3000);
    await page.waitForFunction(() => scrollY === 0);
    await nextFrames(page);
    const draws = await page.evaluate(() => gl.draws);
    await nextFrames(page, 10);
    assert.equal(await page.evaluate(() => gl.draws), draws);
  },
  SMALL,
);

pageTest(
  "with reduced motion it stands still, sharp on a dense screen, and has a label",
  async (page) => {
    await lab.embed(page, `<hex-planet detail="4" auto-rotate alt="A small world"></hex-planet>`);
    await loaded(page);
    await nextFrames(page, 10);
    assert.deepEqual([await page.evaluate(() => element.tick), (await picture(page)).width], [0, 320]);
    await page.getByRole("img", { name: "A small world" }).waitFor();
  },
  { ...SMALL, reducedMotion: "reduce", deviceScaleFactor: 2 },
);

pageTest(
  "twenty share one context, survive being moved, and free everything when removed",
  async (page) => {
    await lab.embed(
      page,
      `<hex-planet detail="2" paused style="float:left;width:30px;height:30px"></hex-planet>`.repeat(20),
    );
    await loaded(page, 20);
    const outcome = await page.evaluate(async () => {
      const [first, { planet, life }] = [element, element];
      document.body.append(first);
      await first.toBlob();
      const survived = first.planet === planet;
      document.body.replaceChildren();
      await new Promise(requestAnimationFrame);
      const errors = await Promise.allSettled(
        [async () => planet.tile(0), async () => life.stats()].map((use) => use()),
      );
      const objects = gl.objects;
      document.body.append(first);
      return [survived, objects, errors.map(({ reason }) => /freed/.test(reason))];
    });
    assert.deepEqual(outcome, [true, 0, [true, true]]);
    await loaded(page, 21);
  },
  SMALL,
);

pageTest("a host can colour and highlight tiles, at any scale, and draw a path", async (page) => {
  for (const view of [
    `camera="0,0,1"`,
    `projection="equirectangular" camera="0,0"`,
    `surface="smooth" camera="0,0,1"`,
  ]) {
    await show(page, view);
    const middle = async () => (await picture(page)).at(241, 181);
    const plain = await middle();
    await page.evaluate(() => element.colorTiles(() => "rgb(255 0 255)"));
    const [red, green, blue] = await middle();
    assert.ok(red > 180 && green < 70 && blue > 180, view);
    await page.evaluate(() =>
      element.highlight([element.planet.tileAt(0.1, 0.1), element.tileAtPoint(241, 181)], "lime"),
    );
    assert.ok((await middle())[1] > 180, view);
    await page.evaluate(() => {
      element.colorTiles(null);
      element.highlight(null);
    });
    assert.deepEqual(await middle(), plain);
    const before = await picture(page);
    await page.evaluate(() => element.showPath([element.planet.tileAt(0, 0), element.planet.tileAt(0, 5)]));
    assert.ok(!(await picture(page)).data.equals(before.data), view);
  }
});

pageTest(
  "src shows a world file, with attributes laid over it",
  async (page) => {
    const [[name, fingerprint]] = Object.entries(
      JSON.parse(readFileSync(new URL("../golden/worlds.json", import.meta.url))),
    );
    await lab.embed(page, `<hex-planet src="/tests/golden/${name}" paused></hex-planet>`);
    await loaded(page);
    assert.equal(await page.evaluate(() => element.planet.fingerprint), fingerprint);
    await page.evaluate(() => Object.assign(element, { detail: 3 }));
    await loaded(page, 2);
    assert.deepEqual(await page.evaluate(() => [element.planet.tileCount, element.planet.imported]), [92, true]);
  },
  SMALL,
);

pageTest(
  "the drawn life keeps to the tick whatever the speed, and missed time is not replayed",
  async (page) => {
    await lab.embed(page, `<hex-planet detail="16" speed="40"></hex-planet>`);
    await loaded(page);
    await page.waitForFunction(() => element.tick > 500);
    const [drawn, stepped, replayed] = await page.evaluate(async () => {
      const twin = element.planet.ecosystem();
      twin.step(element.tick);
      const both = [element.life.tortoises(), twin.tortoises()];
      element.speed = 1;
      await new Promise(requestAnimationFrame);
      const before = element.tick;
      for (const end = performance.now() + 2000; performance.now() < end; );
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      return [...both, element.tick - before];
    });
    assert.deepEqual(drawn, stepped);
    assert.ok(replayed <= 16, `${replayed} of 60 missed ticks were run`);
  },
  SMALL,
);

pageTest("a worker that dies or runs out of memory gives a message, and the next request works", async (page) => {
  await lab.embed(page, "");
  const attempt = () =>
    page.evaluate(async () =>
      (await import("/dist/core.js")).generate({ detail: 2 }).then((planet) => planet.tileCount, String),
    );
  for (const [mishap, cause] of [
    ["close(); await new Promise(() => {})", /stopped, most likely for lack of memory/],
    ["throw new RangeError('Array buffer allocation failed')", /stopped, most likely for lack of memory/],
    ["throw new WebAssembly.RuntimeError('unreachable')", /stopped at a fault in hexplanet/],
  ]) {
    const sabotage = `const post = postMessage; globalThis.postMessage = (message, options) => { post(message, options); if (message.lock) WebAssembly.instantiate = async () => { ${mishap} } };`;
    const body = sabotage + readFileSync(new URL("../../dist/worker.js", import.meta.url));
    await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
    assert.match(await attempt(), cause);
  }
  assert.equal(await attempt(), 42);
});

pageTest(
  "200 regenerations leave memory level",
  async (page) => {
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => Object.assign(window, { wasm: await instantiate(...given) }).wasm;
    });
    await show(page, `seed="0" quality="low" shadows="off" detail="6"`);
    const [early, late] = await page.evaluate(async () => {
      const sizes = [];
      for (let round = 1; round <= 200; round++) {
        Object.assign(element, { seed: round % 10, local: round % 5 === 3 ? 7 : null });
        await new Promise((done) => element.addEventListener("load", done, { once: true }));
        if (round === 50 || round === 200) sizes.push([wasm.exports.memory.buffer.byteLength, gl.objects]);
      }
      return sizes;
    });
    assert.ok(late[0] <= 1.05 * early[0] && late[1] === early[1], `${early} became ${late}`);
  },
  { viewport: { width: 40, height: 40 } },
);
