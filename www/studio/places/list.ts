// Every named place as a list of buttons, for the keyboard and for screen readers.
import type { Place } from "../../element/index.js";
import { box, button, make, note } from "../dom.js";
import { count } from "../words.js";
import { type PlaceTools, showAgain } from "./card.js";
import { kindInWords, mainFigure, nameOf } from "./words.js";

const AT_ONCE = 30;
const ofKinds =
  (...kinds: Place["kind"][]) =>
  (place: Place): boolean =>
    kinds.includes(place.kind);
const HIDDEN = "Hidden";
const GROUPS: Record<string, (place: Place) => boolean> = {
  "All places": () => true,
  "Your own": (place) => Boolean(place.own || place.note),
  "Continents and islands": ofKinds("continent", "island"),
  "Oceans and seas": ofKinds("ocean", "sea"),
  Realms: ofKinds("realm"),
  "Cities and towns": ofKinds("city", "town", "village"),
  "Rivers and lakes": ofKinds("river", "lake"),
  "Ranges and peaks": ofKinds("range", "peak"),
  "Deserts and forests": ofKinds("desert", "forest"),
  [HIDDEN]: () => true,
};

export function placeList({ directory, editor }: PlaceTools): HTMLElement {
  const group = make(
    "select",
    { ariaLabel: "Which places to list" },
    ...Object.keys(GROUPS).map((name) => new Option(name)),
  );
  const [list, tally] = [
    make("ul", { className: "places", ariaLabel: "Places" }),
    Object.assign(note(), { role: "status" }),
  ];
  const more = button("Show more", () => {
    const first = most;
    most += 3 * AT_ONCE;
    draw();
    list.children[first]?.querySelector("button")?.focus();
  });
  let [most, listed] = [AT_ONCE, null as Place[] | null];

  function row(place: Place): HTMLElement {
    const about = place.hidden ? "Show it again" : [kindInWords(place), mainFigure(place)].filter(Boolean).join(", ");
    const choose = button("", () => (!place.hidden || showAgain(editor, place)) && directory.visit(place), "");
    choose.append(make("b", { dir: "auto" }, nameOf(place)), " ", make("span", {}, about));
    return make("li", {}, Object.assign(choose, { value: place.id }));
  }

  function draw(): void {
    const isListed = (place: Place): boolean =>
      Boolean(place.hidden) === (group.value === HIDDEN) && Boolean(place.name || place.kind === "pin" || place.hidden);
    const places = directory.all.filter(isListed).filter(GROUPS[group.value] ?? Boolean);
    const focused = list.querySelector<HTMLButtonElement>(":focus")?.value;
    listed = directory.all;
    list.replaceChildren(...places.slice(0, most).map(row));
    if (focused) (list.querySelector<HTMLElement>(`[value="${focused}"]`) ?? group).focus();
    more.hidden = places.length <= most;
    tally.textContent =
      listed.length > 0
        ? `${count(places.length, "place")}${places.length > 1 ? ", by importance" : ""}.`
        : "The places are being found…";
  }

  group.addEventListener("change", () => {
    most = AT_ONCE;
    draw();
  });
  directory.watch(() => listed !== directory.all && draw());
  return box("group starts", group, tally, list, more);
}
