// The record of a run and of its ungrazed control.
//
// It steps copies of the ecosystem, in even strides. So the record is the same at any speed, and however late it starts.
import type { Colony, Ecosystem, EcosystemStats, Planet } from "../element/index.js";
import type { Trend } from "./charts.js";

const STRIDE_TICKS = 200;
const MOST_POINTS = 240;

interface Sample {
  stats: EcosystemStats;
  colonies: Omit<Colony, "tiles">[];
}

export class Recorder {
  readonly #runs: { name: string; life: Ecosystem; samples: Sample[] }[];
  #tick = 0;

  constructor(planet: Planet, { options }: Ecosystem) {
    // Cows touch neither cacti nor tortoises.
    const run = (name: string, tortoises: number) => ({
      name,
      life: planet.ecosystem({ ...options, tortoises, cows: 0 }),
      samples: [],
    });
    this.#runs = [run("grazed", options.tortoises), run("control", 0)];
    this.#sample();
  }

  /** Records toward a tick, until a time. True once it is there. */
  catchUp(tick: number, deadline: number): boolean {
    while (this.#tick + STRIDE_TICKS <= tick) {
      if (performance.now() > deadline) return false;
      for (const { life } of this.#runs) life.step(STRIDE_TICKS);
      this.#tick += STRIDE_TICKS;
      this.#sample();
    }
    return true;
  }

  /** The grazed run and the control, of one colony or of all. Both are placed by the grazed run's generation at that tick. */
  trends(colony: number | null): Trend[][] {
    const grazed = this.#runs[0]?.samples ?? [];
    const stride = Math.ceil(grazed.length / MOST_POINTS);
    return this.#runs.map(({ samples }) =>
      samples.flatMap(({ stats, colonies }, index) => {
        if (index % stride > 0 && index < samples.length - 1) return [];
        const { edibilityMean: mean, edibilitySd: sd } = colonies[colony ?? -1] ?? stats;
        return [{ generation: grazed[index]?.stats.generation ?? 0, mean, sd }];
      }),
    );
  }

  csv(): string {
    const rows = this.#runs.flatMap(({ name, samples }) =>
      samples.flatMap(({ stats, colonies }) =>
        [stats, ...colonies].map((group, index) => {
          const figures = [group.cacti, group.tortoises, group.edibilityMean.toFixed(4), group.edibilitySd.toFixed(4)];
          return [name, index || "all", stats.tick, stats.generation.toFixed(3), ...figures].join();
        }),
      ),
    );
    return `run,colony,tick,generation,cacti,tortoises,edibilityMean,edibilitySd\n${rows.join("\n")}\n`;
  }

  free(): void {
    for (const { life } of this.#runs) life.free();
  }

  #sample(): void {
    for (const { life, samples } of this.#runs)
      samples.push({ stats: life.stats(), colonies: life.colonies().map(({ tiles: _, ...rest }) => rest) });
  }
}
