// Making a dive's pages on this thread, which is a worker's unless none can be started.
import { PageMakerHandle } from "./generated/hexplanet.js";
import { linkPart, type Part } from "./generation.js";
import type { Recipe } from "./recipe.js";

export interface PagesRequest {
  /** Tells one planet from another. */
  planet: number;
  /** An imported map is costly to send, so this is left out until it turns out to be needed. */
  source?: { recipe: Recipe; parts: Part[] };
  look: string;
  squares: [level: number, id: number][];
}

let kept: { planet: number; maker: PageMakerHandle } | undefined;

/** The bytes of each page, or none if the request must be sent again with its source. */
export async function makePages({ planet, source, look, squares }: PagesRequest): Promise<Uint8Array[]> {
  if (kept?.planet !== planet) {
    if (!source) return [];
    forgetPages();
    for (const part of source.parts) await linkPart(part);
    kept = { planet, maker: new PageMakerHandle(source.recipe) };
  }
  const { maker } = kept;
  return squares.map(([level, id]) => maker.make(level, id, look));
}

export function forgetPages(): void {
  kept?.maker.free();
  kept = undefined;
}
