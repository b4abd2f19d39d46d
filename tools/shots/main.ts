// Writes pictures of the product to shots/. Arguments choose those whose names contain them.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { loaded, openLab } from "../browser.js";
import { importCore } from "../built.js";
import { root } from "../shell.js";
import { findPlace, type SUBJECTS } from "./places.js";

type Attributes = Record<string, string | number>;

const { describe, generate } = await importCore();
const lab = await openLab();
const wanted = process.argv.slice(2);

async function shoot(name: string, size: [number, number], open: (page: Page) => Promise<unknown>): Promise<void> {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) return;
  const { page, complaints } = await lab.newPage({
    viewport: { width: size[0], height: size[1] },
    reducedMotion: "reduce",
  });
  await open(page);
  await page.screenshot({ path: join(root, "shots", `${name}.png`) });
  await page.close();
  console.log(`shots/${name}.png`, ...complaints);
}

function view(name: string, attributes: Attributes | (() => Promise<Attributes>)): Promise<void> {
  return shoot(name, [1280, 800], async (page) => {
    const given = Object.entries(typeof attributes === "function" ? await attributes() : attributes);
    const text = given.map(([key, value]) => `${key}="${value}"`).join(" ");
    await lab.embed(page, `<hex-planet quality="high" paused stars ${text}></hex-planet>`);
    await loaded(page);
  });
}

/** A view of a subject from some tile widths away. */
function closeUp(name: string, subject: keyof typeof SUBJECTS, tiles: number, more: Attributes = {}): Promise<void> {
  return view(name, async () => {
    const planet = await generate({ seed: more.seed, detail: more.detail as number | undefined });
    const { lat, lon, heading } = findPlace(planet, subject);
    const distance = (tiles * 1.2) / planet.settings.detail;
    planet.free();
    return { camera: [lat, lon, distance, heading].join(), ...more };
  });
}

for (const seed of ["darwin", "beagle", "finch", "wallace", "humboldt", "tortoise"]) {
  await view(`orbit-${seed}`, { seed });
  await closeUp(`region-${seed}`, "mouth", 16, { seed });
}
await closeUp("close-coast", "coast", 3.5);
await closeUp("close-range", "range", 8, { hour: 16.8 });
await closeUp("close-river-mouth", "mouth", 3);
await closeUp("close-forest", "forest", 3);
await closeUp("close-desert", "desert", 4);
await closeUp("close-cows", "grassland", 1);
await view("terminator", { hour: 17.6 });
await view("winter", { month: 1, camera: "50,0" });
await view("smooth-afar", { surface: "smooth", detail: 96 });
await closeUp("smooth-close", "range", 30, { surface: "smooth", detail: 96 });
await view("finest-afar", { detail: 512 });
await closeUp("finest-close", "mouth", 14, { detail: 512 });

for (const row of (await describe()).view) {
  for (const choice of "choices" in row.accepts ? row.accepts.choices.slice(1) : []) {
    if (row.name === "layer") await view(`layer-${choice}`, { layer: choice });
    if (row.name === "projection") await view(`map-${choice}`, { projection: choice, detail: 96 });
  }
}

for (const size of [
  [1440, 900],
  [390, 844],
] as [number, number][]) {
  await shoot(`page-${size.join("x")}`, size, async (page) => {
    await page.goto(`${lab.origin}/site/`);
    await loaded(page);
  });
}
await shoot("embed", [900, 500], async (page) => {
  const planet = `<hex-planet seed="finch" quality="high" style="float:right;width:500px;height:500px"></hex-planet>`;
  await lab.embed(
    page,
    `${planet}<h1 style="font:600 40px system-ui;margin:0;padding:200px 50px">A world of your own</h1>`,
  );
  await loaded(page);
});
await lab.close();
