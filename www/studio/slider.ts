// A number's slider, with a field in which it can be typed.
import type { SettingInfo } from "../element/index.js";
import type { Change, Input } from "./controls.js";
import { make } from "./dom.js";
import { warn } from "./messages.js";
import { notationOf, tidy, typedNumber } from "./notation.js";
import { label } from "./words.js";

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
  "brush-size": 2.5,
  columns: 4,
  rows: 4,
  "hex-pixels": 2,
};
/** Sliders that cover less than can be typed. */
const SPANS: Record<string, [number, number]> = { lowest: [-12_000, 0], highest: [0, 12_000] };
const POSITIONS = 1000;
/** A drag that comes within this share of the track from the default lands on it. */
const DETENT = 0.008;
/** A finger must move this many pixels sideways before it is dragging, and not scrolling. */
const TOUCH_SLOP = 8;
const THUMB_PIXELS = 14;

/** The way between a value and a share of the track. */
class Track {
  readonly #min: number;
  readonly #max: number;
  readonly #power: number;
  readonly #grain: number;
  readonly #start: number;

  constructor(row: SettingInfo, limits: [number, number]) {
    [this.#min, this.#max] = SPANS[row.name] ?? limits;
    this.#power = CURVES[row.name] ?? 1;
    this.#start = Number(row.default);
    const span = this.#max - this.#min;
    const fine = span <= 1 && this.#power > 1 ? 0.001 : 0.01;
    this.#grain = row.accepts.type === "whole" || span > 60 ? 1 : span > 20 ? 0.5 : fine;
  }

  shareOf(value: number): number {
    return ((this.#within(value) - this.#min) / (this.#max - this.#min)) ** (1 / this.#power);
  }

  valueAt(share: number): number {
    if (Math.abs(share - this.shareOf(this.#start)) < DETENT && share > 0 && share < 1) return this.#start;
    const value = this.#min + (this.#max - this.#min) * share ** this.#power;
    // Where a pixel is many steps, round numbers are the ones that people want.
    const isCoarse = this.#max - this.#min > 1000 && share < 1;
    return this.#snapped(isCoarse ? Number(value.toPrecision(2)) : value);
  }

  /** One press of an arrow key from a value, which may be many positions or a fraction of one. */
  stepped(value: number, way: number): number {
    const stride = this.#max - this.#min > 1000 ? Math.abs(value) / 20 : 0;
    return this.#snapped(value + way * Math.max(this.#grain, stride));
  }

  #within(value: number): number {
    return Math.min(Math.max(value, this.#min), this.#max);
  }

  #snapped(value: number): number {
    return tidy(this.#within(Math.round(value / this.#grain) * this.#grain));
  }
}

/** A browser moves a slider as soon as it is touched. This waits to see whether the finger drags, taps or scrolls. */
function followTouch(range: HTMLInputElement, slide: (share: number) => void, letGo: () => void): () => boolean {
  let touch: { startX: number; isDragging: boolean } | null = null;
  let isTouched = false;
  const slideTo = ({ clientX }: PointerEvent): void => {
    const { left, width } = range.getBoundingClientRect();
    slide(Math.min(Math.max((clientX - left - THUMB_PIXELS / 2) / (width - THUMB_PIXELS), 0), 1));
  };
  range.addEventListener("pointerdown", (event) => {
    isTouched = event.pointerType === "touch";
    touch = isTouched ? { startX: event.clientX, isDragging: false } : null;
  });
  range.addEventListener("pointermove", (event) => {
    if (!touch) return;
    touch.isDragging ||= Math.abs(event.clientX - touch.startX) > TOUCH_SLOP;
    if (touch.isDragging) slideTo(event);
  });
  for (const name of ["pointerup", "pointercancel"] as const)
    range.addEventListener(name, (event) => {
      if (touch && name === "pointerup") slideTo(event);
      touch = null;
      letGo();
    });
  // The browser's own events for a touch come after its end too. A screen reader's come with no touch.
  range.addEventListener("touchend", () => setTimeout(() => (isTouched = false), 400));
  range.addEventListener("keydown", () => (isTouched = false));
  return () => isTouched;
}

export function slider(row: SettingInfo, min: number, max: number, change: Change): Input {
  const [track, notation] = [new Track(row, [min, max]), notationOf(row, max)];
  const range = make("input", { type: "range", min: "0", max: String(POSITIONS) });
  // A phone's number pad has no minus sign, colon or letters.
  const inputMode = min < 0 || ["month", "hour"].includes(row.name) ? "text" : "decimal";
  const field = make("input", {
    className: "number",
    inputMode,
    autocomplete: "off",
    ariaLabel: `${label(row.name)} value`,
  });
  const unit = make("span", { className: "unit", ariaHidden: "true" });
  let [current, isDragged, isTyping] = [min, false, false];

  function show(text: string): void {
    current = Number(text);
    range.valueAsNumber = POSITIONS * track.shareOf(current);
    range.style.setProperty("--filled", `${100 * track.shareOf(current)}%`);
    unit.textContent = notation.unit(current);
    range.ariaValueText = `${notation.write(current)} ${unit.textContent}`.trim();
    if (isTyping) return;
    field.value = notation.write(current);
    field.style.setProperty("--letters", String(field.value.length));
  }

  function slide(share: number): void {
    isDragged = true;
    change(String(track.valueAt(share)), false);
  }

  function letGo(): void {
    if (isDragged) change(String(current), true);
    isDragged = false;
  }

  const isTouched = followTouch(range, slide, letGo);
  range.addEventListener("input", () => (isTouched() ? show(String(current)) : slide(range.valueAsNumber / POSITIONS)));
  // A drag that ends where it began fires no change.
  for (const name of ["change", "blur"]) range.addEventListener(name, letGo);
  range.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    change(String(track.stepped(current, way)), true);
  });

  function stopTyping(): void {
    isTyping = false;
    show(String(current));
  }

  function submit(): void {
    const typed = isTyping ? field.value : null;
    stopTyping();
    try {
      if (typed !== null) change(String(typedNumber(row, min, max, typed)), true);
    } catch (error) {
      warn((error as Error).message);
    }
  }

  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => {
    isTyping = true;
    field.style.setProperty("--letters", String(field.value.length));
  });
  field.addEventListener("blur", submit);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") submit();
    if (event.key !== "Escape" || !isTyping) return;
    // This Escape is not for the dialog or the sheet around it.
    event.preventDefault();
    stopTyping();
  });
  return { main: range, beside: [field, unit], below: [range], show };
}
