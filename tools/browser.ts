// Chromium with the built project loaded, for tests, pictures and benchmarks.
import { existsSync } from "node:fs";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { serve } from "./serve.js";
import { onPath, output, root, run } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const HEADLESS_SHELL = "chromium-headless-shell";
const FLAGS = [
  // Software WebGL, so that pictures are the same on every machine.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** Installs a Debian package, where there is one and that can be done without asking. */
function install(name: string): void {
  if (!onPath("apt-get") || process.getuid?.() !== 0) return;
  console.log(`Installing ${name}`);
  output("apt-get", "update", "-qq");
  output("apt-get", "install", "-y", "-qq", name);
}

/** The browser that FIREFOX names, or one on PATH. If there is none and none can be installed, this throws. */
export function findFirefox(): string {
  const find = (): string | undefined => process.env.FIREFOX ?? ["firefox-esr", "firefox"].map(onPath).find(Boolean);
  if (!find()) install("firefox-esr");
  const found = find();
  if (!found) throw new Error("The tests need Firefox: install it, or set FIREFOX to its program.");
  return found;
}

/** The browser that CHROMIUM names, or one on PATH. If there is none, this installs one. */
export function findChromium(): string {
  const find = (): string | undefined => process.env.CHROMIUM ?? NAMES.map(onPath).find(Boolean);
  if (!find()) install("chromium");
  if (!find() && !existsSync(chromium.executablePath())) {
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium");
  }
  return find() ?? chromium.executablePath();
}

/** The same, but Chromium's headless shell if that can be had. It has no toolbar to start for each new page. */
export function findChromiumForTests(): string {
  const whole = findChromium();
  if (process.env.CHROMIUM) return whole;
  if (!onPath(HEADLESS_SHELL)) install(HEADLESS_SHELL);
  return onPath(HEADLESS_SHELL) ?? whole;
}

export interface Lab {
  origin: string;
  /** A new page, and the errors that it logs. */
  newPage(options?: BrowserContextOptions): Promise<{ page: Page; complaints: string[] }>;
  /** Opens a page that has the package's script tag and then `body`. */
  embed(page: Page, body: string): Promise<void>;
  close(): Promise<void>;
}

export async function openLab(executablePath = findChromium(), moreFlags: string[] = []): Promise<Lab> {
  const { origin, server } = await serve(root);
  const browser = await chromium.launch({ executablePath, args: [...FLAGS, ...moreFlags] });
  return {
    origin,
    async newPage(options) {
      const page = await browser.newPage({ viewport: { width: 480, height: 360 }, ...options });
      page.setDefaultTimeout(120_000);
      const complaints: string[] = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (line) => {
        if (line.type() === "error" || /INVALID_/.test(line.text())) complaints.push(line.text());
      });
      // tsx wraps named functions in a helper, which must exist where they are evaluated.
      await page.addInitScript("globalThis.__name = (value) => value");
      await page.addInitScript(() => {
        const count = (event: Event): void => {
          if ((event.target as Element).localName === "hex-planet") window.loads++;
        };
        window.loads = 0;
        document.addEventListener("load", count, true);
      });
      return { page, complaints };
    },
    async embed(page, body) {
      const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><style>body{margin:0}
        hex-planet{width:100vw;height:100vh}</style><script type="module" src="/dist/hexplanet.js"></script>`;
      await page.route(`${origin}/embed`, (route) => route.fulfill({ contentType: "text/html", body: head + body }), {
        times: 1,
      });
      await page.goto(`${origin}/embed`);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Waits until the page's planets have fired `count` load events in all. */
export async function loaded(page: Page, count = 1): Promise<void> {
  await page.waitForFunction((wanted) => window.loads >= wanted, count, { polling: 20 });
}

declare global {
  interface Window {
    loads: number;
  }
}
