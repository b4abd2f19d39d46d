// Imports point one way: down the table in ARCHITECTURE.md.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.ts";

const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
const moduleOf = (file) => file.split("/")[1].replace(".rs", "");

/** For each row of the table, in order, the modules that it may use. */
function table(folder) {
  const rows = read("ARCHITECTURE.md").matchAll(new RegExp(`^\\| \`${folder}/(\\w+).*\\| (.*) \\|$`, "gm"));
  return new Map([...rows].map(([, name, uses]) => [name, uses.match(/\w+/g) ?? []]));
}

/** The code of a file, without comments and tests. */
function rustCode(file) {
  if (/(tests|digests)\.rs$/.test(file)) return "";
  return read(file)
    .split("#[cfg(test)]\nmod tests {")[0]
    .replace(/\/\/.*/g, "");
}

/** The first name after each path from the crate's root. A group, or a name that lib.rs re-exports, would hide its module. */
function rustImports(file) {
  const depth = file.split("/").length - (file.endsWith("/mod.rs") ? 2 : 1);
  const fromRoot = new RegExp(`(?:\\bcrate::|(?<!super::)(?:super::){${depth}})(\\w+|\\{)`, "g");
  return [...rustCode(file).matchAll(fromRoot)].map(([, name]) => name);
}

function scriptImports(file) {
  return [...read(file).matchAll(/"(\.\.?\/[^"]*\.js)"/g)].map(([, path]) =>
    moduleOf(join(dirname(file), path).replaceAll("\\", "/")),
  );
}

const rustFiles = filesIn("src", ".rs").filter((file) => file !== "src/lib.rs");
const scripts = filesIn("www", ".ts").filter((file) => !file.includes("/generated/"));

for (const [folder, files, importsOf] of [
  ["src", rustFiles.filter((file) => moduleOf(file) !== "bin"), rustImports],
  ["www", scripts, scriptImports],
]) {
  test(`each module of ${folder} uses just what its row says, and only rows below it`, () => {
    const rows = table(folder);
    rows.delete("bin");
    assert.deepEqual(new Set(files.map(moduleOf)), new Set(rows.keys()));
    for (const [index, [name, allowed]] of [...rows].entries()) {
      const used = new Set();
      for (const file of files.filter((each) => moduleOf(each) === name)) {
        for (const other of importsOf(file).filter((each) => each !== name && each !== "base")) {
          assert.ok(allowed.includes(other), `${file} may not use ${other}`);
          used.add(other);
        }
      }
      assert.deepEqual(used, new Set(allowed), `the row of ${name}`);
      for (const other of allowed) assert.ok([...rows.keys()].indexOf(other) > index, `${other} is above ${name}`);
    }
  });
}

test("only generate reaches into a version's folder", () => {
  for (const file of rustFiles.filter((each) => moduleOf(each) !== "generate"))
    assert.doesNotMatch(rustCode(file), /generate::(\{[^}]*)?v\d/, file);
});
