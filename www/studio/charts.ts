// Small charts, as SVG. Their colours are in the style sheet.
import type { Tile } from "../element/index.js";
import { drawn } from "./dom.js";
import { MONTHS, number } from "./words.js";

const WIDTH = 256;
const LEFT = 30;
const TOP = 8;

/** Places values within a chart's frame. */
class Plot {
  readonly #right: number;
  readonly #bottom: number;
  readonly element: SVGElement;

  constructor(description: string, height: number, rightMargin: number) {
    [this.#right, this.#bottom] = [WIDTH - rightMargin, height - 16];
    this.element = drawn("svg", {
      viewBox: `0 0 ${WIDTH} ${height}`,
      class: "chart",
      role: "img",
      "aria-label": description,
    });
  }

  /** Both take a share of the frame, from 0 to 1. */
  x(share: number): number {
    return LEFT + (this.#right - LEFT) * share;
  }

  y(share: number): number {
    return this.#bottom - (this.#bottom - TOP) * share;
  }

  /** A rule across the chart, with a label at each end. */
  rule(share: number, left: string, right = ""): void {
    const y = this.y(share);
    this.element.append(
      drawn("path", { d: `M${LEFT} ${y}H${this.#right}`, class: "rule" }),
      drawn("text", { x: LEFT - 4, y: y + 3, "text-anchor": "end" }, left),
      drawn("text", { x: this.#right + 4, y: y + 3 }, right),
    );
  }

  below(share: number, text: string, anchor = "middle"): void {
    this.element.append(drawn("text", { x: this.x(share), y: this.#bottom + 13, "text-anchor": anchor }, text));
  }

  bars(shares: number[], kind: string): void {
    const width = (this.#right - LEFT) / shares.length;
    for (const [index, share] of shares.entries()) {
      const shape = {
        x: LEFT + (index + 0.1) * width,
        y: this.y(share),
        width: 0.8 * width,
        height: this.y(0) - this.y(share),
      };
      this.element.append(drawn("rect", { ...shape, class: kind }));
    }
  }

  trace(tag: "polyline" | "polygon", points: [number, number][], kind: string): void {
    this.element.append(
      drawn(tag, {
        points: points.map(([x, y]) => `${this.x(x).toFixed(1)},${this.y(y).toFixed(1)}`).join(" "),
        class: kind,
      }),
    );
  }
}

export function climateChart({ temperature, precipitation }: Tile["months"]): SVGElement {
  const [coldest, hottest, wettest] = [Math.min(...temperature), Math.max(...temperature), Math.max(...precipitation)];
  const low = 10 * Math.floor(coldest / 10);
  const [high, rain] = [
    low + 20 * Math.max(Math.ceil((hottest - low) / 20), 1),
    100 * Math.max(Math.ceil(wettest / 100), 1),
  ];
  const months = MONTHS.map(
    (month, index) => `${month} ${number(temperature[index] ?? 0)} °C, ${number(precipitation[index] ?? 0)} mm`,
  );
  const plot = new Plot(`Climate by month: ${months.join("; ")}`, 104, 44);
  for (const share of [0, 0.5, 1])
    plot.rule(share, `${number(low + share * (high - low))}°`, `${number(share * rain)}${share === 1 ? " mm" : ""}`);
  plot.bars(
    precipitation.map((mm) => mm / rain),
    "rain",
  );
  plot.trace(
    "polyline",
    temperature.map((celsius, month) => [(month + 0.5) / 12, (celsius - low) / (high - low)]),
    "line accent",
  );
  for (const [index, month] of MONTHS.entries()) plot.below((index + 0.5) / 12, month.charAt(0));
  return plot.element;
}

export interface Trend {
  generation: number;
  mean: number;
  sd: number;
}

/** Mean edibility, with a band one standard deviation to each side. */
export function trendChart(grazed: Trend[], control: Trend[]): SVGElement {
  const end = 5 * Math.max(Math.ceil((grazed.at(-1)?.generation ?? 0) / 5), 1);
  const latest = (run: Trend[]): string => number(run.at(-1)?.mean ?? 0, 2);
  const plot = new Plot(
    `Mean edibility by generation: now ${latest(grazed)}, and ${latest(control)} in the control`,
    132,
    6,
  );
  for (const share of [0, 0.5, 1]) plot.rule(share, String(share));
  for (const [run, kind] of [
    [control, "cool"],
    [grazed, "accent"],
  ] as const) {
    const line = (spread: number): [number, number][] =>
      run.map(({ generation, mean, sd }) => [generation / end, Math.min(Math.max(mean + spread * sd, 0), 1)]);
    plot.trace("polygon", [...line(1), ...line(-1).reverse()], `band ${kind}`);
    plot.trace("polyline", line(0), `line ${kind}`);
  }
  plot.below(0, "0", "start");
  plot.below(0.5, "generations");
  plot.below(1, String(end), "end");
  return plot.element;
}

export function histogram(edibilities: number[]): SVGElement {
  const counts = Array.from(
    { length: 20 },
    (_, bin) => edibilities.filter((value) => Math.min(Math.floor(value * 20), 19) === bin).length,
  );
  const most = 10 * Math.max(Math.ceil(Math.max(...counts) / 10), 1);
  const plot = new Plot(`Cacti in each twentieth of edibility: ${counts.join(", ")}`, 72, 6);
  for (const share of [0, 1]) plot.rule(share, number(share * most));
  plot.bars(
    counts.map((count) => count / most),
    "count",
  );
  plot.below(0, "0 woody", "start");
  plot.below(0.5, "edibility");
  plot.below(1, "tender 1", "end");
  return plot.element;
}
