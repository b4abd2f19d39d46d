// The panel's page for hex maps, dives and local maps, and for getting about: paths, mazes and an explorer.
import type { Explorer, Maze, Planet } from "../element/index.js";
import { controlsFor, looseControl, shownWhen } from "./controls.js";
import { box, button, find, folded, make, note, setHidden } from "./dom.js";
import { dive, flyTo, placeToVisit } from "./flight.js";
import { isPart } from "./keys.js";
import { warn, withProgress } from "./messages.js";
import { hasRegions, type Regions } from "./regions.js";
import type { Store } from "./store.js";
import { versionTwoOffer } from "./version-one.js";
import { count, length } from "./words.js";

const ROUND_MS = 160;
const EXPLORER_STEP_MS = 70;

const section = (title: string, ...parts: HTMLElement[]): HTMLElement =>
  box("group section", make("h3", {}, title), ...parts);
const status = (text: string): HTMLElement => Object.assign(note(text), { role: "status" });

/** A button that acts on the planet on show, and says why if it cannot. */
function action(store: Store, text: string, act: (planet: Planet) => unknown): HTMLButtonElement {
  return button(text, () => {
    warn("");
    try {
      if (store.element.planet) act(store.element.planet);
    } catch (error) {
      warn((error as Error).message);
    }
  });
}

/** The element's `load` also follows a Cancel, which leaves the planet and its markings as they were. */
function onNewPlanet({ element }: Store, listener: () => void): void {
  let shown: Planet | null = null;
  element.addEventListener("life-start", () => {
    if (element.planet !== shown) listener();
    shown = element.planet;
  });
}

/** The selected tile, if it is dry land. */
function selectedLand({ element }: Store): number | undefined {
  return element.selectedTile === null || element.planet?.tile(element.selectedTile).water
    ? undefined
    : element.selectedTile;
}

function localMap(store: Store, travel: HTMLElement): HTMLElement {
  const { element } = store;
  const landed = (): boolean => store.values.has("local");
  const watch = (): Promise<boolean> =>
    withProgress("Relaxing", async ({ signal, onProgress }) => {
      const rounds = Number(store.get("local-relax"));
      // Each round is a new map, which would wipe out a path or a maze.
      travel.inert = true;
      for (let round = 0; round < rounds && landed() && !signal.aborted; round++) {
        const drawn = new Promise((done) => element.addEventListener("load", done, { once: true }));
        store.preview({ "local-relax": String(round) });
        onProgress({ fraction: round / rounds });
        await Promise.all([drawn, new Promise((done) => setTimeout(done, ROUND_MS))]);
      }
      travel.inert = false;
      store.preview(null);
    });
  const land = (planet: Planet): void => {
    const { lat = 0, lon = 0 } = placeToVisit(store) ?? {};
    store.change({ local: String(element.selectedTile ?? planet.tileAt(lat, lon)) });
  };
  find("#leave").addEventListener("click", () => {
    if (!landed()) return;
    const [{ lat = 0, lon = 0 }, tile] = [element.cameraPose ?? {}, store.get("local")];
    store.change({
      local: null,
      tile,
      camera: [lat.toFixed(3), lon.toFixed(3), (20 / Number(store.get("detail"))).toFixed(3)].join(),
    });
  });
  const landing = action(store, "", land);
  store.watch(() => {
    setHidden(find("#leave"), !isPart(store.values));
    landing.textContent = store.current.has("tile") ? "Land on the selected tile" : "Land on the ground in view";
  });
  return section(
    "Local map",
    shownWhen(store, () => !landed(), note("A battle map of one tile."), landing),
    shownWhen(
      store,
      landed,
      ...controlsFor(store, "local-side", "local-merge", "local-relax", "local-outline"),
      button("Watch it relax", watch),
    ),
  );
}

function paths(store: Store): HTMLElement {
  const { element } = store;
  const idle = "The cheapest way over land, by slope and biome.";
  const said = status(idle);
  let [choosing, from] = [false, undefined as number | undefined];
  const ask = (): void => {
    element.showPath(from === undefined ? null : [from]);
    said.textContent = `Select the tile where it ${from === undefined ? "starts" : "ends"}.`;
  };
  const reset = (): void => {
    [choosing, said.textContent] = [false, idle];
    element.showPath(null);
  };
  onNewPlanet(store, reset);
  element.addEventListener("tile-select", ({ detail: { id } }) => {
    if (!choosing || id === null) return;
    if (from === undefined) {
      from = selectedLand(store);
      return ask();
    }
    const route = element.planet?.route(from, id);
    choosing = !route;
    element.showPath(route?.tiles ?? [from]);
    said.textContent = route
      ? `${length(route.km, store.values.has("region"))} over ${count(route.tiles.length, "tile")}.`
      : "No way leads there over land. Select another end.";
  });
  const start = (): void => {
    [choosing, from] = [true, selectedLand(store)];
    ask();
  };
  return folded("Path", said, box("buttons", action(store, "Find a path", start), action(store, "Clear", reset)));
}

