// The panel's page for the evolution experiment.
import type { Ecosystem, EcosystemStats } from "../element/index.js";
import { histogram, trendChart } from "./charts.js";
import { controlsFor } from "./controls.js";
import { box, button, download, fileName, folded, make, note, setHidden } from "./dom.js";
import { flyToLife } from "./flight.js";
import { withProgress } from "./messages.js";
import type { Directory } from "./places/directory.js";
import { spotName } from "./places/words.js";
import type { Runs } from "./runs.js";
import type { Store } from "./store.js";
import { count, number } from "./words.js";

/** Work is done in slices this long, so that the page goes on answering. */
const SLICE_MS = 14;
const REDRAW_MS = 250;
const STEP_TICKS = 30;
const TICKS_AT_ONCE = 20;

const breathe = (): Promise<void> => new Promise((next) => setTimeout(next));

/** Life shows only on the natural globe, and a sped-up day would flicker. */
const STAGE_FOR_LIFE = { layer: null, projection: null, "day-speed": "0" };

const census = ({ cacti, tortoises, cows }: EcosystemStats): string =>
  `It has ${number(cacti)} ${cacti === 1 ? "cactus" : "cacti"}, ${count(tortoises, "tortoise")} and ${count(cows, "cow")}.`;

export async function follow(store: Store, id: number): Promise<void> {
  const { life } = store.element;
  const tortoise = life?.tortoises()[id];
  if (!tortoise) return;
  store.amend(STAGE_FOR_LIFE);
  await flyToLife(store, tortoise, 1.3);
  if (life === store.element.life) store.element.followedTortoise = id;
}

