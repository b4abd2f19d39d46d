// Serves the demo.
import { join } from "node:path";
import { serve } from "./serve.js";
import { root } from "./shell.js";

const site = join(root, "site");
const { origin } = await serve(site, Number(process.env.PORT ?? 8642)).catch(() => serve(site));
console.log(`hexplanet is at ${origin}/`);
