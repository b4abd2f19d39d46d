// Building the page's parts. Text goes in as text, never as markup.

type Child = Node | string;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function drawn(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Takes a path in a square of 24. */
export const icon = (outline: string): SVGElement =>
  drawn("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawn("path", { d: outline }));

export const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

export const box = (className: string, ...children: Child[]): HTMLDivElement => make("div", { className }, ...children);

export const button = (text: string, onclick: () => unknown, className = "action"): HTMLButtonElement =>
  make("button", { type: "button", className, onclick }, text);

export const closeButton = (name: string, onclick: () => unknown): HTMLButtonElement =>
  Object.assign(button("×", onclick, "close"), { ariaLabel: name });

/** Sets an attribute, or removes it if there is no text, unless it is so already. */
export function setAttribute(element: Element, name: string, text: string | undefined): void {
  if (text === undefined) element.removeAttribute(name);
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
}

/** Call before a part is hidden or emptied. If the focus is in it, it would otherwise drop to the top of the page. */
export function keepFocusOnPage(part: Element, heir: HTMLElement = find("hex-planet")): void {
  if (part.contains(document.activeElement)) heir.focus();
}

export function setHidden(part: HTMLElement, hidden: boolean, heir?: HTMLElement): void {
  if (hidden) keepFocusOnPage(part, heir);
  part.hidden = hidden;
}

export const note = (text = ""): HTMLParagraphElement => make("p", { className: "note" }, text);

export const folded = (title: string, ...children: Child[]): HTMLDetailsElement =>
  make("details", {}, make("summary", {}, title), box("group", ...children));

/** Names and values; those with no value are left out. */
export function facts(rows: [name: string, value: Child | null | false][]): HTMLDListElement {
  return make(
    "dl",
    {},
    ...rows.flatMap(([name, value]) => (value ? [make("dt", {}, name), make("dd", {}, value)] : [])),
  );
}

/** A modal dialog, which is removed when it closes. */
export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const close = closeButton("Close", () => dialog.close());
  const alert = make("div", { className: "alert", role: "alert" });
  const dialog: HTMLDialogElement = make(
    "dialog",
    { className: "glass", ariaLabel: title },
    box("sheet", make("h2", {}, title, close), alert, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A file's name, which starts with what is safe of a seed. */
export function fileName(seed: string, ending: string): string {
  const stem = [...seed.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "")].slice(0, 40).join("");
  return `${stem || "planet"}${ending}`;
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The way that each arrow key points, to the right and down. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether a key's target is a field of text. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type]), [type=text]");
