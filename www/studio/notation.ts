// A setting's number as people read and type it.
import type { SettingInfo } from "../element/index.js";
import { count, label, MONTHS } from "./words.js";

export interface Notation {
  write(value: number): string;
  /** NaN if the text is not understood. */
  read(text: string): number;
  /** What follows the number. */
  unit(value: number): string;
}

const SHARES = ["land", "props", "stone", "snow", "merge", "local-merge", "bark-cost"];

/** Without the noise that arithmetic leaves in the last digits. */
export const tidy = (value: number): number => Number(value.toPrecision(10));

/** Takes a unit after the number, a true minus sign, thousands in groups, and a comma for the decimal point. */
function readNumber(typed: string, unit: string, hasThousands: boolean): number {
  const bare = typed.toLowerCase().replace(unit.toLowerCase(), "").replace(/\s/g, "").replace(/[−–]/, "-");
  const isGrouped = hasThousands && /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare);
  const text = isGrouped ? bare.replaceAll(",", "") : bare.replace(",", ".");
  return /^[-+]?[\d.]+(e[-+]?\d+)?$/.test(text) ? Number(text) : Number.NaN;
}

function plainNotation(unit: string, max: number, scale = 1): Notation {
  return {
    write: (value) => String(tidy(value * scale)),
    read: (text) => tidy(readNumber(text, unit, max >= 1000) / scale),
    unit: () => unit,
  };
}

const MONTH: Notation = {
  write: (month) => MONTHS[month - 1] ?? "Whole year",
  read(typed) {
    const text = typed.trim().toLowerCase();
    const named = ["Whole year", ...MONTHS].findIndex(
      (name) => text.length >= 3 && name.toLowerCase().startsWith(text),
    );
    return named >= 0 ? named : readNumber(text, "", false);
  },
  unit: () => "",
};

const HOUR: Notation = {
  write(hour) {
    const minutes = Math.round(hour * 60);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  },
  read(text) {
    const [, hours, minutes] = /^\s*(\d+):([0-5]\d)\s*$/.exec(text) ?? [];
    return hours ? Number((Number(hours) + Number(minutes) / 60).toFixed(3)) : readNumber(text, "h", false);
  },
  unit: () => "",
};

export function notationOf({ name, unit }: SettingInfo, max: number): Notation {
  if (name === "month") return MONTH;
  if (name === "hour") return HOUR;
  if (name === "detail")
    return { ...plainNotation("", max), unit: (detail) => `· ${count(10 * detail ** 2 + 2, "tile")}` };
  if (name === "relax" || name === "local-relax")
    return { ...plainNotation(unit, max), unit: (rounds) => (rounds === 1 ? "round" : unit) };
  return SHARES.includes(name) ? plainNotation("%", max, 100) : plainNotation(unit, max);
}

/** The number that a user typed for a row. Throws, in the notation that they see, if the row does not take it. */
export function typedNumber(row: SettingInfo, min: number, max: number, text: string): number {
  const [notation, isWhole] = [notationOf(row, max), row.accepts.type === "whole"];
  const value = notation.read(text);
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
  const unit = row.name === "detail" ? "" : notation.unit(max);
  const range = `from ${notation.write(min)} to ${notation.write(max)} ${unit}`.trim();
  const wanted =
    row.name === "month" ? "a month's name or number" : `${isWhole ? "a whole number" : "a number"} ${range}`;
  throw new Error(`${label(row.name)} must be ${wanted}, not "${text.slice(0, 40)}".`);
}
