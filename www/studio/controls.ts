// The panel and the row of layers, built from the tables.
import type { SettingInfo } from "../element/index.js";
import type { Values } from "./address.js";
import { label, make, number } from "./dom.js";

const GROUPS: [title: string, names: string[]][] = [
  ["", ["detail", "plates", "land", "continents"]],
  ["Relief", ["mountains", "erosion", "radius"]],
  ["Climate", ["warmth", "wetness", "tilt", "spin"]],
  ["Time", ["month", "hour", "day-speed"]],
  ["View", ["projection", "surface", "relief", "props", "lighting", "shadows", "clouds", "graticule"]],
];
const MONTHS = "Whole year,January,February,March,April,May,June,July,August,September,October,November,December".split(
  ",",
);
/** Sliders whose useful values crowd at the low end move by this power of their position. */
const CURVES: Record<string, number> = { detail: 3, radius: 4, "day-speed": 3, plates: 1.5, continents: 1.5 };
const POSITIONS = 1000;

const READOUTS: Record<string, (value: number) => string> = {
  detail: (detail) => `${detail} · ${number(10 * detail ** 2 + 2)} tiles`,
  land: (share) => `${number(share * 100)} %`,
  props: (share) => `${number(share * 100)} %`,
  month: (month) => MONTHS[month] ?? "",
  hour: (hour) => `${Math.floor(hour)}:${String(Math.round((hour % 1) * 60)).padStart(2, "0")}`,
};

/** `settled` is false while a slider is still being dragged. */
export type Change = (name: string, text: string, settled: boolean) => void;

interface Control {
  element: HTMLElement;
  show(text: string): void;
}

function slider(row: SettingInfo, min: number, max: number, change: Change): Control {
  const whole = row.accepts.type === "whole";
  const power = CURVES[row.name] ?? 1;
  const grain = whole || max > 50 ? 1 : max > 20 ? 0.5 : 0.01;
  const snapped = (value: number): number =>
    Number(Math.min(Math.max(Math.round(value / grain) * grain, min), max).toFixed(2));
  const input = make("input", {
    type: "range",
    min: "0",
    max: String(POSITIONS),
    name: row.name,
    ariaLabel: label(row.name),
  });
  const readout = make("span", { className: "readout" });
  let current = min;

  const show = (text: string): void => {
    current = Number(text);
    input.valueAsNumber = POSITIONS * ((current - min) / (max - min)) ** (1 / power);
    input.style.setProperty("--filled", `${(100 * input.valueAsNumber) / POSITIONS}%`);
    readout.textContent =
      READOUTS[row.name]?.(current) ?? `${number(current, 2)}${/^[°×]$/.test(row.unit) ? "" : " "}${row.unit}`;
    input.ariaValueText = readout.textContent;
  };
  const dragged = (): string => String(snapped(min + (max - min) * (input.valueAsNumber / POSITIONS) ** power));
  input.addEventListener("input", () => change(row.name, dragged(), false));
  input.addEventListener("change", () => change(row.name, String(current), true));
  // An arrow key moves by one of the setting's own steps, which may be many positions or a fraction of one.
  input.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    change(row.name, String(snapped(current + way * Math.max(grain, max > 1000 ? current / 20 : 0))), true);
  });
  return { element: make("label", { className: "slider" }, make("span", {}, label(row.name)), readout, input), show };
}

function chooser(row: SettingInfo, choices: string[], change: Change): Control {
  const line = (input: HTMLElement): HTMLElement =>
    make("label", { className: "choice" }, make("span", {}, label(row.name)), input);
  if (choices.includes("off")) {
    const box = make("input", { type: "checkbox", role: "switch", name: row.name });
    box.addEventListener("change", () => change(row.name, box.checked ? "on" : "off", true));
    return { element: line(box), show: (text) => void Object.assign(box, { checked: text !== "off" }) };
  }
  const select = make("select", { name: row.name }, ...choices.map((value) => make("option", { value }, label(value))));
  select.addEventListener("change", () => change(row.name, select.value, true));
  return { element: line(select), show: (text) => void Object.assign(select, { value: text }) };
}

function layerRow(choices: string[], into: HTMLElement, change: Change): Control {
  const buttons = choices.map((value) => make("input", { type: "radio", name: "layer", value }));
  into.append(...buttons.map((button) => make("label", {}, button, label(button.value))));
  into.addEventListener("change", (event) => change("layer", (event.target as HTMLInputElement).value, true));
  const show = (text: string): void => {
    for (const button of buttons) button.checked = button.value === text;
  };
  return { element: into, show };
}

/** Fills the panel and the row of layers. Returns a function that makes them show some values. */
export function buildControls(
  rows: SettingInfo[],
  panel: HTMLElement,
  layers: HTMLElement,
  change: Change,
): (values: Values) => void {
  const controls = new Map<SettingInfo, Control>();
  const build = (name: string): HTMLElement => {
    const row = rows.find((each) => each.name === name) as SettingInfo;
    const { accepts } = row;
    const choices = "choices" in accepts ? accepts.choices : [];
    const control =
      "min" in accepts
        ? slider(row, accepts.min, accepts.max, change)
        : name === "layer"
          ? layerRow(choices, layers, change)
          : chooser(row, choices, change);
    controls.set(row, control);
    if (name !== "layer") control.element.title = row.help;
    return control.element;
  };
  build("layer");
  for (const [title, names] of GROUPS) {
    const group = make("div", { className: "group" }, ...names.map(build));
    panel.append(title ? make("details", {}, make("summary", {}, title), group) : group);
  }
  return (values) => {
    for (const [row, control] of controls) control.show(values.get(row.name) ?? String(row.default));
  };
}
