// What a click selects: a tile, and then any label or creature that is there.
import type { HexPlanetEvents } from "./events.js";
import type { HexPlanet } from "./hex-planet.js";
import type { Point } from "./motion.js";
import type { Stage } from "./stage.js";

const LISTS = { cactus: "cacti", tortoise: "tortoises", cow: "cows" } as const;

type Fire = <Name extends keyof HexPlanetEvents>(name: Name, detail: HexPlanetEvents[Name]) => void;

/** @internal No point selects nothing. */
export function select(element: HexPlanet, stage: Stage, at: Point | null, fire: Fire): void {
  if (!element.planet) return;
  const id = (at && stage.view.pick(at.x, at.y)) ?? null;
  element.selectedTile = id;
  fire("tile-select", { id, tile: id === null ? null : element.planet.tile(id) });
  const place = at && stage.placeAt(at);
  if (place) return void fire("place-select", { place });
  const chosen: [keyof typeof LISTS, number] | null = at && JSON.parse(stage.view.chooseCreature(at.x, at.y));
  if (!chosen || !element.life) return;
  const [kind, index] = chosen;
  fire("creature-select", { kind, creature: element.life[LISTS[kind]]()[index] } as HexPlanetEvents["creature-select"]);
}
