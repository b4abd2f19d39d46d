// Hex maps in the page: their size, framing one, and moving on to the next sheet.
import type { SettingInfo } from "../element/index.js";
import { control, shownWhen } from "./controls.js";
import { box, button, find, make, note, setHidden } from "./dom.js";
import { distanceFor, Framing } from "./framing.js";
import { notify, warn } from "./messages.js";
import { KM_A_MILE, nextSheet, parseRegion, type Size, shortText, sizeKm } from "./sheets.js";
import type { Store } from "./store.js";
import { count, number } from "./words.js";

const READY_MILES = [1, 3, 6, 24];
/** Six-mile hexes that print at a good size on A4 or Letter. */
const USUAL: Size = { cell: 9.6561, columns: 32, rows: 18 };
const LONGEST_SIDE = 2000;
const WAYS = [
  ["←", "west", -1, 0],
  ["↑", "north", 0, 1],
  ["↓", "south", 0, -1],
  ["→", "east", 1, 0],
] as const;

/** Whether the generator has close ground, and so dives and regions. */
export const hasRegions = (store: Store): boolean => store.keys.hasSetting(store.values, "region");

const isWholeMiles = (km: number): boolean => Math.abs(km / KM_A_MILE - Math.round(km / KM_A_MILE)) < 1e-4;

export class Regions {
  readonly framing: Framing;
  readonly #store: Store;
  /** That of the region on show, or else of the next one. */
  #size = USUAL;
  #unit: "km" | "miles" = "miles";
  readonly #updates: (() => void)[] = [];

  constructor(store: Store) {
    this.#store = store;
    this.framing = new Framing(store, () => this.#size);
    this.framing.watch(() => this.#update());
    let shown = "";
    store.watch(() => {
      if (store.values.has("region") && store.get("region") !== shown) {
        const { cell, columns, rows } = parseRegion(store.get("region"));
        if (cell !== this.#size.cell) this.#unit = isWholeMiles(cell) ? "miles" : "km";
        this.#size = { cell, columns, rows };
      }
      shown = store.get("region");
      this.#update();
    });
    this.#addPad();
    find("#leave").addEventListener("click", () => this.#leave());
  }

  /** The panel's part. */
  section(): HTMLElement {
    const store = this.#store;
    const frame = button("Frame a hex map", () => this.framing.start());
    const covers = note();
    this.#updates.push(() => {
      setHidden(frame, this.framing.isOn || store.values.has("region"));
      const [width, height] = sizeKm(this.#size).map((km) => number(km / (this.#unit === "km" ? 1 : KM_A_MILE)));
      covers.textContent = `${count(this.#size.columns * this.#size.rows, "hexagon")}, ${width} by ${height} ${this.#unit}.`;
    });
    const sizes = [
      this.#readySizes(),
      this.#cellField(),
      this.#sideControl("columns", "Hexagons from west to east."),
      this.#sideControl("rows", "Hexagons from north to south."),
      covers,
    ];
    const [size, purpose] = [box("contents", ...sizes), note("Numbered hexes of any place, for the table.")];
    this.#updates.push(() => {
      setHidden(size, !frame.hidden);
      purpose.hidden = frame.hidden;
    });
    const parts = [
      make("h3", {}, "Hex map"),
      purpose,
      size,
      frame,
      shownWhen(
        store,
        () => store.values.has("region"),
        button("Print or export it", () => find("#export").click()),
      ),
    ];
    return shownWhen(store, () => hasRegions(store) && !store.values.has("local"), box("group section", ...parts));
  }

  #update(): void {
    for (const update of this.#updates) update();
  }

  /** False if it is refused, and then it says why. */
  #resize(change: Partial<Size>): boolean {
    const [store, size] = [this.#store, { ...this.#size, ...change }];
    const isOpen = store.values.has("region");
    const region = { ...(isOpen ? parseRegion(store.get("region")) : { lat: 0, lon: 0 }), ...size };
    try {
      warn("");
      store.keys.changed(store.values, { region: shortText(region) });
      if (Math.hypot(...sizeKm(size)) > 4 * Number(store.get("radius")))
        throw new Error("That would cover more than half of the planet. Take smaller hexagons, or fewer.");
    } catch (error) {
      warn((error as Error).message);
      this.#update();
      return false;
    }
    this.#size = { ...size, cell: parseRegion(shortText(region)).cell };
    if (isOpen) store.change({ region: shortText(region) });
    this.framing.refit();
    this.#update();
    return true;
  }

  #readySizes(): HTMLElement {
    const buttons = READY_MILES.map((miles) => {
      const ready = button(`${miles} mi`, () => {
        this.#unit = "miles";
        this.#resize({ cell: miles * KM_A_MILE });
      });
      ready.ariaLabel = `Hexagons of ${count(miles, "mile")}`;
      this.#updates.push(() => {
        ready.ariaPressed = String(Math.abs(this.#size.cell - miles * KM_A_MILE) < 1e-3);
      });
      return ready;
    });
    return box("buttons ready", ...buttons);
  }

