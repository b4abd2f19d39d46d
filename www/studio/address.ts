// The address, which holds the planet, its experiment and its view, and the steps of Back.
import { hasImportedHeights, type Keys, type Values } from "./keys.js";

/** The names and texts that a link needs, in its order. */
export function linkPairs(keys: Keys, values: Values): [string, string][] {
  // An imported map has another default for erosion, which other readers of the link do not know.
  const isNeeded = (name: string): boolean =>
    values.has(name) || name === "v" || name === "seed" || (name === "erosion" && hasImportedHeights(values));
  return keys.all.filter(isNeeded).map((name) => [name, keys.get(values, name)]);
}

export function linkTo(keys: Keys, values: Values): string {
  const text = String(new URLSearchParams(linkPairs(keys, values)));
  // Chat programs take a last full stop or comma for the sentence's.
  const fragment = text.replace(/%2C(?!$)/g, ",").replace(/\.$/, "%2E");
  // A query is dropped: its settings are in the fragment now, and would come back if the fragment left them out.
  return new URL(`${location.pathname}#${fragment}`, location.href).href;
}

export class Address {
  /** The link that Back leads to, if this page pushed the present one. */
  #before: string | null = null;
  /** Where this page is returning to by itself. */
  #returningTo: string | null = null;
  /** How many steps lie before the present one. Each step holds its own count, which tells Back from a pasted link. */
  #depth: number = history.state ?? 0;
  /** The present step's link. */
  #link = location.href;

  /** `opened` is called after Back, Forward and a pasted link. */
  constructor(opened: () => void) {
    history.replaceState(this.#depth, "");
    addEventListener("popstate", ({ state }) => this.#arrive(state ?? this.#depth + 1, opened));
    // From the first step, Back would leave the site and not the dialog. So a dialog makes an idle step for it to take.
    new MutationObserver(() => {
      if (this.#depth === 0 && document.querySelector("dialog[open]")) this.#addStep(location.href);
    }).observe(document.body, { childList: true });
  }

  /** Makes a step that Back undoes, unless the address holds this link already. True if it did. */
  push(link: string): boolean {
    if (link === location.href) return false;
    const isIdle = this.#before === location.href;
    if (isIdle) this.replace(link);
    else this.#addStep(link);
    return true;
  }

  replace(link: string): void {
    if (link === location.href || link === this.#returningTo) return;
    this.#link = link;
    history.replaceState(this.#depth, "", link);
  }

  /** Takes the last step back if that leads to this link, so that it leaves no step that does nothing. */
  withdraw(link: string): void {
    if (link === this.#before && link !== location.href) {
      this.#returningTo = link;
      history.back();
    } else this.replace(link);
  }

  #addStep(link: string): void {
    [this.#before, this.#link] = [location.href, link];
    history.pushState(++this.#depth, "", link);
  }

  #arrive(depth: number, opened: () => void): void {
    const [isOwn, isBack, left] = [location.href === this.#returningTo, depth === this.#depth - 1, this.#link];
    this.#before = this.#returningTo = null;
    [this.#depth, this.#link] = [depth, location.href];
    history.replaceState(depth, "");
    if (isOwn) return;
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    dialog?.close();
    if (isBack && left === location.href) {
      // The step was idle. With no dialog to leave, Back must still do something.
      if (!dialog) history.back();
    } else if (isBack && dialog) {
      // A dialog tells of the planet on show. Whoever presses Back in one means only to leave it, so the step is taken back.
      this.#returningTo = left;
      history.forward();
    } else opened();
  }
}
