// Writes pictures of the product to shots/. Arguments choose those whose names contain them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { HexPlanet } from "../../www/element/index.js";
import { OPENING, PRESETS, THEMES } from "../../www/studio/presets.js";
import { loaded, openLab } from "../browser.js";
import { importCore } from "../built.js";
import { root } from "../shell.js";
import { ATLASES, greatest, NAMED, PLACE_VIEWS } from "./atlases.js";
import { avatarSheet } from "./avatars.js";
import { COUNTRIES, findCountry } from "./dives.js";
import { BRUSHES, DRAWINGS, strokeOf } from "./edits.js";
import { findPlace, middleOf, type Subject } from "./places.js";

type Attributes = Record<string, string | number>;

/** In radii: about 4,000, 1,000, 170 and 20 km. */
const DIVE_STEPS = [0.6, 0.15, 0.026, 0.0035];

const { describe, fromLink, generate, linkReader } = await importCore();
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

const asAttributes = (given: Attributes): string =>
  Object.entries(given)
    .map(([key, value]) => `${key}="${value}"`)
    .join(" ");

/** `ticks` among the attributes runs life on by that many. */
function view(
  name: string,
  attributes: Attributes | (() => Promise<Attributes>),
  then?: (element: HexPlanet) => void,
): Promise<void> {
  return shoot(name, [1280, 800], async (page) => {
    const given = typeof attributes === "function" ? await attributes() : attributes;
    await lab.embed(page, `<hex-planet quality="high" paused stars ${asAttributes(given)}></hex-planet>`);
    await loaded(page);
    const element = await page.evaluateHandle(() => document.querySelector("hex-planet") as HexPlanet);
    await element.evaluate((planet, ticks) => planet.life?.step(ticks), Number(given.ticks ?? 0));
    if (then) await element.evaluate(then);
    await element.evaluate((planet) => planet.toBlob());
  });
}

/** A view of a subject from some tile widths away. */
function closeUp(name: string, subject: Subject, tiles: number, more: Attributes = {}): Promise<void> {
  return view(name, async () => {
    const planet = await generate(await fromLink(String(new URLSearchParams(more as Record<string, string>))));
    const { lat, lon, heading } = findPlace(planet, subject, Number(more.ticks ?? 0));
    const distance = (tiles * 1.2) / planet.settings.detail;
    planet.free();
    return { camera: [lat, lon, distance, heading].join(), ...more };
  });
}

for (const seed of ["tharp", "darwin", "finch", "wallace", "humboldt", "tortoise"]) {
  await view(`orbit-${seed}`, { seed });
  await closeUp(`region-${seed}`, "mouth", 16, { seed });
}
await closeUp("close-coast", "coast", 3.5);
await closeUp("close-range", "range", 7, { hour: 16.5 });
await closeUp("close-river-mouth", "mouth", 3);
await closeUp("close-forest", "forest", 3);
await closeUp("close-desert", "desert", 4);
await closeUp("life-cows", "cows", 1.1, { ticks: 500 });
await closeUp("life-tortoise", "tortoise", 0.9, { ticks: 300 });
await closeUp("life-generation-0", "colony", 2.3);
await closeUp("life-generation-30", "colony", 2.3, { ticks: 84_000 });
await closeUp("life-row-of-cacti", "colony", 1.6, { specimens: "on" });
for (const terrain of ["noise", "plasma"]) await view(`terrain-${terrain}`, { terrain });
await view("grid-quad", { grid: "quad" });
await closeUp("grid-quad-close", "mouth", 7, { grid: "quad" });
for (const [subject, outline] of [
  ["mouth", "hexagon"],
  ["range", "hexagon"],
  ["forest", "circle"],
] as const) {
  await view(`local-${subject}`, async () => {
    const planet = await generate();
    const { lat, lon } = findPlace(planet, subject);
    return { local: planet.tileAt(lat, lon), "local-outline": outline };
  });
}
await view("maze", {}, (element) => {
  const maze = element.planet?.maze({ cells: 250 });
  const start = element.planet?.tile(maze?.options.from ?? 0);
  element.showMaze(maze ?? null);
  element.showPath(maze?.solution ?? null);
  element.camera = `${start?.lat},${start?.lon},0.8`;
});
await view("terminator", { hour: 17.6 });
await view("winter", { month: 1, camera: "50,0" });
await view("smooth-afar", { surface: "smooth", detail: 96 });
await closeUp("smooth-close", "range", 30, { surface: "smooth", detail: 96 });
await view("finest-afar", { detail: 512 });
await closeUp("finest-close", "mouth", 14, { detail: 512 });