  #cellField(): HTMLElement {
    const km = (): number => (this.#unit === "km" ? 1 : KM_A_MILE);
    const field = make("input", { type: "text", inputMode: "decimal", id: "control-cell", name: "cell" });
    const unit = make("select", { ariaLabel: "Unit" }, make("option", {}, "miles"), make("option", {}, "km"));
    const text = (): string => String(Number((this.#size.cell / km()).toFixed(3)));
    field.addEventListener("change", () => {
      const [, digits = "", typedUnit] = field.value.match(/^\s*(\d*[.,]?\d*)\s*(?:(k)m|(?:miles?|mi))?\s*$/i) ?? [];
      if (/[a-z]/i.test(field.value) && digits) this.#unit = typedUnit ? "km" : "miles";
      const cell = Number(digits.replace(",", ".")) * km();
      if (cell >= 1) this.#resize({ cell });
      else
        warn(`A hexagon's width must be a number, of at least 1 km (0.63 miles), not "${field.value.slice(0, 40)}".`);
      [field.value, unit.value] = [text(), this.#unit];
    });
    unit.addEventListener("change", () => {
      this.#unit = unit.value === "km" ? "km" : "miles";
      this.#update();
    });
    let shown = "";
    this.#updates.push(() => {
      // What is being typed is left alone.
      if (text() !== shown) field.value = text();
      [shown, unit.value] = [text(), this.#unit];
    });
    return box("control cell", make("label", { htmlFor: field.id }, "Hexagon"), box("value", field, unit));
  }

  #sideControl(name: "columns" | "rows", help: string): HTMLElement {
    const row: SettingInfo = {
      name,
      default: USUAL[name],
      accepts: { type: "whole", min: 2, max: LONGEST_SIDE },
      unit: "",
      help,
    };
    let dragged: string | null = null;
    const [element, show] = control(row, (text, settled) => {
      dragged = settled ? null : text;
      if (settled) return this.#resize({ [name]: Number(text ?? row.default) });
      return this.#update();
    });
    this.#updates.push(() => show(dragged ?? String(this.#size[name]), this.#size[name] === row.default));
    return element;
  }

  #addPad(): void {
    const store = this.#store;
    const buttons = WAYS.map(([arrow, way, east, north]) => {
      const go = (): void => {
        const { overlap, ...next } = nextSheet(
          parseRegion(store.get("region")),
          east,
          north,
          Number(store.get("radius")),
        );
        if (store.change({ region: shortText(next) }) && overlap > 0)
          notify(
            `Flat sheets of this size cannot join edge to edge here, so these two share up to ${overlap} columns.`,
          );
      };
      const name = `Next sheet to the ${way}`;
      const next = Object.assign(button(arrow, go), { ariaLabel: name, title: name });
      store.watch(() => {
        const { lat } = parseRegion(store.get("region"));
        // From a pole, the only way is toward the equator.
        next.disabled = Math.abs(lat) === 90 && lat * north >= 0;
      });
      return next;
    });
    const pad = box("glass tools pad", make("span", {}, "Next sheet"), ...buttons);
    pad.hidden = true;
    find("#free").append(pad);
    // It comes with the sheet, or the second half of a double click on "Cut it here" would land on it.
    store.watch(() => setHidden(pad, !store.values.has("region") || !store.current.has("region")));
  }

  #leave(): void {
    const store = this.#store;
    if (!store.values.has("region")) return;
    const { lat, lon, ...size } = parseRegion(store.get("region"));
    const distance = Math.max(
      2 * distanceFor(store, size),
      store.get("surface") === "smooth" ? 0 : 20 / Number(store.get("detail")),
    );
    store.change({ region: null, camera: [lat, lon, Math.min(distance, 2.75).toFixed(4)].join() });
  }
}
