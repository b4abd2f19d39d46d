// A control for any row of the tables.
import type { SettingInfo } from "../element/index.js";
import { box, button, find, make, setHidden } from "./dom.js";
import { slider } from "./slider.js";
import type { Store } from "./store.js";
import { label } from "./words.js";

/** Null asks for the default. `settled` is false while a slider is still being dragged. False means refused. */
export type Change = (text: string | null, settled: boolean) => unknown;

/** The parts with which a value is set. */
export interface Input {
  /** The one that carries the control's name. */
  main: HTMLElement;
  /** Those on the label's line, and those under it. */
  beside: HTMLElement[];
  below: HTMLElement[];
  show(text: string): void;
}

/** `isDefault` says whether there is nothing to reset. */
export type Show = (text: string, isDefault: boolean) => void;

/** Ties a field to a value. What is being typed is left alone, and a text that is refused gives way to the value. */
export function bindField(field: HTMLInputElement | HTMLSelectElement, change: Change): (text: string) => void {
  let shown: string | undefined;
  field.addEventListener("change", () => {
    change(field.value, true);
    field.value = shown ?? "";
  });
  return (text) => {
    if (text !== shown) field.value = text;
    shown = text;
  };
}

function field(input: HTMLInputElement | HTMLSelectElement, change: Change): Input {
  return { main: input, beside: [input], below: [], show: bindField(input, change) };
}

/** A long text. A draft that is refused stays, marked as such, so that it can be mended. */
function editor(start: string, change: Change): Input {
  const area = make("textarea", { rows: 7, spellcheck: false, autocapitalize: "off" });
  const state = make("p", { className: "note" });
  let shown = start;
  const mark = (): void => {
    const isApplied = area.value.trim() === shown;
    state.textContent = isApplied ? "" : "Not applied: the cacti keep their shape.";
    if (isApplied) area.ariaInvalid = null;
  };
  const apply = (): void => {
    area.ariaInvalid = change(area.value, true) === false ? "true" : null;
    mark();
  };
  const restore = (): void => {
    area.value = start;
    apply();
  };
  area.value = start;
  area.addEventListener("change", apply);
  const show = (text: string): void => {
    if (text === shown) return;
    shown = area.value = text;
    mark();
  };
  const buttons = box("buttons", button("Apply", apply), button("Back to the default", restore));
  return { main: area, beside: [], below: [area, buttons, state], show };
}

function inputFor(row: SettingInfo, change: Change): Input {
  const { accepts } = row;
  if ("min" in accepts) return slider(row, accepts.min, accepts.max, change);
  if (accepts.type === "color") return field(make("input", { type: "color" }), change);
  if (row.name === "grammar") return editor(String(row.default), change);
  if (accepts.type !== "choice") return field(make("input", { type: "text", spellcheck: false }), change);
  if (!accepts.choices.includes("off")) {
    const options = accepts.choices.map((value) => make("option", { value }, label(value)));
    return field(make("select", {}, ...options), change);
  }
  const input = make("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => change(input.checked ? "on" : "off", true));
  return {
    main: input,
    beside: [input],
    below: [],
    show: (text) => void Object.assign(input, { checked: text !== "off" }),
  };
}

/** It keeps ids apart: a dialog may have a control of the same name as one in the panel. */
let controlsMade = 0;

/** A labelled control with its line of help, and a way to make it show a value. */
export function control(row: SettingInfo, change: Change): [HTMLElement, Show] {
  const { main, beside, below, show } = inputFor(row, change);
  const name = label(row.name);
  Object.assign(main, { id: `control-${row.name}-${controlsMade++}`, name: row.name, ariaDescription: row.help });
  const resetAndStay = (): void => {
    main.focus();
    change(null, true);
  };
  const reset = Object.assign(button("↺", resetAndStay, "reset"), {
    ariaLabel: `Reset ${name}`,
    title: "Back to the default",
  });
  const canReset = row.accepts.type !== "choice" && row.name !== "grammar";
  const title = make("label", { htmlFor: main.id }, name);
  const element = box("control", title, ...(canReset ? [reset] : []), box("value", ...beside), ...below);
  for (const event of ["pointerenter", "focusin"])
    element.addEventListener(event, () =>
      element.closest("#panel")
        ? Object.assign(find("#help"), { textContent: row.help })
        : Object.assign(element, { title: row.help }),
    );
  const showAll: Show = (text, isDefault) => {
    reset.hidden = isDefault;
    show(text);
  };
  showAll(String(row.default), true);
  return [element, showAll];
}

/** A control that keeps its own value, and is no part of the address. */
export function looseControl(
  row: SettingInfo,
  changed: () => void = () => {},
): { element: HTMLElement; value: string; set(text: string): void } {
  const start = String(row.default);
  const [element, show] = control(row, (text, settled) => {
    loose.set(text ?? start);
    if (settled) changed();
  });
  const loose = {
    element,
    value: start,
    set(text: string): void {
      loose.value = text;
      show(text, text === start);
    },
  };
  return loose;
}

/** A control for one of the page's values, which shows nothing until it is told to. */
export function controlFor(store: Store, name: string): [HTMLElement, Show] {
  return control(store.keys.row(name), (text, settled) => store.change({ [name]: text }, settled));
}

/** Controls that follow some of the page's values. */
export function controlsFor(store: Store, ...names: string[]): HTMLElement[] {
  return names.map((name) => {
    const [element, show] = controlFor(store, name);
    store.watch(() => show(store.get(name), !store.values.has(name)));
    return element;
  });
}

/** Parts of the page that are hidden while they do not apply. */
export function shownWhen(store: Store, applies: () => boolean, ...children: HTMLElement[]): HTMLElement {
  const element = box("contents", ...children);
  store.watch(() => setHidden(element, !applies()));
  return element;
}

export const hasPlates = (store: Store): boolean => store.get("terrain") === "plates" && !store.values.has("map");
export const hasHistory = (store: Store): boolean => hasPlates(store) && store.keys.hasSetting(store.values, "time");