for (const seed of ["darwin", "beagle", "finch"]) await view(`version-1-${seed}`, { v: 1, seed });
for (const v of [1, 2])
  for (const detail of [40, 256])
    await closeUp(`version-${v}-range-${detail}`, "range", detail === 40 ? 11 : 26, { v, detail, clouds: "off" });
for (const landform of ["delta", "marsh", "salt-pan", "glacier", "volcano"] as const) {
  await view(`version-2-${landform}`, async () => {
    const planet = await generate({ v: 2, seed: "mangrove", detail: 160 });
    const { lat, lon } = middleOf(planet, landform);
    planet.free();
    return {
      v: 2,
      seed: "mangrove",
      detail: 160,
      clouds: "off",
      camera: [lat, lon, landform === "glacier" ? 1 : 0.17].join(),
    };
  });
}
const closer = await generate({ v: 2, detail: 64 });
for (const country of COUNTRIES) {
  const regionOf = async (size: string): Promise<string> => {
    const { lat, lon } = await findCountry(closer, country);
    return `${lat.toFixed(3)},${lon.toFixed(3)},${size}`;
  };
  for (const [step, distance] of DIVE_STEPS.entries())
    await view(`dive-${country}-${step + 1}`, async () => ({
      v: 2,
      surface: "smooth",
      clouds: "off",
      camera: await regionOf(String(distance)),
    }));
  await view(`dive-${country}-flat`, async () => ({
    v: 2,
    projection: "equirectangular",
    camera: await regionOf("0.03"),
  }));
  await view(`hex-map-${country}`, async () => ({ v: 2, region: await regionOf("4.828,32,18") }));
  for (const ink of ["color", "black"] as const) {
    await shoot(`hex-crawl-${country}-${ink}`, [1584, 1120], async (page) => {
      const region = await generate({ v: 2, region: await regionOf("9.656,32,18") });
      const sheet = new TextDecoder().decode(await region.export("svg", { ink }));
      await page.setContent(`<style>body { margin: 0 } svg { width: 100vw; height: 100vh }</style>${sheet}`);
    });
  }
}
for (const brush of BRUSHES) {
  await shoot(`brush-${brush}`, [1400, 700], async (page) => {
    const { edit, at } = strokeOf(closer, brush);
    const sides = ["", (await linkReader()).packEdits([edit])].map((edits) => {
      const camera = [...at, brush === "move" ? 2.2 : 0.9].join();
      const given = asAttributes({ v: 2, edits, camera, detail: 96, clouds: "off", quality: "high" });
      return `<hex-planet paused stars ${given} style="float:left;width:700px;height:700px"></hex-planet>`;
    });
    await lab.embed(page, sides.join(""));
    await loaded(page, sides.length);
  });
}
for (const [style, drawing] of Object.entries(DRAWINGS)) {
  await shoot(`drawn-${style}`, [1000, 1000], async (page) => {
    await page.setContent(
      `<body style="margin:0"><svg width="1000" height="500" style="display:block">${drawing}</svg>`,
    );
    const image = await page.locator("svg").screenshot({ omitBackground: true });
    const planet = await generate({ v: 2, detail: 128 }, { image });
    const pictures = [image, await planet.export("png", { width: 1000, shading: true })].map(
      (png) => `<img style="display:block" src="data:image/png;base64,${Buffer.from(png).toString("base64")}">`,
    );
    await page.setContent(`<body style="margin:0">${pictures.join("")}`);
  });
}
await shoot("time-strip", [1680, 720], async (page) => {
  const times = [-250, -200, -150, -100, -50, 0, 50];
  const rows = ["terrain", "crust-age", "plates"].flatMap((layer) =>
    times.map((time) => {
      const given = asAttributes({ v: 2, time, layer, camera: "10,0", clouds: "off", quality: "high" });
      return `<hex-planet paused ${given} style="float:left;width:240px;height:240px">${time}</hex-planet>`;
    }),
  );
  await lab.embed(page, rows.join(""));
  await loaded(page, rows.length);
});

for (const row of (await describe()).view) {
  for (const choice of "choices" in row.accepts ? row.accepts.choices.slice(1) : []) {
    if (row.name === "layer") await view(`layer-${choice}`, { layer: choice });
    if (row.name === "projection") await view(`map-${choice}`, { projection: choice, detail: 96 });
  }
}

