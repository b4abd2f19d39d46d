// The packed package, installed in a temporary folder and used as a web developer would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { publint } from "publint";
import * as vite from "vite";
import webpack from "webpack";
import { serve } from "../../tools/serve.ts";
import { root } from "../../tools/shell.ts";
import { loaded, pageTest } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "hexplanet-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(folder, name), text);

// Packed from a copy, since npm would build the checkout again under the other tests' feet.
const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json")));
for (const name of manifest.files) cpSync(join(root, name), join(folder, "copy", name), { recursive: true });
write("copy/package.json", JSON.stringify(manifest));
write("package.json", `{ "name": "site", "type": "module" }`);
run("npm", "install", "--offline", "--no-audit", "--silent", `./${run("npm", "pack", "--silent", "./copy").trim()}`);

const html = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script><hex-planet seed="packed" detail="4" paused></hex-planet>`;
write("main.js", `import "hexplanet";`);
write("index.html", html("./main.js"));

async function works(page, address) {
  await page.goto(address);
  await loaded(page);
  assert.equal(page.workers().length, 1);
  assert.ok(await page.evaluate(async () => (await element.planet.export("svg")).length > 1000));
}

async function worksWhenServed(page, path) {
  const { origin, server } = await serve(folder);
  await works(page, origin + path).finally(() => server.close());
}

test("publint finds nothing", async () => {
  assert.deepEqual((await publint({ pkgDir: join(folder, "node_modules/hexplanet"), pack: false })).messages, []);
});

pageTest("under Vite's development server", async (page) => {
  const server = await (
    await vite.createServer({ root: folder, logLevel: "warn", server: { host: "127.0.0.1" } })
  ).listen();
  await works(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

pageTest("built by Vite", async (page) => {
  await vite.build({ root: folder, base: "./", logLevel: "warn", build: { outDir: "by-vite" } });
  await worksWhenServed(page, "/by-vite/");
});

pageTest("built by webpack", async (page) => {
  const options = {
    mode: "production",
    context: folder,
    entry: "./main.js",
    output: { path: join(folder, "by-webpack") },
    performance: false,
  };
  const { errors, warnings } = await new Promise((done) => webpack(options, (_, stats) => done(stats.toJson())));
  assert.deepEqual([...errors, ...warnings], []);
  write("by-webpack/index.html", html("./main.js").replace(' type="module"', " defer"));
  await worksWhenServed(page, "/by-webpack/");
});

pageTest("from another origin", async (page) => {
  const { origin, server } = await serve(join(folder, "node_modules/hexplanet"), 0, {
    "access-control-allow-origin": "*",
  });
  write("elsewhere.html", html(`${origin}/dist/hexplanet.js`));
  await worksWhenServed(page, "/elsewhere.html").finally(() => server.close());
});

pageTest("with its assets moved", async (page) => {
  cpSync(join(folder, "node_modules/hexplanet/dist"), join(folder, "assets"), { recursive: true });
  cpSync(join(folder, "assets"), join(folder, "scripts"), {
    recursive: true,
    filter: (file) => !/wasm$|worker/.test(file),
  });
  write("moved.js", `import { setAssetsUrl } from "./scripts/hexplanet.js"; setAssetsUrl("/assets");`);
  write("moved.html", html("./moved.js"));
  await worksWhenServed(page, "/moved.html");
});

test("the types cover the API, the events and the tag, in React too", () => {
  symlinkSync(join(root, "node_modules/@types"), join(folder, "node_modules/@types"));
  write(
    "typed.tsx",
    `import "hexplanet/react";
    import { generate } from "hexplanet/core";
    const metres: Float32Array = (await generate({ seed: 1, grid: "quad" })).layer("elevation");
    const element = document.querySelector("hex-planet")!;
    element.addEventListener("error", (event) => event.detail.message.length);
    element.addEventListener("click", (event) => event.clientX);
    element.daySpeed = metres.length;
    export const tag = <hex-planet seed="a" detail="8" land={0.4} camera-controls ontile-select={(event) => event.detail.tile?.biome} />;
    // @ts-expect-error
    export const wrong = <hex-planet grid="square" />;
    // @ts-expect-error
    await generate({ plats: 3 });`,
  );
  const flags = ["--noEmit", "--strict", "--jsx", "react-jsx", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...flags, "typed.tsx"), "");
});
