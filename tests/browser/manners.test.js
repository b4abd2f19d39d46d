// The element in other people's layouts and frameworks, and on a graphics card that fails.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { root } from "../../tools/shell.ts";
import { lab, loaded, pageTest, picture, show } from "./support.js";

const SMALL = { viewport: { width: 160, height: 160 }, reducedMotion: "reduce" };
const isDrawn = async (page) => (await picture(page)).at(80, 80)[3] === 255;
const loseContext = (page) => page.evaluate(() => gl.context.getExtension("WEBGL_lose_context").loseContext());

pageTest(
  "it is a square of its own size wherever the layout gives it none",
  async (page) => {
    const layouts = [
      "display:flex",
      "display:flex;flex-direction:column;align-items:center",
      "float:left",
      "width:120px",
      "display:flex;width:120px",
    ];
    await lab.embed(
      page,
      `<style>hex-planet{width:auto;height:auto}</style>${layouts.map((style) => `<div style="clear:both;${style}"><hex-planet detail="1"></hex-planet></div>`).join("")}`,
    );
    const sizes = await page
      .locator("hex-planet")
      .evaluateAll((all) => all.map((each) => `${each.offsetWidth}x${each.offsetHeight}`));
    assert.deepEqual(sizes, ["300x300", "300x300", "300x300", "120x120", "120x120"]);
  },
  { reducedMotion: "reduce" },
);

pageTest(
  "the wheel scrolls whatever the page scrolls in",
  async (page) => {
    for (const [scroller, style] of [
      ["main", "main{height:100vh;overflow:auto}"],
      ["body", "html,body{height:100%;overflow-x:hidden}"],
    ]) {
      await lab.embed(
        page,
        `<style>${style}</style><main><hex-planet detail="2" camera-controls></hex-planet><div style="height:2000px"></div></main>`,
      );
      await loaded(page);
      await page.mouse.move(80, 80);
      await page.mouse.wheel(0, 100);
      await page.waitForFunction((selector) => document.querySelector(selector).scrollTop > 50, scroller);
      assert.equal(await page.evaluate(() => element.cameraPose.distance), 2.75);
    }
  },
  SMALL,
);

pageTest(
  "the author's role and label stay, and a framework may set any property to undefined",
  async (page) => {
    await lab.embed(page, `<hex-planet detail="2" role="figure" aria-label="Mine" hidden></hex-planet>`);
    const unset = () =>
      page.evaluate(() => {
        for (const name of ["planet", "heightmap", "life", "selectedTile", "followedTortoise", "alt", "seed"])
          element[name] = undefined;
      });
    await unset();
    await page.evaluate(() => Object.assign(element, { selectedTile: 5, cameraControls: true, hidden: false }));
    await loaded(page);
    assert.deepEqual(await page.evaluate(() => [element.role, element.ariaLabel, element.selectedTile]), [
      "figure",
      "Mine",
      5,
    ]);
    await unset();
  },
  SMALL,
);

pageTest(
  "a context that never comes back is replaced, and if it cannot be there is an error",
  async (page) => {
    await show(page);
    const draws = await page.evaluate(() => gl.draws);
    await loseContext(page);
    await page.waitForFunction((before) => gl.draws > before && !gl.context.isContextLost(), draws);
    assert.ok(await isDrawn(page));

    await page.evaluate(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
      element.addEventListener("error", ({ detail }) => Object.assign(window, { message: detail.message }));
    });
    await loseContext(page);
    await page.waitForFunction(() => /WebGL2/.test(window.message));
  },
  SMALL,
);

pageTest(
  "a lone element shows the WebGL canvas, and keeps its picture when another comes",
  async (page) => {
    await show(page);
    const [alone, isShown] = [await page.screenshot(), () => page.evaluate(() => gl.context.canvas.isConnected)];
    assert.ok(await isShown());
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        "beforeend",
        `<hex-planet detail="2" loading="eager" style="position:fixed;top:200px"></hex-planet>`,
      ),
    );
    await loaded(page, 2);
    assert.ok(!(await isShown()) && (await page.screenshot()).equals(alone));
  },
  SMALL,
);

pageTest(
  "a setting that keeps changing shows planets on the way, from one worker, and ends on the last",
  async (page) => {
    await show(page, `layer="biomes"`);
    const workers = [];
    page.on("worker", (worker) => workers.push(worker));
    const [onTheWay, last, asked] = await page.evaluate(async () => {
      let [step, superseded] = [0, 0];
      const timer = setInterval(() => element.setAttribute("land", 0.3 + ++step / 100_000), 16);
      await new Promise((done) => {
        element.addEventListener("load", ({ detail }) => {
          if (detail.superseded && ++superseded === 3) clearInterval(timer);
          if (!detail.superseded && superseded >= 3) done();
        });
      });
      return [superseded, element.planet.settings.land, Number(element.land)];
    });
    assert.ok(onTheWay >= 3 && last === asked && workers.length <= 2, `${onTheWay} planets, ${workers.length} workers`);
  },
  SMALL,
);

pageTest(
  "an explorer may be freed while it is shown",
  async (page) => {
    await show(page);
    await page.evaluate(() => {
      const explorer = element.planet.explorer();
      element.showExplorer(explorer);
      explorer.free();
      element.highlight([1]);
      element.showPath([1]);
      element.colorTiles(() => "red");
      element.showExplorer(null);
    });
    const [red, green] = (await picture(page)).at(80, 80);
    assert.ok(red > 150 && green < 70);
  },
  SMALL,
);

pageTest(
  "an ecosystem that is assigned is run, and stays its owner's",
  async (page) => {
    await show(page);
    const outcome = await page.evaluate(async () => {
      const life = element.planet.ecosystem({ tortoises: 3 });
      element.life = life;
      element.step(7);
      element.seed = "other";
      await new Promise((done) => element.addEventListener("load", done));
      const [refusal] = await Promise.allSettled([(async () => Object.assign(element, { life }))()]);
      return [life.stats().tick, element.life === life, refusal.reason.message];
    });
    assert.deepEqual(outcome, [7, false, "this ecosystem was started on another planet"]);
  },
  SMALL,
);

pageTest(
  "a page of another origin can embed from the demo's server",
  async (page) => {
    const server = spawn(process.execPath, ["--import=tsx", "tools/start.ts"], {
      cwd: root,
      env: { ...process.env, PORT: "0" },
    });
    const [demo] = String(await once(server.stdout, "data")).match(/http\S+/);
    const body = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${demo}hexplanet.js"></script><hex-planet detail="2"></hex-planet>`;
    const other = createServer((_, response) => response.setHeader("content-type", "text/html").end(body));
    try {
      await once(other.listen(0, "127.0.0.1"), "listening");
      await page.goto(`http://127.0.0.1:${other.address().port}/`);
      await loaded(page);
      assert.ok(await isDrawn(page));
    } finally {
      server.kill();
      other.close();
    }
  },
  SMALL,
);
