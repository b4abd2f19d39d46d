import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { root } from "../../tools/shell.ts";
import { lab, pageTest } from "./support.js";

pageTest("a program written against the first release's element still runs", async (page) => {
  const { code } = transformSync(readFileSync(`${root}/tests/released/element.ts`, "utf8"), { loader: "ts" });
  const body = code.replace('"hexplanet"', '"/dist/hexplanet.js"');
  await page.route("**/program.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await lab.embed(page, "");
  await page.evaluate(
    `import("/program.js").then(({ main }) => main()).catch(String).then((end) => { window.end = end }), 0`,
  );
  assert.equal(await (await page.waitForFunction(() => window.end)).jsonValue(), "done");
});
