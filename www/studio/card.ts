// The card for the selected tile, place, plant or animal.
import type { HexPlanetEvents, Place, Planet, Tile } from "../element/index.js";
import { climateChart } from "./charts.js";
import { box, button, closeButton, facts, find, keepFocusOnPage, make, setHidden } from "./dom.js";
import { dive } from "./flight.js";
import type { Framing } from "./framing.js";
import { follow } from "./lab.js";
import { turnTo } from "./panel.js";
import { type PlaceTools, placeCard } from "./places/card.js";
import { spotName } from "./places/words.js";
import { hasRegions } from "./regions.js";
import { hexNumber } from "./sheets.js";
import {
  compass,
  count,
  koppenInWords,
  label,
  length,
  MONTHS,
  measure,
  number,
  percent,
  position,
  widthKm,
} from "./words.js";

type Chosen = HexPlanetEvents["creature-select"];

const REFRESH_MS = 400;
/** The terrain layer shows these landforms in place of the biome. */
const NAMES_A_TILE = ["marsh", "delta", "salt-pan", "volcano"];

const weather = (celsius = 0, mm = 0): string => `${number(celsius, 1)} °C, ${number(mm)} mm`;

/** `month` is from 1 to 12, or 0 for the whole year. */
function tileFacts(planet: Planet, tile: Tile, month: number): HTMLElement {
  const [wind, current] = [planet.wind(tile.id, month), planet.current(tile.id)];
  const [windSpeed, currentSpeed] = [Math.hypot(wind.east, wind.north), Math.hypot(current.east, current.north)];
  const { temperature, precipitation } = tile.months;
  return facts([
    ["Position", position(tile.lat, tile.lon, planet.settings.region ? 2 : 1)],
    ["Width", length(widthKm(tile.area), Boolean(planet.settings.region))],
    ["Height", tile.water !== "ocean" && `${number(tile.waterLevel ?? tile.elevation)} m`],
    ["Depth", tile.water && `${number((tile.waterLevel ?? 0) - tile.elevation)} m`],
    ["Landform", tile.landform && label(tile.landform)],
    ["Vegetation", tile.vegetation && label(tile.vegetation)],
    ["River", tile.river && measure(tile.discharge, "m³/s")],
    ["Plate", tile.crust && [tile.plate, tile.crust, tile.boundary].filter((part) => part !== null).join(", ")],
    ["Sea floor", tile.crustAge !== null && measure(tile.crustAge, "million years old")],
    ["Climate", tile.koppen && koppenInWords(tile.koppen)],
    ["Year", weather(tile.temperature, tile.precipitation)],
    [MONTHS[month - 1] ?? "", month > 0 && weather(temperature[month - 1], precipitation[month - 1])],
    ["Wind", `${number(windSpeed, 1)} m/s from the ${compass(-wind.east, -wind.north)}`],
    [
      "Current",
      tile.water === "ocean" && `${number(100 * currentSpeed)} cm/s to the ${compass(current.east, current.north)}`,
    ],
  ]);
}

function creatureFacts({ kind, creature }: Chosen, colonyName: string | undefined): HTMLElement {
  const group = colonyName ?? String(creature.colony + 1);
  if (kind === "cactus") {
    const { edibility, bark, life, age } = creature;
    return facts([
      ["Colony", group],
      ["Edibility", number(edibility, 2)],
      ["Bark pieces", String(bark)],
      ["Life", percent(life)],
      ["Age", count(age, "tick")],
    ]);
  }
  const walking = creature.target === null ? "Wandering" : "Making for a cactus";
  return facts([
    [kind === "cow" ? "Herd" : "Colony", group],
    ["Now", creature.feeding ? "Feeding" : walking],
    ["Cacti eaten", kind === "tortoise" && String(creature.eaten)],
  ]);
}

