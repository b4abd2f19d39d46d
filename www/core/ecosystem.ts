import { checkedWhole, checkOptions } from "./checks.js";
import { checkedText, type EcosystemHandle } from "./generated/hexplanet.js";
import type { Planet } from "./planet.js";

/** An experiment. With the planet and the number of ticks, these decide a whole run. */
export interface EcosystemOptions {
  /** 0 is an ungrazed control. */
  tortoises: number;
  cacti: number;
  cows: number;
  /** A seedling takes after one neighbour, with mutation, or the mean of its colony. */
  inheritance: "parent" | "mean";
  /** Standard deviation of a seedling's edibility around its parent's. */
  mutation: number;
  /** Share of its life span that a cactus pays for the tallest trunk. */
  barkCost: number;
  /** Each number runs the same experiment with other luck. */
  trial: number;
  /** The L-system that shapes a cactus above its trunk. */
  grammar: string;
}

export interface EcosystemStats {
  tick: number;
  /** Cacti born so far, over the starting number. */
  generation: number;
  cacti: number;
  tortoises: number;
  cows: number;
  /** 0 if there are no cacti. */
  edibilityMean: number;
  edibilitySd: number;
  /** Cacti that tortoises have killed, and that have died of age. */
  eaten: number;
  aged: number;
  /** Says so if the planet has no habitat, or too little for the numbers asked for. */
  notice: string | null;
}

interface Located {
  id: number;
  /** Degrees. */
  lat: number;
  lon: number;
}

/** One separate population. */
export interface Colony extends Located {
  habitat: "island" | "coast";
  tiles: number[];
  cacti: number;
  tortoises: number;
  edibilityMean: number;
  edibilitySd: number;
}

/** When a cactus dies, its id passes to a seedling. */
export interface Cactus extends Located {
  colony: number;
  /** The chance that a tortoise considers it. */
  edibility: number;
  /** Bark pieces in its trunk. */
  bark: number;
  /** From 1 when whole to 0 when dead. */
  life: number;
  /** Ticks. */
  age: number;
}

export interface Animal extends Located {
  /** Degrees clockwise from north. */
  heading: number;
  /** A tortoise's colony, or a cow's herd. */
  colony: number;
  feeding: boolean;
  /** The cactus that a tortoise is making for. */
  target: number | null;
  /** How many cacti it has killed. */
  eaten: number;
}

export const checkedTicks = (ticks: number): number => checkedWhole("ticks", ticks, 0, 1e9);

/** Cacti under grazing tortoises, and cows on grass. It outlives its planet, until `free` is called. */
export class Ecosystem {
  /** Every option, defaults filled in. */
  readonly options: Readonly<EcosystemOptions>;
  /** @internal */
  onStep: (() => void) | undefined;
  #handle: EcosystemHandle | null;
  /** The link of the planet that it was started on. */
  readonly #origin: string;

  /** @internal */
  constructor(handle: EcosystemHandle, planet: Planet) {
    this.#origin = planet.handle.link();
    this.#handle = handle;
    this.options = Object.freeze(JSON.parse(this.handle.options()));
  }

  /** @internal */
  get handle(): EcosystemHandle {
    if (!this.#handle) throw new Error("this ecosystem has been freed");
    return this.#handle;
  }

  /** Many ticks at once give the same as one at a time. */
  step(ticks = 1): void {
    this.handle.step(checkedTicks(ticks));
    this.onStep?.();
  }

  /** Runs to the first tick of a generation, but at most `ticks`. True once it is there. */
  stepUntil(generation: number, ticks = 1e6): boolean {
    if (!Number.isFinite(generation)) throw new Error(`generation must be a number, not ${generation}`);
    const arrived = this.handle.stepUntil(generation, checkedTicks(ticks));
    this.onStep?.();
    return arrived;
  }

  /** Changes the options that do not touch the cacti's evolution, and runs on. New herds start at the present tick. */
  adjust(planet: Planet, changes: Partial<Pick<EcosystemOptions, "cows" | "grammar">>): void {
    checkOptions("adjust", changes, ["cows", "grammar"]);
    this.checkOrigin(planet);
    const { cows = this.options.cows, grammar = this.options.grammar } = changes;
    this.handle.adjust(planet.handle, Number(checkedText("cows", String(cows))), String(grammar));
    Object.assign(this, { options: Object.freeze(JSON.parse(this.handle.options())) });
    this.onStep?.();
  }

  /** @internal */
  checkOrigin(planet: Planet): void {
    if (planet.handle.link() !== this.#origin) throw new Error("this ecosystem was started on another planet");
  }

  stats(): EcosystemStats {
    return JSON.parse(this.handle.stats());
  }

  colonies(): Colony[] {
    return JSON.parse(this.handle.colonies());
  }

  cacti(): Cactus[] {
    return JSON.parse(this.handle.cacti());
  }

  tortoises(): Animal[] {
    return JSON.parse(this.handle.tortoises());
  }

  cows(): Animal[] {
    return JSON.parse(this.handle.cows());
  }

  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
