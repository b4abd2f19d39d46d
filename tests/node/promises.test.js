// What a release has promised: its planets, its defaults, and programs written against it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromLink } from "hexplanet/core";
import { root } from "../../tools/shell.ts";

const read = (path) => readFileSync(`${root}/${path}`, "utf8");
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });

test("no released golden has been changed or removed", () => {
  const [links, worlds, details] = ["links", "worlds", "details"].map((name) =>
    JSON.parse(read(`tests/golden/${name}.json`)),
  );
  for (const [release, then] of Object.entries(JSON.parse(read("tests/released/goldens.json")))) {
    const fault = (name) => `${name} was released in ${release}, so it must stay as it was`;
    for (const [link, fingerprint] of Object.entries(then.links)) assert.equal(links[link], fingerprint, fault(link));
    for (const [name, hash] of Object.entries(then.details ?? {})) assert.equal(details[name], hash, fault(name));
    for (const [name, fingerprint] of Object.entries(then.worlds)) {
      assert.equal(worlds[name], fingerprint, fault(name));
      const digest = createHash("sha256")
        .update(read(`tests/golden/${name}`))
        .digest("hex");
      assert.equal(digest, then.sha256[name], fault(name));
    }
  }
});

test("a link has the defaults that its version was released with", async () => {
  for (const v of [1, 2]) {
    const settings = await fromLink(`v=${v}`);
    assert.deepEqual(settings, { ...settings, ...JSON.parse(read(`tests/released/defaults-v${v}.json`)) });
  }
});

test("cargo update cannot change how generation rounds", () => {
  for (const name of ["glam", "libm", "noise", "wide"])
    assert.match(read("Cargo.toml"), new RegExp(`^${name} = (\\{ version = )?"=\\d+\\.\\d+\\.\\d+"`, "m"), name);
});

test("programs written against each release still type-check, and those for the core run", () => {
  assert.equal(node("node_modules/typescript/bin/tsc", "--project", "tests/released"), "");
  for (const program of ["core.ts", "core-0.2.ts"])
    assert.equal(node("--import=tsx", `tests/released/${program}`).trim(), "done");
});
