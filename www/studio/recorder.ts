// The record of a run and of its ungrazed control.
//
// It steps copies of the ecosystem, and notes each at the first tick of every tenth of its own generations. So the
// record is the same at any speed and however late it starts, and the two runs are compared generation for generation.
import type { Colony, Ecosystem, EcosystemStats, Planet } from "../element/index.js";
import type { Trend } from "./charts.js";

const SAMPLES_A_GENERATION = 10;
const TICKS_AT_ONCE = 100;
const MOST_POINTS = 240;

interface Sample {
  stats: EcosystemStats;
  colonies: Omit<Colony, "tiles">[];
}

const generationOf = (sample: number): number => sample / SAMPLES_A_GENERATION;

export class Recorder {
  readonly #runs: { name: string; life: Ecosystem; samples: Sample[] }[];

  constructor(planet: Planet, { options }: Ecosystem) {
    // Cows touch neither cacti nor tortoises.
    const run = (name: string, tortoises: number) => ({
      name,
      life: planet.ecosystem({ ...options, tortoises, cows: 0 }),
      samples: [],
    });
    this.#runs = [run("grazed", options.tortoises), run("control", 0)];
    this.catchUp(0, Number.POSITIVE_INFINITY);
  }

  /** Records toward a generation, until a time. True once it is there. */
  catchUp(generation: number, deadline: number): boolean {
    for (const { life, samples } of this.#runs) {
      while (generationOf(samples.length) <= generation) {
        if (performance.now() > deadline) return false;
        if (!life.stepUntil(generationOf(samples.length), TICKS_AT_ONCE)) continue;
        samples.push({ stats: life.stats(), colonies: life.colonies().map(({ tiles: _, ...rest }) => rest) });
      }
    }
    return true;
  }

  /** The grazed run and the control, of one colony or of all. */
  trends(colony: number | null): Trend[][] {
    return this.#runs.map(({ samples }) => {
      const stride = Math.ceil(samples.length / MOST_POINTS);
      return samples.flatMap(({ stats, colonies }, index) => {
        if (index % stride > 0 && index < samples.length - 1) return [];
        const { edibilityMean: mean, edibilitySd: sd } = colonies[colony ?? -1] ?? stats;
        return [{ generation: generationOf(index), mean, sd }];
      });
    });
  }

  csv(): string {
    const rows = this.#runs.flatMap(({ name, samples }) =>
      samples.flatMap(({ stats, colonies }, sample) =>
        [stats, ...colonies].map((group, index) => {
          const figures = [group.cacti, group.tortoises, group.edibilityMean.toFixed(4), group.edibilitySd.toFixed(4)];
          return [name, index || "all", stats.tick, generationOf(sample).toFixed(1), ...figures].join();
        }),
      ),
    );
    return `run,colony,tick,generation,cacti,tortoises,edibilityMean,edibilitySd\n${rows.join("\n")}\n`;
  }

  free(): void {
    for (const { life } of this.#runs) life.free();
  }
}
