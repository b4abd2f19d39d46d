// The element as a guest on a page: its box, poster and label, its properties, and when it wakes.
import { camelCase } from "../core/settings.js";
import { ALL_ATTRIBUTES, type Attributes, FLAGS } from "./attributes.js";
import type { HexPlanetEvents, TypedListeners } from "./events.js";

const STYLE = `:host{display:block;position:relative;aspect-ratio:1;contain:content;user-select:none;-webkit-user-select:none}
:host([hidden]){display:none}:host([camera-controls]){cursor:grab;touch-action:pan-y}:host([camera-controls]:active){cursor:grabbing}
canvas,img{position:absolute;inset:0;width:100%;height:100%;object-fit:contain}slot{display:block;position:absolute;inset:0;pointer-events:none}
::slotted(*){pointer-events:auto}`;
const KEYS = " Arrow keys turn it, plus and minus zoom, and Enter selects the tile in the middle.";
const NEAR_THE_VIEWPORT = "400px";

/** A property reads as its attribute's text, or null. */
type Mirrored = { [Name in keyof Attributes]: Attributes[Name] | (string & {}) | null };

// Importing this where there is no DOM, as server rendering does, must be harmless.
const Base = (globalThis.HTMLElement ?? class {}) as new () => TypedListeners & HTMLElement & Mirrored;

export class Shell extends Base {
  /** @internal */
  protected readonly canvas = document.createElement("canvas");
  readonly #poster = Object.assign(document.createElement("img"), { alt: "", loading: "lazy" });
  #drawn = false;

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
          else this.setAttribute(name, String(value));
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
    shadow.append(this.canvas, document.createElement("slot"));
  }

  /** @internal Brings the poster, the label and the keyboard's way in up to date. */
  protected dress(drawn = this.#drawn): void {
    this.#drawn = drawn;
    if (this.poster && !drawn) this.canvas.before(Object.assign(this.#poster, { src: this.poster }));
    else this.#poster.remove();
    if (!this.isConnected) return;
    this.setAttribute("role", this.cameraControls ? "application" : "img");
    const label = (this.alt ?? "A planet of hexagonal tiles").replace(/\.$/, "");
    this.setAttribute("aria-label", `${label}.${this.cameraControls ? KEYS : ""}`);
    if (this.cameraControls && !this.hasAttribute("tabindex")) this.tabIndex = 0;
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

  /** @internal */
  protected fire<Name extends keyof HexPlanetEvents>(name: Name, detail: HexPlanetEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @internal */
  protected fail(error: unknown): void {
    this.fire("error", { message: error instanceof Error ? error.message : String(error) });
  }
}
