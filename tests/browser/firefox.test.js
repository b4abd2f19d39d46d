// A second JavaScript engine must give the same planets.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { findFirefox } from "../../tools/browser.ts";
import { serve } from "../../tools/serve.ts";
import { root } from "../../tools/shell.ts";

const firefox = findFirefox();

const PAGE = `<!doctype html><meta charset="utf-8"><script type="module">
  import * as core from "./core.js";
  import { checkGoldens } from "./check.js";
  const outcome = await checkGoldens(core, async (name) => (await fetch(name)).text()).catch((error) => ({ made: String(error) }));
  fetch("/made", { method: "POST", body: JSON.stringify(outcome) });
</script>`;
/** Sends every request but those to loopback to a closed port, so that Firefox calls nobody. */
const OFFLINE = {
  type: 1,
  http: "127.0.0.1",
  http_port: 9,
  ssl: "127.0.0.1",
  ssl_port: 9,
  failover_direct: false,
  allow_bypass: false,
};

test("Firefox makes the goldens as native code does", { timeout: 180_000 }, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "hexplanet-"));
  for (const source of ["dist", "tests/golden"]) cpSync(join(root, source), folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), PAGE);
  mkdirSync(join(folder, "profile"));
  const preferences = Object.entries(OFFLINE).map(
    ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(folder, "profile/user.js"), preferences.join("\n"));
  const { origin, server } = await serve(folder);
  const browser = spawn(firefox, ["--headless", "--no-remote", "--profile", join(folder, "profile"), `${origin}/`], {
    stdio: "ignore",
  });
  context.after(async () => {
    browser.kill();
    await once(browser, "exit");
    server.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const { made, expected } = await new Promise((done) =>
    server.on("request", (request) => request.url === "/made" && done(json(request))),
  );
  assert.deepEqual(made, expected);
});
