// Runs the manual's samples. Its Rust is run by `cargo test`.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../tools/serve.ts";
import { root } from "../../tools/shell.ts";
import { loaded, nextFrames, pageTest } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "hexplanet-"));
mkdirSync(join(folder, "node_modules"));
symlinkSync(root, join(folder, "node_modules/hexplanet"));
symlinkSync(join(root, "node_modules/@types"), join(folder, "node_modules/@types"));
cpSync(join(root, "dist"), join(folder, "hexplanet"), { recursive: true });
cpSync(join(root, "site/earthlike.webp"), join(folder, "planet.webp"));
writeFileSync(join(folder, "package.json"), `{ "type": "module" }`);
const { origin, server } = await serve(folder);
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

const PATH = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug") + delimiter + process.env.PATH;
const inFolder = { cwd: folder, env: { ...process.env, PATH }, stdio: "pipe" };

function runFile(name, code, ...command) {
  writeFileSync(join(folder, name), code);
  execFileSync(process.execPath, [...command, name], inFolder);
}

const RUNNERS = {
  js: (name, code) => test(name, () => runFile("sample.js", code)),
  tsx: (name, code) =>
    test(name, () =>
      runFile(
        "sample.tsx",
        code,
        join(root, "node_modules/typescript/bin/tsc"),
        ..."--noEmit --strict --jsx react-jsx --module nodenext".split(" "),
      ),
    ),
  json: (name, code) =>
    test(name, () =>
      runFile("sample.js", `import { readWorld } from "hexplanet/core"; await readWorld(${JSON.stringify(code)});`),
    ),
  grammar: (name, code) =>
    test(name, () =>
      runFile(
        "sample.js",
        `import { generate } from "hexplanet/core"; (await generate()).ecosystem({ grammar: ${JSON.stringify(code)} });`,
      ),
    ),
  console: (name, code) => test(name, () => execSync(`set -e\n${code.replace(/^\$ /gm, "")}`, inFolder)),
  html: (name, code) =>
    pageTest(
      name,
      async (page) => {
        writeFileSync(
          join(folder, "index.html"),
          `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${code}`,
        );
        await page.goto(`${origin}/`);
        await loaded(page);
        await nextFrames(page);
      },
      { reducedMotion: "reduce" },
    ),
};
/** `sh` blocks install, build and test the project, which is what runs this file. */
const NOT_RUN_HERE = ["rust", "sh", "text"];

for (const page of [
  "README.md",
  "ARCHITECTURE.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
]) {
  const text = readFileSync(join(root, page), "utf8");
  for (const [index, [, language, code]] of [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].entries()) {
    if (!NOT_RUN_HERE.includes(language)) RUNNERS[language](`${page}, sample ${index + 1}`, code);
  }
  test(`${page} links only to files that exist`, () => {
    const targets = [...text.matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) => target);
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(root, dirname(page), target))),
      [],
    );
  });
}
