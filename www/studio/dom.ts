// Building the page's parts. Text goes in as text, never as markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

const SPELLINGS: Record<string, string> = { koppen: "Köppen", "equal-earth": "Equal Earth", hour: "Time of day" };

/** A name from a table, as a label. */
export const label = (name: string): string =>
  SPELLINGS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replace("-", " ");

export const number = (value: number, digits = 0): string =>
  value.toLocaleString("en", { maximumFractionDigits: digits, signDisplay: "negative" }).replace("-", "−");