export function labPage(store: Store, runs: Runs, directory: Directory): HTMLElement[] {
  const { element } = store;
  const colonies = make("select", { ariaLabel: "Colony" });
  const [notice, status, trend, spread] = [note(), box("figures"), box("contents"), box("contents")];
  const restarted = Object.assign(
    note("The planet has changed, so its run has started again. Back finds the last one."),
    { hidden: true },
  );
  const colony = (): number | null => (colonies.value === "" ? null : Number(colonies.value));
  let listed: Ecosystem | undefined;
  let named = directory.all;
  /** What the panel last showed. */
  let last = { planet: element.planet, world: "", hasRun: false };
  let hurry: { life: Ecosystem; target: number } | undefined;
  let [drawn, nextTortoise] = ["", 0];

  function listColonies(life: Ecosystem): void {
    const [chosen, all] = [colonies.value, life.colonies()];
    const options = all.map((colony) => {
      const name = spotName(directory.all, colony) ?? colony.habitat;
      return new Option(`${colony.id + 1}: ${name}, ${count(colony.tortoises, "tortoise")}`, String(colony.id));
    });
    colonies.replaceChildren(new Option("All colonies", ""), ...options);
    colonies.value = Number(chosen) < all.length ? chosen : "";
    [listed, named, drawn] = [life, directory.all, ""];
  }

  function redraw(): void {
    setHidden(stopFollowing, element.followedTortoise === null, followAny);
    const [life, current] = [element.life, status.offsetParent && runs.recorder];
    if (!life || !current) return;
    const { planet } = element;
    const world = JSON.stringify([planet?.settings.seed, planet?.settings.local, planet?.settings.region]);
    if (life !== listed) restarted.hidden = !(planet !== last.planet && world === last.world && last.hasRun);
    last = { planet, world, hasRun: life.stats().generation >= 1 };
    restarted.hidden ||= last.hasRun;
    if (life !== listed || named !== directory.all) listColonies(life);
    const stats = life.stats();
    const caughtUp = current.catchUp(stats.generation, performance.now() + 2 * SLICE_MS);
    const subject = [stats.tick, colonies.value, life.options.cows].join();
    if (subject === drawn) return;
    drawn = caughtUp ? subject : "";
    const [grazed = [], control = []] = current.trends(colony());
    const cacti = life.cacti().filter((cactus) => colony() === null || cactus.colony === colony());
    const figure = (kind: string, name: string, value: string): HTMLElement => box(kind, make("b", {}, value), name);
    const mean = (life.colonies()[colony() ?? -1] ?? stats).edibilityMean;
    status.replaceChildren(
      figure("", "generation", (Math.floor(10 * stats.generation) / 10).toFixed(1)),
      figure("accent", "mean edibility", mean.toFixed(2)),
      figure("cool", "if ungrazed", (control.at(-1)?.mean ?? 0).toFixed(2)),
    );
    trend.replaceChildren(trendChart(grazed, control));
    spread.replaceChildren(histogram(cacti.map((cactus) => cactus.edibility)));
    // Room for fewer cows than the default is no news to someone who has not asked for cows.
    const isShort = stats.cacti < life.options.cacti || stats.tortoises < life.options.tortoises;
    notice.hidden = !stats.notice || !(isShort || store.values.has("cows"));
    notice.textContent = `${stats.notice} ${census(stats)}`;
  }

  function visit(): void {
    const place = element.life?.colonies()[colony() ?? 0];
    if (!place) return;
    store.amend(STAGE_FOR_LIFE);
    void flyToLife(store, place, 1.4 + 0.75 * Math.sqrt(place.tiles.length));
  }

  function followNext(): void {
    const tortoises =
      element.life?.tortoises().filter((tortoise) => tortoise.colony === (colony() ?? tortoise.colony)) ?? [];
    const tortoise = tortoises[nextTortoise++ % tortoises.length];
    if (tortoise) void follow(store, tortoise.id);
  }

  /** Runs to a whole generation and pauses there. Asked again while it runs, it goes that much farther. */
  async function fastForward(generations: number): Promise<void> {
    const { life } = element;
    if (!life?.stats().cacti) return;
    if (hurry?.life === life) {
      hurry.target += generations;
      return;
    }
    setPaused(true);
    const start = life.stats().generation;
    const run = { life, target: Math.floor(start) + generations };
    hurry = run;
    await withProgress("Running generations", async ({ signal, onProgress }) => {
      while (life === element.life && hurry === run && !signal.aborted) {
        const [{ generation }, deadline] = [life.stats(), performance.now() + SLICE_MS];
        onProgress({ fraction: (generation - start) / (run.target - start) });
        const isRecorded = runs.recorder?.catchUp(generation, deadline);
        if (isRecorded && generation >= run.target) break;
        while (isRecorded && !life.stepUntil(run.target, TICKS_AT_ONCE) && performance.now() < deadline);
        await breathe();
      }
    });
    if (hurry === run) hurry = undefined;
    redraw();
  }

  const saveCsv = (): Promise<boolean> =>
    withProgress("Recording the run", async ({ signal }) => {
      const [{ recorder }, generation] = [runs, element.life?.stats().generation ?? 0];
      while (recorder === runs.recorder && recorder?.catchUp(generation, performance.now() + SLICE_MS) === false) {
        await breathe();
        signal.throwIfAborted();
      }
      const trial = store.values.has("trial") ? `-trial-${store.get("trial")}` : "";
      download(fileName(store.get("seed"), `${trial}-evolution.csv`), runs.recorder?.csv() ?? "");
    });

  function setPaused(paused: boolean): void {
    if (paused) element.paused = true;
    else element.play();
    pause.textContent = paused ? "Play" : "Pause";
    // Ticks of the clock would carry a run past the generation that it is making for.
    if (!paused) hurry = undefined;
  }

  const followAny = button("Follow a tortoise", followNext);
  const stopFollowing = button("Stop following", () => {
    element.followedTortoise = null;
    redraw();
  });
  stopFollowing.hidden = true;
  const pause = button("Pause", () => setPaused(!element.paused));
  const step = button("Step", () => {
    setPaused(true);
    if (element.life) element.step(STEP_TICKS);
  });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) setPaused(true);
  colonies.addEventListener("change", () => colony() !== null && visit());
  setInterval(redraw, REDRAW_MS);
  return [
    box(
      "group",
      notice,
      restarted,
      status,
      box(
        "buttons",
        button("+1 generation", () => fastForward(1)),
        button("+10 generations", () => fastForward(10)),
      ),
      trend,
      box(
        "buttons",
        pause,
        step,
        button("Reset", () => runs.restart()),
      ),
      box("buttons", colonies, button("Fly there", visit)),
      box("buttons", followAny, stopFollowing),
      spread,
      ...controlsFor(store, "speed"),
    ),
    folded(
      "Experiment",
      ...controlsFor(store, "tortoises", "mutation", "inheritance", "bark-cost", "trial", "cacti", "cows"),
      button("Save the run as CSV", saveCsv),
    ),
    folded(
      "Cactus shape",
      ...controlsFor(store, "specimens", "grammar"),
      note("T is bark, S a stem and C a pad. + and - turn, and [ ] branch. Weights are in round brackets."),
    ),
  ];
}
