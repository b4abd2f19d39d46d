// Each piece of wasm is fetched when it is first needed, and only then.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../../tools/shell.ts";
import { lab, pageTest, show } from "./support.js";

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
});

pageTest("a generator that cannot be fetched is named, and is tried again", async (page, complaints) => {
  await page.route("**/hexplanet-v1.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await lab.embed(page, "");
  await page.evaluate(`import("/dist/core.js").then((core) => { window.core = core })`);
  const attempt = () => page.evaluate(() => core.generate({ v: 1, detail: 1 }).then((made) => made.tileCount, String));
  assert.match(await attempt(), /could not fetch .*hexplanet-v1\.wasm \(HTTP 404\)/);
  assert.equal(await attempt(), 12);
  assert.match(complaints.shift(), /404/);
});

pageTest("the legend and the camera's pose have the fields of their types", async (page) => {
  await show(page);
  const declared = (file, name) =>
    readFileSync(`${root}/www/element/${file}`, "utf8")
      .match(new RegExp(`interface ${name} [^]*?\\n}`))[0]
      .match(/(?<=^ {2})\w+(?=: )/gm);
  const given = await page.evaluate(() => [element.legend, element.cameraPose].map(Object.keys));
  assert.deepEqual(given, [declared("hex-planet.ts", "Legend"), declared("attributes.ts", "CameraPose")]);
});
