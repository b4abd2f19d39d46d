// Each piece of wasm is fetched when it is first needed, and only then.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../../tools/shell.ts";
import { alerted, lab, loaded, pageTest, press, STILL, set, show, site } from "./support.js";

pageTest("the generator is fetched for the first planet, and the files' code for the first file", async (page) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url().split("/").pop()));
  await lab.embed(page, "");
  await page.evaluate(`import("/dist/core.js").then((core) => { window.core = core; return core.fromLink("v=1") })`);
  assert.deepEqual(fetched, ["hexplanet.wasm"]);
  await page.evaluate(async () => {
    for (const seed of ["a", "b"]) window.map = (await core.generate({ v: 1, seed, detail: 2 })).localMap(3);
  });
  assert.deepEqual(fetched.slice(1), ["hexplanet-v1.wasm"]);
  await page.evaluate(() => map.export("csv").then(() => {}));
  assert.deepEqual(fetched.slice(2), ["hexplanet-files.wasm"]);
  await page.evaluate(() => core.generate({ v: 2, detail: 2 }).then(() => {}));
  assert.deepEqual(fetched.slice(3), ["hexplanet-v2.wasm"]);
});

const FAULTS = [
  [(route) => route.fulfill({ status: 404 }), /HTTP 404; see setAssetsUrl/],
  [(route) => route.fulfill({ contentType: "text/html", body: "<p>" }), /a web page came/],
  [(route) => route.abort(), /the connection failed/],
  [(route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" }), /damaged/],
];

for (const file of ["hexplanet.wasm", "hexplanet-v1.wasm"]) {
  pageTest(`an element names why ${file} did not come, and tries again when asked`, async (page, complaints) => {
    await lab.embed(page, "");
    await page.evaluate(() => {
      window.errors = [];
      document.addEventListener("error", (event) => errors.push(event.detail.message), true);
    });
    for (const [index, [fault, cause]] of FAULTS.entries()) {
      await page.route(`**/${file}`, fault, { times: 1 });
      await page.evaluate(() => {
        if (element) element.planet = null;
        else document.body.innerHTML = `<hex-planet v="1" detail="1" paused></hex-planet>`;
      });
      const message = await (await page.waitForFunction((count) => errors[count], index)).jsonValue();
      assert.ok(message.includes(file) && cause.test(message), message);
    }
    await set(page, { detail: "2" });
    await loaded(page);
    assert.equal(await page.evaluate(() => element.planet.tileCount), 42);
    assert.ok(complaints.splice(0).every((complaint) => /Failed to load resource/.test(complaint)));
  });

  pageTest(
    `the page offers to try again when ${file} did not come`,
    async (page, complaints) => {
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
      await page.goto(`${site}#v=1&seed=finch&detail=2&local=7`);
      await alerted(page, /HTTP 503/);
      await page.unrouteAll();
      await Promise.all([page.waitForEvent("framenavigated"), press(page, "Try again")]);
      await page.waitForFunction(
        () => element?.planet?.settings.seed === "finch" && element.planet.settings.local === 7,
      );
      assert.ok(complaints.splice(0).every((complaint) => /503/.test(complaint)));
    },
    STILL,
  );
}

pageTest("the legend and the camera's pose have the fields of their types", async (page) => {
  await show(page);
  const declared = (file, name) =>
    readFileSync(`${root}/www/element/${file}`, "utf8")
      .match(new RegExp(`interface ${name} [^]*?\\n}`))[0]
      .match(/(?<=^ {2})\w+(?=: )/gm);
  const given = await page.evaluate(() => [element.legend, element.cameraPose].map(Object.keys));
  assert.deepEqual(given, [declared("legend.ts", "Legend"), declared("attributes.ts", "CameraPose")]);
});