for (const size of [
  [1440, 900],
  [1000, 650],
  [390, 844],
  [844, 390],
] as [number, number][]) {
  const name = `page-${size.join("x")}`;
  const open = async (page: Page, hash: string): Promise<void> => {
    await page.goto(`${lab.origin}/site/#${hash}`);
    await loaded(page);
    await page.evaluate(() => document.querySelector("hex-planet")?.toBlob());
  };
  await shoot(name, size, (page) => open(page, ""));
  await shoot(`${name}-map`, size, (page) => open(page, "layer=koppen&projection=equal-earth&month=1&tile=5000"));
  await shoot(`${name}-timeline`, size, (page) => open(page, "v=2&time=-120"));
  await shoot(`${name}-timeline-map`, size, (page) => open(page, "v=2&layer=crust-age&projection=equal-earth"));
  await shoot(`${name}-hex-map`, size, (page) => open(page, "v=2&region=-17.5,-95.3,9.6561,32,18&panel=explore"));
  await shoot(`${name}-framing`, size, async (page) => {
    await open(page, "v=2&camera=-17.5,-95.3,1&panel=explore");
    await page.getByRole("button", { name: "Frame a hex map" }).click();
    await page.waitForFunction(() => (document.querySelector("hex-planet")?.cameraPose?.distance ?? 1) < 0.5);
    await page.evaluate(() => document.querySelector("hex-planet")?.toBlob());
  });
  await shoot(`${name}-edit`, size, async (page) => {
    await open(page, "v=2&panel=edit");
    await page.getByRole("button", { name: "Range", exact: true }).click();
    await page.evaluate(() => document.querySelector("hex-planet")?.toBlob());
  });
  await shoot(`${name}-places`, size, async (page) => {
    await open(page, "v=2&seed=finch&panel=places");
    await page.getByLabel("Which places to list").selectOption("Realms");
    await page.getByRole("list", { name: "Places" }).getByRole("button").first().click();
    await page.waitForFunction(() => location.hash.includes("camera"));
    await page.evaluate(() => document.querySelector("hex-planet")?.toBlob());
  });
  for (const panel of ["World", "History", "View", "Life", "Explore"]) {
    await shoot(`${name}-${panel.toLowerCase()}`, size, async (page) => {
      await open(page, "tile=5000");
      await page.getByRole("button", { name: panel, exact: true }).click();
      await page.evaluate(() => document.querySelector("hex-planet")?.toBlob());
    });
  }
}
for (const [name, [kind, distance], attributes] of PLACE_VIEWS) {
  await view(name, async () => {
    const { lat = 0, lon = 0 } = await greatest(kind);
    return { ...NAMED, labels: "on", camera: [lat, lon, distance].join(), ...attributes };
  });
}
for (const [name, kind, options] of ATLASES) {
  await shoot(`atlas-${name}`, [2100, 1485], async (page) => {
    const planet = await generate(NAMED);
    const svg = await planet.export("atlas", { ...options, ...(kind && { place: (await greatest(kind)).id }) });
    const address = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
    await page.setContent(
      `<body style="margin:0"><img src="${address}" style="display:block;width:100vw;height:100vh;object-fit:contain">`,
    );
    planet.free();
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
await shoot("themes-48", [640, 330], async (page) => page.setContent(await avatarSheet()));
for (const theme of THEMES.slice(1)) {
  await view(`theme-${theme}`, { v: 2, seed: "finch", theme });
  await closeUp(`theme-${theme}-close`, "mouth", 6, { v: 2, seed: "finch", theme });
}
await shoot("game", [1280, 800], async (page) => {
  await page.goto(`${lab.origin}/site/game/`);
  await page.getByText("Turn 1").waitFor();
});

// The thumbnails are part of the page, so they are drawn only when asked for by name.
const thumbnails = [
  ...PRESETS.map(({ id, values }) => ({ id, values })),
  ...THEMES.map((theme) => ({ id: `theme-${theme}`, values: { ...OPENING, theme } })),
];
for (const { id, values } of wanted.includes("preset") ? thumbnails : []) {
  await shoot(`preset-${id}`, [384, 384], async (page) => {
    await lab.embed(
      page,
      `<hex-planet quality="high" paused hour="14" clouds="off" ${asAttributes(values)}></hex-planet>`,
    );
    await loaded(page);
    const address = await page.evaluate(async () => {
      const small = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
      const picture = await createImageBitmap((await document.querySelector("hex-planet")?.toBlob()) as Blob, {
        resizeWidth: 128,
        resizeQuality: "high",
      });
      small.getContext("2d")?.drawImage(picture, 0, 0);
      return small.toDataURL("image/webp", 0.85);
    });
    writeFileSync(
      join(root, "www/studio/presets", `${id}.webp`),
      Buffer.from(await (await fetch(address)).arrayBuffer()),
    );
  });
}
await lab.close();
