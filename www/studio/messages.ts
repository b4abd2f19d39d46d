// What the page tells its user: errors, notices, and the progress of long work.
import { button, closeButton, find, keepFocusOnPage, make } from "./dom.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const PATIENCE_MS = 250;

export interface Offer {
  text: string;
  act(): unknown;
}

function say(place: HTMLElement, message: string, offer?: Offer): void {
  keepFocusOnPage(place);
  const offered = offer ? [button(offer.text, offer.act, "link")] : [];
  const parts = [make("span", {}, message), ...offered, closeButton("Dismiss", () => say(place, ""))];
  place.replaceChildren(...(message ? parts : []));
}

/** Takes the place of the last warning, unless it is `further` to it. An empty message clears it. */
export function warn(message: string, further = false): void {
  // A dialog hides all that is behind it from a screen reader.
  const place = find("dialog[open] .alert") ?? find("#alert");
  const before = (further && place.firstChild?.textContent) || "";
  say(place, before.includes(message) ? before : `${before} ${message}`.trim());
}

export function notify(message: string, offer?: Offer): void {
  say(find("#notice"), message, offer);
}

/** The notice that is on show, or an empty text. */
export const standingNotice = (): string => find("#notice").firstChild?.textContent ?? "";

/** For when there is no planet to fall back to. */
export function offerReload(link = location.href): void {
  const act = (): void => {
    history.replaceState(history.state, "", link);
    location.reload();
  };
  notify("The planet could not be loaded.", { text: "Try again", act });
}

export class Work {
  static readonly #running = new Set<Work>();
  cancel: (() => void) | undefined;
  readonly #began = performance.now();
  readonly #text: string;
  #fraction = 0;

  constructor(text: string, cancel?: () => void) {
    [this.#text, this.cancel] = [text, cancel];
    Work.#running.add(this);
    setTimeout(Work.#show, PATIENCE_MS + 1);
  }

  report(fraction: number): void {
    this.#fraction = fraction;
    Work.#show();
  }

  end(): void {
    Work.#running.delete(this);
    Work.#show();
  }

  static #show(): void {
    const work = [...Work.#running].findLast((each) => performance.now() - each.#began >= PATIENCE_MS);
    if (!work?.cancel) keepFocusOnPage(find("#work"));
    find("#work").hidden = !work;
    if (!work) return;
    find("#work span").textContent = work.#text;
    find<HTMLProgressElement>("#work progress").value = work.#fraction;
    Object.assign(find("#work button"), { hidden: !work.cancel, onclick: () => work.cancel?.() });
  }
}

/** Runs a task with progress and a way to cancel it. If it fails, says why. True if it was done. */
export async function withProgress(
  text: string,
  task: (watch: { signal: AbortSignal; onProgress: (progress: { fraction: number }) => void }) => Promise<unknown>,
): Promise<boolean> {
  const stop = new AbortController();
  const work = new Work(text, () => stop.abort());
  warn("");
  try {
    await task({ signal: stop.signal, onProgress: ({ fraction }) => work.report(fraction) });
    return !stop.signal.aborted;
  } catch (error) {
    if (!stop.signal.aborted) warn((error as Error).message);
    return false;
  } finally {
    work.end();
  }
}
