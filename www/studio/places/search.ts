// The bar's field that finds places.
import type { Place } from "../../element/index.js";
import { find, isTyping, make } from "../dom.js";
import type { Store } from "../store.js";
import { count } from "../words.js";
import { type Directory, hasPlaces } from "./directory.js";
import { kindInWords, matches, nameOf } from "./words.js";

const MOST_SHOWN = 8;

const noMatch = (store: Store): string =>
  store.values.has("region")
    ? "No place on this map has such a name, kind or note."
    : "No place has such a name, kind or note. A village is found only on a hex map that shows it.";

export function startSearch(store: Store, directory: Directory): void {
  const [field, list, status] = [find<HTMLInputElement>("#search"), find("#found"), find("#search-status")];
  let [shown, active, listed] = [[] as Place[], 0, directory.all];

  function mark(index: number): void {
    active = index;
    for (const [each, option] of [...list.children].entries()) option.ariaSelected = String(each === active);
    field.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  }

  function close(): void {
    [list.hidden, field.ariaExpanded, status.textContent] = [true, "false", ""];
  }

  function choose(place: Place): void {
    field.value = "";
    directory.visit(place);
  }

  function open(): void {
    const all = matches(directory.all, field.value);
    [shown, listed] = [all.slice(0, MOST_SHOWN), directory.all];
    const option = (place: Place, index: number): HTMLElement => {
      const about = [kindInWords(place), directory.byId(place.realm)?.name].filter(Boolean).join(" in ");
      const properties = { id: `found-${index}`, role: "option", onclick: () => choose(place) };
      return make("div", properties, make("b", { dir: "auto" }, nameOf(place)), " ", make("span", {}, about));
    };
    const nothing = directory.all.length > 0 ? noMatch(store) : "The places are being found…";
    list.replaceChildren(...shown.map(option));
    [list.hidden, field.ariaExpanded] = [shown.length === 0, String(shown.length > 0)];
    status.textContent = shown.length > 0 ? count(all.length, "place") : nothing;
    status.classList.toggle("unseen", shown.length > 0);
    mark(0);
  }

  for (const name of ["focus", "input"]) field.addEventListener(name, open);
  field.addEventListener("blur", close);
  // The field keeps the focus, or the list would close before its click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  field.addEventListener("keydown", (event) => {
    const [step, place] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], shown[active]];
    if (event.isComposing) return;
    if (step && place) mark((active + step + shown.length) % shown.length);
    else if (event.key === "Enter" && place) choose(place);
    else if (event.key === "Escape") {
      field.value = "";
      store.element.focus({ preventScroll: true });
    } else return;
    event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || isTyping(event.target) || find("dialog") || !hasPlaces(store)) return;
    event.preventDefault();
    field.focus();
  });
  directory.watch(() => {
    find(".search").hidden = !hasPlaces(store);
    if (document.activeElement === field && listed !== directory.all) open();
  });
}
