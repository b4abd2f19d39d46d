// A control for any row of the tables.
import type { SettingInfo } from "../element/index.js";
import { box, find, make } from "./dom.js";
import type { Store } from "./store.js";
import { label, MONTHS, number, percent } from "./words.js";

/** Sliders whose useful values crowd at the low end move by this power of their position. */
const CURVES: Record<string, number> = {
  detail: 3,
  radius: 4,
  "day-speed": 3,
  plates: 1.5,
  continents: 1.5,
  speed: 3,
  stone: 3,
  snow: 3,
  patches: 2,
  eps: 2,
  "patch-size": 3,
  tortoises: 3,
  cacti: 3,
  cows: 3,
  trial: 5,
  mutation: 2,
  cells: 3,
  across: 2,
};
const POSITIONS = 1000;
const READOUTS: Record<string, (value: number) => string> = {
  detail: (detail) => `${detail} · ${number(10 * detail ** 2 + 2)} tiles`,
  month: (month) => MONTHS[month - 1] ?? "Whole year",
  hour: (hour) => `${Math.floor(hour)}:${String(Math.round((hour % 1) * 60)).padStart(2, "0")}`,
  ...Object.fromEntries(
    ["land", "props", "stone", "snow", "merge", "local-merge", "bark-cost"].map((name) => [name, percent]),
  ),
};

/** `settled` is false while a slider is still being dragged. */
export type Change = (text: string, settled: boolean) => void;

interface Control {
  input: HTMLElement;
  readout?: HTMLElement;
  show(text: string): void;
}

function slider(row: SettingInfo, min: number, max: number, change: Change): Control {
  const power = CURVES[row.name] ?? 1;
  const grain = row.accepts.type === "whole" || max > 50 ? 1 : max > 20 ? 0.5 : max <= 1 && power > 1 ? 0.001 : 0.01;
  const snapped = (value: number): string =>
    String(Number(Math.min(Math.max(Math.round(value / grain) * grain, min), max).toFixed(3)));
  const input = make("input", { type: "range", min: "0", max: String(POSITIONS) });
  const readout = make("span", { className: "readout", ariaHidden: "true" });
  let current = min;
  const show = (text: string): void => {
    current = Number(text);
    input.valueAsNumber = POSITIONS * ((current - min) / (max - min)) ** (1 / power) || 0;
    input.style.setProperty("--filled", `${(100 * input.valueAsNumber) / POSITIONS}%`);
    readout.textContent =
      READOUTS[row.name]?.(current) ?? `${number(current, 3)}${/^[°×]$/.test(row.unit) ? "" : " "}${row.unit}`;
    input.ariaValueText = readout.textContent;
  };
  let dragged = false;
  const letGo = (): void => {
    if (dragged) change(String(current), true);
    dragged = false;
  };
  input.addEventListener("input", () => {
    dragged = true;
    change(snapped(min + (max - min) * (input.valueAsNumber / POSITIONS) ** power), false);
  });
  // A drag that ends where it began fires no change.
  for (const name of ["change", "pointerup", "blur"]) input.addEventListener(name, letGo);
  // An arrow key moves by one of the setting's own steps, which may be many positions or a fraction of one.
  input.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    change(snapped(current + way * Math.max(grain, max > 1000 ? current / 20 : 0)), true);
  });
  return { input, readout, show };
}

function field(input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement, change: Change): Control {
  input.addEventListener("change", () => change(input.value, true));
  let shown: string | undefined;
  // What is being typed is left alone until the value itself changes.
  const show = (text: string): void => {
    if (text !== shown) input.value = text;
    shown = text;
  };
  return { input, show };
}

function choose(row: SettingInfo, change: Change): Control {
  const { accepts } = row;
  if ("min" in accepts) return slider(row, accepts.min, accepts.max, change);
  if (accepts.type === "color") return field(make("input", { type: "color" }), change);
  if (row.name === "grammar") return field(make("textarea", { rows: 7, spellcheck: false }), change);
  if (accepts.type !== "choice") return field(make("input", { type: "text", spellcheck: false }), change);
  if (!accepts.choices.includes("off")) {
    return field(
      make("select", {}, ...accepts.choices.map((value) => make("option", { value }, label(value)))),
      change,
    );
  }
  const input = make("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => change(input.checked ? "on" : "off", true));
  return { input, show: (text) => void Object.assign(input, { checked: text !== "off" }) };
}

/** A labelled control with its line of help, and a way to make it show a value. */
export function control(row: SettingInfo, change: Change): [HTMLElement, (text: string) => void] {
  const { input, readout, show } = choose(row, change);
  Object.assign(input, { name: row.name, ariaLabel: label(row.name), ariaDescription: row.help });
  const element = make("label", { className: "control" }, make("span", {}, label(row.name)), readout ?? "", input);
  for (const name of ["pointerenter", "focusin"])
    element.addEventListener(name, () =>
      element.closest("#panel")
        ? Object.assign(find("#help"), { textContent: row.help })
        : Object.assign(element, { title: row.help }),
    );
  show(String(row.default));
  return [element, show];
}

/** A control that keeps its own value, and is no part of the address. */
export function looseControl(
  row: SettingInfo,
  changed: () => void = () => {},
): { element: HTMLElement; value: string; set(text: string): void } {
  const [element, show] = control(row, (text, settled) => {
    loose.set(text);
    if (settled) changed();
  });
  const loose = {
    element,
    value: String(row.default),
    set(text: string): void {
      loose.value = text;
      show(text);
    },
  };
  return loose;
}

/** Controls for some of the page's values. */
export function controlsFor(store: Store, ...names: string[]): HTMLElement[] {
  return names.map((name) => {
    const [element, show] = control(store.row(name), (text, settled) => store.change({ [name]: text }, settled));
    store.watch(() => show(store.get(name)));
    return element;
  });
}

/** Parts of the page that are hidden while they do not apply. */
export function shownWhen(store: Store, applies: () => boolean, ...children: HTMLElement[]): HTMLElement {
  const element = box("contents", ...children);
  store.watch(() => Object.assign(element, { hidden: !applies() }));
  return element;
}

export function layerRow(store: Store, into: HTMLElement): void {
  const { accepts } = store.row("layer");
  const buttons = ("choices" in accepts ? accepts.choices : []).map((value) =>
    make("input", { type: "radio", name: "layer", value }),
  );
  into.append(...buttons.map((button) => make("label", {}, button, label(button.value))));
  into.addEventListener("change", (event) => store.change({ layer: (event.target as HTMLInputElement).value }));
  store.watch(() => {
    for (const button of buttons) {
      button.checked = button.value === store.get("layer");
      if (button.value === "plates" && button.parentElement)
        button.parentElement.hidden = !button.checked && !hasPlates(store);
    }
  });
}

export const hasPlates = (store: Store): boolean => store.get("terrain") === "plates" && !store.element.heightmap;