export function startCard(tools: PlaceTools, framing: Framing): void {
  const { store, directory } = tools;
  /** What the card says of a place, while it is of one. */
  let ofPlace = "";
  const [{ element }, card] = [store, find("#card")];
  let isOfCreature = false;
  let [shown, timer] = [{ id: null as number | null, planet: element.planet, month: 0 }, 0];

  /** Folded down to its title, the card leaves a short panel its room. */
  function setFolded(isFolded: boolean): void {
    card.classList.toggle("folded", isFolded);
    fold.ariaExpanded = String(!isFolded);
  }

  const fold = Object.assign(
    button("", () => setFolded(!card.classList.contains("folded")), "close fold"),
    { ariaLabel: "Details" },
  );
  setFolded(false);

  function show(title: string, subtitle: string, ...parts: Element[]): void {
    clearInterval(timer);
    const close = closeButton("Close", () => select(null));
    keepFocusOnPage(card, card);
    card.replaceChildren(make("h2", {}, title, make("small", {}, subtitle), fold, close), ...parts);
    card.hidden = false;
    card.parentElement?.scrollTo(0, 0);
  }

  function select(id: number | null): void {
    shown.planet = null;
    if (store.values.has("place")) store.amend({ place: null });
    store.select(id);
  }

  function showCreature(chosen: Chosen): void {
    const { kind, creature } = chosen;
    isOfCreature = true;
    const { life } = element;
    const colony = kind === "cow" ? undefined : life?.colonies()[creature.colony];
    const colonyName = colony && spotName(directory.all, colony);
    const details = box("", creatureFacts(chosen, colonyName));
    const died = box("note", "It has died, and a seedling has sprouted elsewhere in its colony.");
    const options = life?.options;
    const isFollowed = (): boolean => element.followedTortoise === creature.id;
    const following = button("", async () => {
      if (isFollowed()) element.followedTortoise = null;
      else await follow(store, creature.id);
      labelFollowing();
    });
    const labelFollowing = (): void => {
      following.textContent = isFollowed() ? "Stop following" : "Follow it";
    };
    labelFollowing();
    show(label(kind), String(creature.id), details, ...(kind === "tortoise" ? [following] : []));
    timer = window.setInterval(() => {
      // A run that has been started again, or given other cows, has other creatures.
      if (life !== element.life || life?.options !== options) return select(null);
      const now = life?.[({ cactus: "cacti", tortoise: "tortoises", cow: "cows" } as const)[kind]]()[creature.id];
      // A cactus's id passes to a seedling somewhere else.
      if (kind === "cactus" && now?.lat !== creature.lat) {
        if (details.firstElementChild !== died) element.selectedTile = null;
        return details.replaceChildren(died);
      }
      details.replaceChildren(creatureFacts({ kind, creature: now } as Chosen, colonyName));
      labelFollowing();
    }, REFRESH_MS);
  }

  /** It is left alone while it says the same, so that the focus stays in it. */
  function showPlace(place: Place): void {
    const says = JSON.stringify([place, directory.byId(place.realm), directory.byId(place.capital)]);
    if (says === ofPlace) return;
    [ofPlace, element.selectedTile] = [says, null];
    show(...placeCard(tools, place));
  }

  card.addEventListener("keydown", ({ key }) => key === "Escape" && select(null));
  element.addEventListener("tile-select", ({ detail }) => select(detail.id));
  element.addEventListener("creature-select", ({ detail }) => showCreature(detail));
  directory.watch(() => {
    const { planet } = element;
    // The card waits, dimmed, for the whole planet. If it went, the timeline above it would jump from under the finger.
    for (const part of card.children) (part as HTMLElement).inert = Boolean(planet?.draft);
    if (planet?.draft) {
      clearInterval(timer);
      return;
    }
    const place = directory.selected;
    if (place) return showPlace(place);
    if (ofPlace) [ofPlace, shown.planet] = ["", null];
    const [wanted, month] = [Number(store.current.get("tile")), Number(store.get("month"))];
    const id = planet && wanted < planet.tileCount ? wanted : null;
    const isSame = id === shown.id && planet === shown.planet && (month === shown.month || isOfCreature);
    if (!planet || isSame) return;
    shown = { id, planet, month };
    // Setting it draws a frame, and takes the ring off a creature.
    if (element.selectedTile !== id || isOfCreature) element.selectedTile = id;
    clearInterval(timer);
    isOfCreature = false;
    if (id === null) return setHidden(card, true);
    const tile = planet.tile(id);
    const { region, local } = planet.settings;
    const land = (): unknown => store.change({ local: String(id), ...turnTo("explore") });
    const visit = (text: string, act: () => unknown): HTMLElement =>
      Object.assign(button(text, act), { ariaLabel: `${text} here` });
    const visits = [
      visit("Dive", () => dive(store)),
      visit("Hex map", () => framing.start()),
      Object.assign(visit("Land", land), { title: "A battle map of this tile" }),
    ];
    const pin = visit("Drop a pin", () => {
      // The dialog gives the focus back to where it was, and by then this button has gone.
      element.focus({ preventScroll: true });
      tools.brush.found("pin", [tile.lat, tile.lon]);
    });
    const isWhole = !region && local === null;
    show(
      label(tile.landform && NAMES_A_TILE.includes(tile.landform) ? tile.landform : tile.biome),
      region ? `hex ${hexNumber(region, tile.column ?? 0, tile.row ?? 0)}` : `tile ${id}`,
      ...(isWhole && hasRegions(store) ? [box("buttons visits", ...visits)] : []),
      ...(region ? [box("buttons visits", pin)] : []),
      tileFacts(planet, tile, month),
      ...(isWhole && !hasRegions(store) ? [button("Land here", land)] : []),
      climateChart(tile.months),
    );
  });
}
