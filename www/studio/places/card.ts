// What the card says of a place, and what can be done with it.
import type { Place, Planet } from "../../element/index.js";
import { box, button, facts, make } from "../dom.js";
import type { Brush } from "../editing/brush.js";
import type { Editor } from "../editing/editor.js";
import { REALM_TOOL } from "../editing/tools.js";
import { notify } from "../messages.js";
import { turnTo } from "../panel.js";
import { hexNumber } from "../sheets.js";
import type { Store } from "../store.js";
import { number, position } from "../words.js";
import { openAtlas } from "./atlas.js";
import type { Directory } from "./directory.js";
import { rename } from "./naming.js";
import { kindInWords, nameOf } from "./words.js";

export interface PlaceTools {
  store: Store;
  directory: Directory;
  editor: Editor;
  brush: Brush;
}

export const showAgain = (editor: Editor, place: Place): boolean =>
  editor.add({ tool: "name", place: place.id, name: nameOf(place) });

/** The number that a place's hexagon has on a printed sheet. */
function hexOf(planet: Planet | null, { lat, lon }: Place): string | null {
  if (!planet?.settings.region) return null;
  const { column, row } = planet.tile(planet.tileAt(lat, lon));
  return hexNumber(planet.settings.region, column ?? 0, row ?? 0);
}

function placeFacts({ store, directory }: PlaceTools, place: Place): HTMLElement {
  const { kind, population, area, length, height, language } = place;
  const linkTo = (id: string | null | undefined): HTMLElement | null => {
    const other = directory.byId(id);
    return other ? button(other.name, () => directory.visit(other), "link") : null;
  };
  const towns = directory.all.filter((town) => town.realm === place.id && !town.hidden);
  return facts([
    [
      directory.byId(place.realm)?.capital === place.id ? "Capital of" : "Realm",
      place.realm === null ? "None" : linkTo(place.realm),
    ],
    ["Capital", linkTo(place.capital)],
    ["Towns", towns.length > 0 && String(towns.length)],
    [kind === "realm" ? "Townspeople" : "Population", Boolean(population) && number(population ?? 0)],
    ["Harbour", Boolean(place.port) && "Yes"],
    ["Area", area !== undefined && `${number(area)} km²`],
    ["Length", length !== undefined && `${number(length)} km`],
    [kind === "lake" ? "Surface" : "Height", height !== undefined && `${number(height)} m`],
    ["Language", language ?? null],
    ["Hex", area === undefined && !place.line && hexOf(store.element.planet, place)],
    ["Position", position(place.lat, place.lon, 2)],
  ]);
}

function actions({ store, directory, editor, brush }: PlaceTools, place: Place): HTMLElement[] {
  const hide = (): void => {
    if (!editor.add({ tool: "name", place: place.id, name: "" })) return;
    store.amend({ place: null });
    notify(`${nameOf(place)} is hidden. The Places panel lists it.`, {
      text: "Show it again",
      act: () => showAgain(editor, place),
    });
  };
  const paint = (realm: string) => (): void => {
    brush.realm = realm;
    store.amend(turnTo("places"));
    brush.take(REALM_TOOL);
    notify(`Paint the land that ${nameOf(place)} is to rule.`);
  };
  const isSeat = directory.byId(place.realm)?.capital === place.id;
  if (place.hidden) return [button("Show it again", () => showAgain(editor, place))];
  return [
    button("Edit…", () => rename(editor, place)),
    button(place.kind === "pin" ? "Remove" : "Hide", hide),
    button("Map…", () => openAtlas(store, directory, place)),
    ...(place.kind === "realm" ? [button("Paint its border", paint(place.id))] : []),
    ...(place.id.startsWith("town-") && !isSeat
      ? [button("Give it a realm", paint(place.id.replace("town", "realm")))]
      : []),
  ];
}

/** A title, a subtitle, and the rest. */
export function placeCard(tools: PlaceTools, place: Place): [string, string, ...HTMLElement[]] {
  return [
    nameOf(place),
    nameOf(place) === kindInWords(place) ? "" : kindInWords(place).toLowerCase(),
    ...(place.note ? [make("p", { className: "own-note", dir: "auto" }, place.note)] : []),
    box("buttons place-actions", ...actions(tools, place)),
    placeFacts(tools, place),
  ];
}
