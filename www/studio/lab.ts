// The panel's page for the evolution experiment.
import type { Ecosystem } from "../element/index.js";
import { histogram, trendChart } from "./charts.js";
import { controlsFor } from "./controls.js";
import { box, button, download, folded, make, note } from "./dom.js";
import { flyTo } from "./flight.js";
import { withProgress } from "./messages.js";
import { Recorder } from "./recorder.js";
import type { Store } from "./store.js";

/** Work is done in slices this long, so that the page goes on answering. */
const SLICE_MS = 14;
const REDRAW_MS = 250;
const STEP_TICKS = 30;
const TICKS_AT_ONCE = 20;

const breathe = (): Promise<void> => new Promise((next) => setTimeout(next));

/** Life shows only on the natural globe, and a sped-up day would flicker. */
const STAGE_FOR_LIFE = { layer: null, projection: null, "day-speed": "0" };

export async function follow(store: Store, id: number): Promise<void> {
  const { life } = store.element;
  const tortoise = life?.tortoises()[id];
  if (!tortoise) return;
  store.amend(STAGE_FOR_LIFE);
  await flyTo(store, tortoise, 1.3);
  if (life === store.element.life) store.element.followedTortoise = id;
}

export function labPage(store: Store): HTMLElement[] {
  const { element } = store;
  const colonies = make("select", { ariaLabel: "Colony" });
  const [notice, status, charts] = [note(), box("figures"), box("contents")];
  const colony = (): number | null => (colonies.value === "" ? null : Number(colonies.value));
  let record: { life: Ecosystem; recorder: Recorder } | undefined;
  let hurry: { life: Ecosystem; generations: number } | undefined;
  let [drawn, nextTortoise] = ["", 0];

  /** The recorder of the life that is on show. */
  function recorder(): Recorder | undefined {
    const { life, planet } = element;
    if (!life || !planet) return undefined;
    if (record?.life !== life) {
      record?.recorder.free();
      record = { life, recorder: new Recorder(planet, life) };
      const [chosen, all] = [colonies.value, life.colonies()];
      const options = all.map(
        ({ id, habitat, tortoises }) =>
          new Option(`${id + 1}: ${habitat}, ${tortoises} tortoise${tortoises === 1 ? "" : "s"}`, String(id)),
      );
      colonies.replaceChildren(new Option("All colonies", ""), ...options);
      colonies.value = Number(chosen) < all.length ? chosen : "";
      drawn = "";
    }
    return record.recorder;
  }

  function redraw(): void {
    const [life, current] = [element.life, status.offsetParent && recorder()];
    if (!life || !current) return;
    const stats = life.stats();
    const caughtUp = current.catchUp(stats.tick, performance.now() + 2 * SLICE_MS);
    const subject = [stats.tick, colonies.value].join();
    if (subject === drawn) return;
    drawn = caughtUp ? subject : "";
    const [grazed = [], control = []] = current.trends(colony());
    const cacti = life.cacti().filter((cactus) => colony() === null || cactus.colony === colony());
    const figure = (kind: string, name: string, value: string): HTMLElement => box(kind, make("b", {}, value), name);
    const mean = (life.colonies()[colony() ?? -1] ?? stats).edibilityMean;
    status.replaceChildren(
      figure("", "generation", stats.generation.toFixed(1)),
      figure("accent", "mean edibility", mean.toFixed(2)),
      figure("cool", "if ungrazed", (control.at(-1)?.mean ?? 0).toFixed(2)),
    );
    charts.replaceChildren(trendChart(grazed, control), histogram(cacti.map((cactus) => cactus.edibility)));
    Object.assign(notice, { textContent: stats.notice ?? "", hidden: !stats.notice });
  }

  function visit(): void {
    const place = element.life?.colonies()[colony() ?? 0];
    if (!place) return;
    store.amend(STAGE_FOR_LIFE);
    void flyTo(store, place, 1.4 + 0.75 * Math.sqrt(place.tiles.length));
  }

  function followNext(): void {
    const tortoises =
      element.life?.tortoises().filter((tortoise) => tortoise.colony === (colony() ?? tortoise.colony)) ?? [];
    const tortoise = tortoises[nextTortoise++ % tortoises.length];
    if (tortoise) void follow(store, tortoise.id);
  }

  /** Asked again while it runs, it goes that much farther. */
  async function fastForward(generations: number): Promise<void> {
    const { life } = element;
    if (!life?.stats().cacti) return;
    if (hurry?.life === life) {
      hurry.generations += generations;
      return;
    }
    const [run, start] = [{ life, generations }, life.stats().generation];
    hurry = run;
    const fraction = (): number => (life.stats().generation - start) / run.generations;
    await withProgress("Running generations", async ({ signal, onProgress }) => {
      while (life === element.life && !signal.aborted && fraction() < 1) {
        const deadline = performance.now() + SLICE_MS;
        while (fraction() < 1 && recorder()?.catchUp(life.stats().tick, deadline) && performance.now() < deadline)
          life.step(TICKS_AT_ONCE);
        onProgress({ fraction: fraction() });
        await breathe();
      }
    });
    if (hurry === run) hurry = undefined;
    redraw();
  }

  const saveCsv = (): Promise<void> =>
    withProgress("Recording the run", async ({ signal }) => {
      const [current, tick] = [recorder(), element.life?.stats().tick ?? 0];
      while (current === recorder() && current?.catchUp(tick, performance.now() + SLICE_MS) === false) {
        await breathe();
        signal.throwIfAborted();
      }
      download(store.get("seed"), "-evolution.csv", recorder()?.csv() ?? "");
    });

  function setPaused(paused: boolean): void {
    if (paused) element.paused = true;
    else element.play();
    pause.textContent = paused ? "Play" : "Pause";
  }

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
      box("buttons", colonies, button("Fly there", visit)),
      button("Follow a tortoise", followNext),
      status,
      charts,
      box(
        "buttons",
        pause,
        step,
        button("Reset", () => element.life && element.restartLife()),
      ),
      box(
        "buttons",
        button("+1 generation", () => fastForward(1)),
        button("+10 generations", () => fastForward(10)),
      ),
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
