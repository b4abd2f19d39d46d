// The evolution runs. The page owns them, so that one outlasts a visit to a local map, and Back finds it as it was left.
import type { Ecosystem, Planet } from "../element/index.js";
import { Recorder } from "./recorder.js";
import type { Store } from "./store.js";

/** These options do not touch the cacti's evolution, so a run takes them in its stride. */
const ADJUSTABLE = ["cows", "grammar"];
/** Runs that are kept beside the one on show. */
const MOST_KEPT = 3;

interface Run {
  life: Ecosystem;
  /** Made when it is first needed. */
  recorder?: Recorder;
  /** The adjustable options that it has now. */
  adjustment: string;
  /** False for the run of a draft, a region or a local map, which ends once it is off screen. */
  isWorthKeeping: boolean;
}

export class Runs {
  readonly #store: Store;
  /** By planet and experiment, with the one on show last. */
  readonly #runs = new Map<string, Run>();

  constructor(store: Store) {
    this.#store = store;
    store.element.addEventListener("life-start", () => this.#follow());
    // A slider that is being dragged starts no runs on the way.
    store.watch(() => !store.isBusy && this.#follow());
  }

  /** The record of the run on show. */
  get recorder(): Recorder | undefined {
    const [{ planet }, run] = [this.#store.element, [...this.#runs.values()].at(-1)];
    if (planet && run) run.recorder ??= new Recorder(planet, run.life);
    return run?.recorder;
  }

  restart(): void {
    this.#end([...this.#runs.keys()].at(-1) ?? "");
    this.#follow();
  }

  #options(names: string[]): Record<string, string> {
    const { keys, current } = this.#store;
    return Object.fromEntries(names.map((name) => [name, keys.get(current, name)]));
  }

  #keyOf(planet: Planet): string {
    const experiment = this.#options(this.#store.keys.life.filter((name) => !ADJUSTABLE.includes(name)));
    return JSON.stringify([planet.settings, planet.imported && planet.fingerprint, experiment]);
  }

  /** Shows the run that the state asks for. */
  #follow(): void {
    const { element, keys, isBusy } = this.#store;
    const { planet } = element;
    if (!planet || planet.draft) return;
    const [key, adjustment] = [this.#keyOf(planet), JSON.stringify(this.#options(ADJUSTABLE))];
    const run = this.#runs.get(key) ?? {
      life: planet.ecosystem(this.#options(keys.life)),
      adjustment,
      isWorthKeeping: false,
    };
    if (run.adjustment !== adjustment) run.life.adjust(planet, this.#options(ADJUSTABLE));
    run.adjustment = adjustment;
    run.isWorthKeeping ||= !isBusy && planet.settings.local === null && !planet.settings.region;
    element.life = run.life;

    this.#runs.delete(key);
    for (const [other, { isWorthKeeping }] of this.#runs) if (!isWorthKeeping) this.#end(other);
    for (const oldest of [...this.#runs.keys()].slice(0, -MOST_KEPT)) this.#end(oldest);
    this.#runs.set(key, run);
  }

  #end(key: string): void {
    const run = this.#runs.get(key);
    run?.life.free();
    run?.recorder?.free();
    this.#runs.delete(key);
  }
}