function mazes(store: Store): HTMLElement {
  const { element } = store;
  const idle = "Both start from the selected tile, or else amid the largest land mass.";
  const said = status(idle);
  const cells = looseControl({
    name: "cells",
    default: 300,
    accepts: { type: "whole", min: 10, max: 5000 },
    unit: "",
    help: "How many tiles the maze covers.",
  });
  let [maze, explorer, timer, trial] = [null as Maze | null, null as Explorer | null, 0, 0];

  const isAtExit = (): boolean => maze !== null && explorer?.at === maze.solution.at(-1);
  const isUnderWay = (): boolean => explorer !== null && !explorer.done && !isAtExit();

  function walk(walking: boolean): void {
    clearInterval(timer);
    timer = walking ? window.setInterval(step, EXPLORER_STEP_MS) : 0;
    run.textContent = walking ? "Pause the explorer" : isUnderWay() ? "Walk on" : "Send an explorer";
  }

  function recall(): void {
    element.showExplorer(null);
    explorer?.free();
    explorer = null;
    walk(false);
  }

  function step(): void {
    if (!explorer) return;
    if (isUnderWay()) explorer.step();
    const outcome = isAtExit() ? "At the exit: " : explorer.done ? "Done: " : "";
    said.textContent = `${outcome}${count(explorer.steps, "step")}, ${count(explorer.seen().length, "tile")} seen.`;
    if (!isUnderWay()) walk(false);
  }

  function send(planet: Planet): void {
    if (isUnderWay()) return;
    recall();
    explorer = planet.explorer({ from: selectedLand(store), maze: maze ?? undefined });
    element.showPath(null);
    element.showExplorer(explorer);
    if (!maze) void flyTo(store, planet.tile(explorer.at), 30);
  }

  function clear(): void {
    recall();
    [maze, said.textContent, solve.disabled] = [null, idle, true];
    element.showMaze(null);
  }

  function build(planet: Planet): void {
    clear();
    maze = planet.maze({ from: selectedLand(store), cells: Number(cells.value), trial: (trial++ % 9999) + 1 });
    element.showMaze(maze);
    element.showPath(null);
    solve.disabled = false;
    said.textContent = `A maze of ${count(maze.tiles.length, "cell")}. From the blue marker to the flag takes ${count(maze.solution.length - 1, "step")}.`;
    void flyTo(store, planet.tile(maze.options.from), 4 + 1.9 * Math.sqrt(maze.tiles.length));
  }

  const solve = action(store, "Show its solution", () => element.showPath(maze?.solution ?? null));
  solve.disabled = true;
  const run = action(store, "Send an explorer", (planet) => {
    const wasWalking = timer !== 0;
    send(planet);
    walk(!wasWalking);
  });
  const once = action(store, "One step", (planet) => {
    send(planet);
    step();
    walk(false);
  });
  onNewPlanet(store, clear);
  const wipe = action(store, "Clear the maze and the fog", () => {
    clear();
    element.showPath(null);
  });
  return folded(
    "Maze and explorer",
    said,
    cells.element,
    box("buttons", action(store, "Build a maze", build), solve),
    box("buttons", run, once),
    wipe,
  );
}

function diving(store: Store): HTMLElement {
  const start = action(store, "", () => dive(store));
  store.watch(() => {
    start.textContent = store.current.has("tile") ? "Dive to the selected tile" : "Dive to the land in view";
  });
  const parts = section("Dive", note("Down to valleys and trees."), start);
  return shownWhen(store, () => hasRegions(store) && !isPart(store.values), parts);
}

export function explorePage(store: Store, regions: Regions): HTMLElement[] {
  const travel = box("", paths(store), mazes(store));
  const local = shownWhen(store, () => !store.values.has("region"), localMap(store, travel));
  const offer = section("Dive and hex map", ...versionTwoOffer(store, "Dives and hex maps"));
  const newer = shownWhen(store, () => !hasRegions(store), offer);
  return [diving(store), regions.section(), local, travel, newer];
}
