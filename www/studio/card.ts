// The card for the selected tile, plant or animal.
import type { HexPlanetEvents, Tile } from "../element/index.js";
import { climateChart } from "./charts.js";
import { box, button, facts, find, make } from "./dom.js";
import { follow } from "./lab.js";
import type { Store } from "./store.js";
import { koppenInWords, label, measure, number, percent, position, widthKm } from "./words.js";

type Chosen = HexPlanetEvents["creature-select"];

const REFRESH_MS = 400;

function tileFacts(tile: Tile): HTMLElement {
  return facts([
    ["Position", position(tile.lat, tile.lon)],
    ["Width", measure(widthKm(tile.area), "km")],
    ["Height", tile.water !== "ocean" && `${number(tile.waterLevel ?? tile.elevation)} m`],
    ["Depth", tile.water && `${number((tile.waterLevel ?? 0) - tile.elevation)} m`],
    ["River", tile.river && measure(tile.discharge, "m³/s")],
    ["Plate", tile.crust && [tile.plate, tile.crust, tile.boundary].filter((part) => part !== null).join(", ")],
    ["Climate", tile.koppen && koppenInWords(tile.koppen)],
    ["Year", `${number(tile.temperature, 1)} °C, ${number(tile.precipitation)} mm`],
  ]);
}

function creatureFacts({ kind, creature }: Chosen): HTMLElement {
  const group = String(creature.colony + 1);
  if (kind === "cactus") {
    const { edibility, bark, life, age } = creature;
    return facts([
      ["Colony", group],
      ["Edibility", number(edibility, 2)],
      ["Bark pieces", String(bark)],
      ["Life", percent(life)],
      ["Age", `${number(age)} ticks`],
    ]);
  }
  const walking = creature.target === null ? "Wandering" : "Making for a cactus";
  return facts([
    [kind === "cow" ? "Herd" : "Colony", group],
    ["Now", creature.feeding ? "Feeding" : walking],
    ["Cacti eaten", kind === "tortoise" && String(creature.eaten)],
  ]);
}

export function startCard(store: Store): void {
  const [{ element }, card] = [store, find("#card")];
  let ofCreature = false;
  let [shown, timer] = [{ id: null as number | null, planet: element.planet }, 0];

  function show(title: string, subtitle: string, ...parts: Element[]): void {
    clearInterval(timer);
    const close = Object.assign(
      button("×", () => select(null), "close"),
      { ariaLabel: "Close" },
    );
    card.replaceChildren(make("h2", {}, title, make("small", {}, subtitle), close), ...parts);
    card.hidden = false;
  }

  function select(id: number | null): void {
    shown = { id: null, planet: null };
    ofCreature = false;
    store.amend({ tile: id === null ? null : String(id) });
  }

  function showCreature(chosen: Chosen): void {
    const { kind, creature } = chosen;
    ofCreature = true;
    const [life, details] = [element.life, box("", creatureFacts(chosen))];
    show(
      label(kind),
      String(creature.id),
      details,
      ...(kind === "tortoise" ? [button("Follow it", () => follow(store, creature.id))] : []),
    );
    timer = window.setInterval(() => {
      const now = life?.[({ cactus: "cacti", tortoise: "tortoises", cow: "cows" } as const)[kind]]()[creature.id];
      // A cactus's id passes to a seedling somewhere else.
      if (kind === "cactus" && now?.lat !== creature.lat) {
        element.selectedTile = null;
        return show(
          "Cactus",
          String(creature.id),
          box("note", "It has died, and a seedling has sprouted elsewhere in its colony."),
        );
      }
      details.replaceChildren(creatureFacts({ kind, creature: now } as Chosen));
    }, REFRESH_MS);
  }

  element.addEventListener("tile-select", ({ detail }) => select(detail.id));
  element.addEventListener("life-start", () => ofCreature && select(null));
  element.addEventListener("creature-select", ({ detail }) => showCreature(detail));
  store.watch(() => {
    const { planet } = element;
    const wanted = Number(store.values.get("tile") || Number.NaN);
    const id = planet && Number.isInteger(wanted) && wanted >= 0 && wanted < planet.tileCount ? wanted : null;
    if (!planet || (id === shown.id && planet === shown.planet)) return;
    shown = { id, planet };
    element.selectedTile = id;
    clearInterval(timer);
    card.hidden = true;
    ofCreature = false;
    if (id === null) return;
    const tile = planet.tile(id);
    const land =
      planet.settings.local === null
        ? [button("Land here", () => store.change({ local: String(id), panel: "explore" }))]
        : [];
    show(label(tile.biome), `tile ${id}`, tileFacts(tile), climateChart(tile.months), ...land);
  });
}
