// The demo page: <hex-planet> with controls around it.
import { describe, type HexPlanet, type HexPlanetEvents } from "../element/index.js";
import { Address, type Values } from "./address.js";
import { showCard } from "./card.js";
import { buildControls } from "./controls.js";
import { randomSeed } from "./dice.js";
import { find } from "./dom.js";
import { showLegend } from "./legend.js";

const CAMERA_SAVE_MS = 400;

const planet = find<HexPlanet>("hex-planet");
const seed = find<HTMLInputElement>("#seed");
const progress = find<HTMLProgressElement>("#progress");

function warn(message: string): void {
  find("#alert").textContent = message;
}

function on<Name extends keyof HexPlanetEvents>(name: Name, handle: (detail: HexPlanetEvents[Name]) => void): void {
  planet.addEventListener(name as string, (event) => handle((event as CustomEvent).detail));
}

function deselect(): void {
  if (planet.planet) planet.selectedTile = null;
  showCard(find("#card"), null, deselect);
}

on("progress", ({ fraction }) => Object.assign(progress, { hidden: false, value: fraction }));
on("tile-select", ({ tile }) => showCard(find("#card"), tile, deselect));
on("load", () => {
  progress.hidden = true;
  deselect();
});
on("error", ({ message }) => {
  progress.hidden = true;
  warn(message);
});
find<HTMLDetailsElement>("#panel").open = matchMedia("(min-width: 1000px)").matches;

async function start(): Promise<void> {
  const { settings, view } = await describe();
  const rows = [...settings, ...view.filter((row) => row.name !== "stars")];
  const address = new Address(settings, view);
  const showControls = buildControls(rows, find("#controls"), find("#layers"), change);
  let values: Values = new Map();
  let cameraTimer = 0;

  function setAttribute(name: string): void {
    const text = values.get(name) ?? null;
    if (text === planet.getAttribute(name)) return;
    if (text === null) planet.removeAttribute(name);
    else planet.setAttribute(name, text);
  }

  function refresh(): void {
    showControls(values);
    seed.value = values.get("seed") ?? "";
    document.title = `${seed.value} · hexplanet`;
    showLegend(find("#legend"), planet.legend);
  }

  /** Saves to the address. Values that cannot be saved are already being reported by the element. */
  const save = (remember: boolean): Promise<void> => address.write(values, remember).catch(() => {});

  function change(name: string, text: string, settled: boolean): void {
    warn("");
    values.set(name, text);
    if (name === "seed") {
      clearTimeout(cameraTimer);
      values.delete("camera");
      setAttribute("camera");
    }
    // A planet is made when its slider is let go; the view follows a drag as it happens.
    if (settled || view.some((row) => row.name === name)) setAttribute(name);
    if (settled) void save(true);
    refresh();
  }

  async function open(): Promise<void> {
    clearTimeout(cameraTimer);
    warn("");
    try {
      values = await address.read();
      void save(false);
    } catch (error) {
      warn(`This link cannot be opened: ${(error as Error).message}`);
      if (values.size === 0) values = new Map(settings.map((row) => [row.name, String(row.default)]));
    }
    // Removed first, the camera jumps back even if the attribute has not changed since the user moved it.
    planet.removeAttribute("camera");
    for (const name of [...rows.map((row) => row.name), "camera"]) setAttribute(name);
    refresh();
  }

  on("load", () => showLegend(find("#legend"), planet.legend));
  on("camera-change", ({ lat, lon, distance, heading, byUser }) => {
    if (!byUser) return;
    values.set(
      "camera",
      [lat.toFixed(3), lon.toFixed(3), distance.toPrecision(3), heading.toFixed(0)].map(Number).join(","),
    );
    clearTimeout(cameraTimer);
    cameraTimer = window.setTimeout(() => save(false), CAMERA_SAVE_MS);
  });
  seed.addEventListener("change", () => change("seed", seed.value, true));
  find("#dice").addEventListener("click", () => change("seed", randomSeed(), true));
  find("#share").addEventListener("click", async () => {
    await save(false);
    try {
      await navigator.clipboard.writeText(location.href);
      find("#share").textContent = "Link copied";
      setTimeout(() => Object.assign(find("#share"), { textContent: "Share" }), 1800);
    } catch {
      warn("The browser would not let the link be copied. It is in the address bar.");
    }
  });
  addEventListener("popstate", open);
  await open();
}

start().catch((error: Error) => warn(error.message));
