// Trading resolution and effects for frame rate.

export interface Level {
  /** Of the screen's own resolution. */
  scale: number;
  /** Antialiasing, soft shadows and fine grain. */
  effects: boolean;
}

export const FULL: Level = { scale: 1, effects: true };
export const LOW: Level = { scale: 0.7, effects: false };
const LEVELS: Level[] = [
  FULL,
  { scale: 1, effects: false },
  LOW,
  { scale: 0.5, effects: false },
  { scale: 0.35, effects: false },
];

/** Slower than 25 frames a second. A phone that saves power by drawing 30 is not struggling. */
const SLOW_MS = 40;
const BRISK_MS = 21;
const SLOW_FRAMES = 4;
const FIRST_PATIENCE_MS = 2000;

/** Picks a level from the times between frames. */
export class Governor {
  #index = 0;
  #slowness = 0;
  #briskMs = 0;
  #patienceMs = FIRST_PATIENCE_MS;
  #onTrial = false;

  get level(): Level {
    return LEVELS[this.#index] ?? FULL;
  }

  observe(ms: number): void {
    // One long frame is a hiccup; it takes at least two to count as slowness.
    this.#slowness =
      ms > SLOW_MS ? this.#slowness + Math.min(ms / SLOW_MS, SLOW_FRAMES / 2) : Math.max(this.#slowness - 1, 0);
    this.#briskMs = ms < BRISK_MS ? this.#briskMs + ms : 0;
    if (this.#slowness >= SLOW_FRAMES && this.#index < LEVELS.length - 1) {
      // A step up that failed is tried again only after twice as long, so the picture does not flicker.
      if (this.#onTrial) this.#patienceMs *= 2;
      this.#move(1);
    } else if (this.#briskMs > this.#patienceMs && this.#index > 0) {
      this.#move(-1);
    }
  }

  #move(by: number): void {
    this.#index += by;
    this.#onTrial = by < 0;
    this.#slowness = this.#briskMs = 0;
  }
}

const QUALITIES = ["auto", "low", "high"] as const;
export type Quality = (typeof QUALITIES)[number];

export function parseQuality(text: string): Quality {
  const quality = QUALITIES.find((each) => each === text.trim().toLowerCase());
  if (!quality) throw new Error(`quality must be one of ${QUALITIES.join(", ")}, not "${text.slice(0, 40)}"`);
  return quality;
}
