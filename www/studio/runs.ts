// The evolution runs. The page owns them, so that one outlasts a visit to a local map, or a change that is cancelled.
import type { Ecosystem, Planet } from "../element/index.js";
import { PICTURE_KEYS, picked } from "./keys.js";
import { Recorder } from "./recorder.js";
import type { Store } from "./store.js";

/** These options do not touch the cacti's evolution, so a run takes them in its stride. */
const ADJUSTABLE = ["cows", "grammar"];

interface Run {
  life: Ecosystem;
  /** Made when it is first needed. */
  recorder?: Recorder;
  /** The options that it was started with, and those that it has been adjusted to. */
  experiment: string;
  adjustment: string;
}

export class Runs {
  readonly #store: Store;
  /** One for each planet, by all that decides its tiles. */
  readonly #runs = new Map<string, Run>();
  #shown: Run | undefined;

  constructor(store: Store) {
    this.#store = store;
    store.element.addEventListener("life-start", () => this.#follow());
    store.watch(() => this.#follow());
  }

  /** The record of the run on show. */
  get recorder(): Recorder | undefined {
    const [{ planet }, run] = [this.#store.element, this.#shown];
    if (planet && run) run.recorder ??= new Recorder(planet, run.life);
    return run?.recorder;
  }

  restart(): void {
    if (this.#shown) this.#shown.experiment = "";
    this.#follow();
  }

  /** `whole` gives the key of the planet that a local map is of. */
  #keyOf(planet: Planet, whole: boolean): string {
    const isLeftOut = (name: string): boolean => name.startsWith("local") && (whole || planet.settings.local === null);
    const settings = Object.entries(planet.settings).filter(([name]) => !isLeftOut(name));
    return JSON.stringify([settings, picked(this.#store.current, ["map", ...PICTURE_KEYS])]);
  }

  /** Shows the run that the state asks for. */
  #follow(): void {
    const { element, keys, current, isBusy } = this.#store;
    const { planet } = element;
    // A slider that is dragged away and back must not cost the run.
    if (!planet || (isBusy && element.life === this.#shown?.life && this.#shown.experiment)) return;
    const options = (names: string[]): Record<string, string> =>
      Object.fromEntries(names.map((name) => [name, keys.get(current, name)]));
    const experiment = JSON.stringify(options(keys.life.filter((name) => !ADJUSTABLE.includes(name))));
    const adjustment = JSON.stringify(options(ADJUSTABLE));

    const key = this.#keyOf(planet, false);
    const old = this.#runs.get(key);
    const run =
      old?.experiment === experiment ? old : { life: planet.ecosystem(options(keys.life)), experiment, adjustment };
    if (run.adjustment !== adjustment) run.life.adjust(planet, options(ADJUSTABLE));
    run.adjustment = adjustment;
    element.life = run.life;
    this.#shown = run;
    if (old !== run) this.#end(key);
    this.#runs.set(key, run);

    const kept = [key, this.#keyOf(planet, true)];
    if (!isBusy) for (const other of this.#runs.keys()) if (!kept.includes(other)) this.#end(other);
  }

  #end(key: string): void {
    const run = this.#runs.get(key);
    run?.life.free();
    run?.recorder?.free();
    this.#runs.delete(key);
  }
}
