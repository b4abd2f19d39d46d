// The element as a guest on a page: its box, poster and label, its properties, and when it wakes.
import { camelCase, flattened } from "../core/query.js";
import { ALL_ATTRIBUTES, type Attributes, FLAGS } from "./attributes.js";
import type { HexPlanetEvents, TypedListeners } from "./events.js";

/** A child that stays on a place. */
const MARKER = "[data-lat][data-lon]";

// The intrinsic width gives it a size where the layout gives none, as in a flex row.
const STYLE = `:host{display:block;position:relative;aspect-ratio:1;contain:layout paint style inline-size;contain-intrinsic-width:300px;min-width:0;
user-select:none;-webkit-user-select:none}
:host([hidden]){display:none}:host([camera-controls]){cursor:grab;touch-action:pan-y}:host([camera-controls]:active){cursor:grabbing}
canvas,img{position:absolute;inset:0;width:100%;height:100%;object-fit:contain}slot,div{display:block;position:absolute;inset:0;pointer-events:none}
::slotted(*){pointer-events:auto}
::slotted(${MARKER}){position:absolute!important;inset:0 auto auto 0!important;margin:0!important}
::slotted(${MARKER}:not([data-visible])){opacity:0!important;pointer-events:none!important}`;
const KEYS = " Arrow keys turn it, plus and minus zoom, and Enter selects the tile in the middle.";
const NEAR_THE_VIEWPORT = "400px";

/** A property reads as its attribute's text, or null. */
type Mirrored = { [Name in keyof Attributes]: Attributes[Name] | (string & {}) | null };

// Importing this where there is no DOM, as server rendering does, must be harmless.
const Base = (globalThis.HTMLElement ?? class {}) as new () => TypedListeners & HTMLElement & Mirrored;

export class Shell extends Base {
  /** @internal */
  protected readonly canvas = document.createElement("canvas");
  /** @internal The box that the planet is centred in and fitted to. */
  protected readonly safeArea = document.createElement("div");
  readonly #poster = Object.assign(document.createElement("img"), { alt: "", loading: "lazy" });
  #drawn = false;
  /** The attributes that it wrote on itself. Any other value is the author's, and stays. */
  readonly #written = new Map<string, string | null>();

  static {
    for (const name of ALL_ATTRIBUTES) {
      const isFlag = FLAGS.includes(name);
      Object.defineProperty(Shell.prototype, camelCase(name), {
        get(this: Shell) {
          const text = this.getAttribute(name);
          // Some frameworks write a false boolean as text.
          return isFlag ? text !== null && text !== "false" : text;
        },
        set(this: Shell, value: unknown) {
          if (value === null || value === undefined || (isFlag && value === false)) this.removeAttribute(name);
          else this.setAttribute(name, String(flattened(name, value)));
        },
      });
    }
  }

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    this.safeArea.part.add("safe-area");
    shadow.append(this.canvas, this.safeArea, document.createElement("slot"));
  }

  /** @internal Brings the poster, the label and the keyboard's way in up to date. */
  protected updateShell(drawn = this.#drawn): void {
    this.#drawn = drawn;
    if (this.poster && !drawn) this.canvas.before(Object.assign(this.#poster, { src: this.poster }));
    else this.#poster.remove();
    if (!this.isConnected) return;
    // What stands inside an image is hidden from screen readers.
    this.#offer("role", this.cameraControls ? "application" : this.querySelector(MARKER) ? "group" : "img");
    const label = (this.alt ?? "A planet of hexagonal tiles").replace(/\.$/, "");
    this.#offer("aria-label", `${label}.${this.cameraControls ? KEYS : ""}`);
    this.#offer("tabindex", this.cameraControls ? "0" : null);
  }

  #offer(name: string, text: string | null): void {
    const present = this.getAttribute(name);
    if (present !== null && present !== this.#written.get(name)) return;
    this.#written.set(name, text);
    if (text === null) this.removeAttribute(name);
    else this.setAttribute(name, text);
  }

  /** @internal Properties that were set before the element was defined hide its own. */
  protected adoptEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
  }

  /** @internal */
  protected whenNear(start: () => void, signal: AbortSignal): void {
    const watcher = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
      rootMargin: NEAR_THE_VIEWPORT,
    });
    watcher.observe(this);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** @internal Calls `start` once, when it first has a marker. */
  protected whenMarked(start: () => Promise<void>, signal: AbortSignal): void {
    const check = (): void => {
      if (!this.querySelector(MARKER)) return;
      watcher.disconnect();
      this.updateShell();
      start().catch((error) => this.fail(error));
    };
    const watcher = new MutationObserver(check);
    watcher.observe(this, { childList: true, subtree: true, attributeFilter: ["data-lat", "data-lon"] });
    signal.addEventListener("abort", () => watcher.disconnect());
    check();
  }

  /** @internal */
  protected fire<Name extends keyof HexPlanetEvents>(name: Name, detail: HexPlanetEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @internal */
  protected fail(error: unknown): void {
    this.fire("error", { message: error instanceof Error ? error.message : String(error) });
  }
}
