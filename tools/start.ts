// Serves the demo.
import { join } from "node:path";
import { serve } from "./serve.js";
import { root } from "./shell.js";

const site = join(root, "site");
// Share's embed code loads the package from here into pages of other origins.
const headers = { "access-control-allow-origin": "*" };
const { origin } = await serve(site, Number(process.env.PORT ?? 8642), headers).catch(() => serve(site, 0, headers));
console.log(`hexplanet is at ${origin}/`);
