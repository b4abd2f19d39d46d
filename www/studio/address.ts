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

/**
 * From the first step, Back would leave the site and not just a dialog. So a step is put before it, which holds this in place
 * of a count. Back never rests there.
 */
const DOORSTEP = -1;

/** Something that is under way, and that Back should end in place of undoing a change. */
export interface Errand {
  cancel(): void;
  /** The address has gone elsewhere, to a view of its own. */
  drop(): void;
}

const openedDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");

export class Address {
  /** The link that Back leads to, if this page pushed the present one. */
  #before: string | null = null;
  /** Where this page is returning to by itself, and what it does there. */
  #returning: { link: string; onArrival?: () => void } | null = null;
  /** How many steps lie before the present one. Each step holds its own count, which tells Back from a pasted link. */
  #depth = Math.max(history.state ?? 0, 0);
  /** The present step's link. */
  #link = location.href;
  #errand: Errand | null = null;

  /** `opened` is called after Back, Forward and a pasted link. */
  constructor(opened: () => void) {
    history.replaceState(this.#depth, "");
    addEventListener("popstate", ({ state }) => this.#arrive(state ?? this.#depth + 1, opened));
    new MutationObserver(() => openedDialog() && this.#layDoorstep()).observe(document.body, { childList: true });
  }

  setErrand(errand: Errand | null): void {
    this.#errand = errand;
    if (errand) this.#layDoorstep();
  }

  /** Makes a step that Back undoes, unless the address holds this link already. True if it did. */
  push(link: string): boolean {
    if (link === location.href) return false;
    this.#before = location.href;
    this.#link = link;
    history.pushState(++this.#depth, "", link);
    return true;
  }

  replace(link: string): void {
    if (link === location.href || link === this.#returning?.link) return;
    this.#link = link;
    history.replaceState(this.#depth, "", link);
  }

  /** Takes the last step back if that leads to this link, so that it leaves no step that does nothing. */
  withdraw(link: string): void {
    if (link === this.#before && link !== location.href) {
      this.#returning = { link };
      history.back();
    } else this.replace(link);
  }

  #layDoorstep(): void {
    if (this.#depth > 0) return;
    history.replaceState(DOORSTEP, "");
    history.pushState(++this.#depth, "");
  }

  #arrive(state: number, opened: () => void): void {
    const [returning, left, depth] = [this.#returning, this.#link, Math.max(state, 0)];
    const isBack = depth === this.#depth - 1;
    this.#before = this.#returning = null;
    [this.#depth, this.#link] = [depth, location.href];
    if (returning?.link === location.href) {
      returning.onArrival?.();
      return;
    }
    const [dialog, errand] = [openedDialog(), this.#errand];
    dialog?.close();
    if (isBack && (dialog || errand)) {
      // Whoever presses Back in one of these means only to leave it, so the step is taken again.
      this.#returning = { link: left, onArrival: dialog ? undefined : errand?.cancel };
      history.forward();
    } else {
      history.replaceState(depth, "");
      errand?.drop();
      opened();
      if (state === DOORSTEP && isBack) history.back();
    }
  }
}
