import { type Animal, type Cactus, checkedTicks, type Ecosystem } from "../core/ecosystem.js";
import { generate } from "../core/generate.js";
import { checkPlace, Planet } from "../core/planet.js";
import { describe, settingsLink } from "../core/settings.js";
import type { Progress, SettingInfo, Tile } from "../core/types.js";
import {
  type CameraPose,
  checkedPose,
  LIFE_ATTRIBUTES,
  OTHER_ATTRIBUTES,
  parseCamera,
  SETTING_ATTRIBUTES,
  VIEW_ATTRIBUTES,
} from "./attributes.js";
import { listen } from "./controls.js";
import type { Point } from "./motion.js";
import { Stage } from "./stage.js";

const STYLE = `:host{display:block;position:relative;aspect-ratio:1;contain:content;user-select:none;-webkit-user-select:none}
:host([hidden]){display:none}:host([camera-controls]){cursor:grab;touch-action:pan-y}:host([camera-controls]:active){cursor:grabbing}
canvas{position:absolute;inset:0;width:100%;height:100%}`;

const QUALITIES = ["auto", "low", "high"] as const;

/** What the current layer's colours mean. */
export interface Legend {
  title: string;
  unit: string;
  /** In a ramp the entries are the evenly spaced stops of a gradient. */
  kind: "ramp" | "classes";
  entries: { color: string; label: string }[];
}

/** The `detail` of each event. */
export interface HexPlanetEvents {
  progress: Progress;
  load: { planet: Planet };
  error: { message: string };
  "tile-select": { id: number | null; tile: Tile | null };
  "creature-select": { kind: "cactus"; creature: Cactus } | { kind: "tortoise" | "cow"; creature: Animal };
  "life-start": { life: Ecosystem };
  "camera-change": CameraPose & { byUser: boolean };
}

// Importing this where there is no DOM, as server rendering does, must be harmless.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** `<hex-planet>`: makes the planet that its attributes describe, and draws it. */
export class HexPlanet extends Base {
  static readonly observedAttributes = [
    ...SETTING_ATTRIBUTES,
    ...LIFE_ATTRIBUTES,
    ...VIEW_ATTRIBUTES,
    ...OTHER_ATTRIBUTES,
  ];

  readonly #canvas = document.createElement("canvas");
  #stage: Stage | null = null;
  #viewTable: SettingInfo[] = [];
  #planet: Planet | null = null;
  #owned = false;
  #life: Ecosystem | null = null;
  #assigned: Planet | null = null;
  #quality: (typeof QUALITIES)[number] = "auto";
  #home: CameraPose | null = null;
  /** Aborted when the element leaves the page, and when a newer planet is asked for. */
  #connection: AbortController | null = null;
  #loading: AbortController | null = null;
  #loadQueued = false;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#canvas, document.createElement("slot"));
  }

  /** The planet on show. One that is assigned stays the caller's to free; null goes back to the attributes. */
  get planet(): Planet | null {
    return this.#planet;
  }

  set planet(planet: Planet | null) {
    if (planet !== null && !(planet instanceof Planet))
      throw new Error("planet must be a Planet from generate(), or null");
    this.#assigned = planet;
    this.#queueLoad();
  }

  /** The ecosystem that is drawn. The element owns it, and starts another when the planet or an option changes. */
  get life(): Ecosystem | null {
    return this.#life;
  }

  /** The tortoise that the camera stays with, until it is dragged or flown elsewhere. */
  get followedTortoise(): number | null {
    return this.#stage?.viewer.followed() ?? null;
  }

  set followedTortoise(id: number | null) {
    const [stage] = this.#ready();
    if (id !== null && !this.#life?.tortoises()[id]) throw new Error(`there is no tortoise ${id}`);
    stage.motion.stop();
    stage.viewer.follow(id);
    stage.invalidate();
  }

  /** Starts the ecosystem again from tick 0. If an option is bad, the one that is running carries on. */
  restartLife(): void {
    const [stage, planet] = this.#ready();
    try {
      const life = planet.ecosystem(Object.fromEntries(LIFE_ATTRIBUTES.map((name) => [name, this.getAttribute(name)])));
      this.#life?.free();
      this.#life = life;
      life.onStep = () => stage.invalidate();
      stage.viewer.setLife(life.life);
      stage.invalidate();
      this.#fire("life-start", { life });
    } catch (error) {
      this.#fail(error);
    }
  }

  /** What the current layer's colours mean; null until the element has started. */
  get legend(): Legend | null {
    return this.#stage && JSON.parse(this.#stage.viewer.legend());
  }

  /** Where the camera is now; null until there is a planet. */
  get cameraPose(): CameraPose | null {
    return this.#planet && this.#stage && JSON.parse(this.#stage.viewer.camera());
  }

  /** The id of the outlined tile. Setting it fires no event. */
  get selectedTile(): number | null {
    return this.#stage?.selected ?? null;
  }

  set selectedTile(id: number | null) {
    const [stage, planet] = this.#ready();
    stage.viewer.dropCreature();
    stage.selected = id === null ? undefined : planet.checkedId(id);
    stage.invalidate();
  }

  /** Ticks since this planet was shown. There are 30 in a second. */
  get tick(): number {
    return this.#stage?.viewer.tick() ?? 0;
  }

  /** Advances the sun and everything that lives, even while paused. */
  step(ticks = 1): void {
    this.#ready()[0].step(checkedTicks(ticks));
  }

  /** Flies the camera. What is left out stays as it is. */
  async flyTo(pose: Partial<CameraPose>): Promise<void> {
    const [stage] = this.#ready();
    const arrival = stage.motion.fly(checkedPose({ ...(this.cameraPose as CameraPose), ...pose }));
    stage.wake();
    await arrival;
  }

  /** Where the ground at a place is, in CSS pixels from the element's top left corner. */
  project(lat: number, lon: number): { x: number; y: number; visible: boolean } {
    checkPlace(lat, lon);
    const [width = 0, height = 0] = this.#stage?.measure() ?? [];
    const [x = 0, y = 0, visible = 0] = this.#stage?.viewer.project(lat, lon) ?? [];
    return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height, visible: visible > 0 };
  }

  /** The id of the tile that is drawn at a point, in CSS pixels from the element's top left corner. */
  tileAtPoint(x: number, y: number): number | null {
    const [width = 1, height = 1] = this.#stage?.measure() ?? [];
    return this.#stage?.viewer.pick((2 * x) / width - 1, 1 - (2 * y) / height) ?? null;
  }

  /** A PNG of the view. */
  async toBlob(): Promise<Blob> {
    await this.#ready()[0].settle(this.#connection?.signal);
    return new Promise((resolve, reject) =>
      this.#canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be encoded")))),
    );
  }

  connectedCallback(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    this.#describeForReaders();
    this.#start(this.#connection.signal).catch((error) => this.#fail(error));
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#loading?.abort();
      this.#stage?.free();
      this.#adopt(null, false);
      this.#connection = this.#stage = null;
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (LIFE_ATTRIBUTES.includes(name)) {
      if (before !== after && this.#planet) this.restartLife();
    } else if (!SETTING_ATTRIBUTES.includes(name)) {
      this.#apply(name);
    } else if (before !== after) {
      this.#assigned = null;
      this.#queueLoad();
    }
  }

  async #start(signal: AbortSignal): Promise<void> {
    this.#viewTable = (await describe()).view;
    if (signal.aborted) return;
    const stage = new Stage(this.#canvas, {
      paused: () => this.hasAttribute("paused"),
      autoRotate: () => this.hasAttribute("auto-rotate"),
      quality: () => this.#quality,
      cameraChanged: (byUser) => this.cameraPose && this.#fire("camera-change", { ...this.cameraPose, byUser }),
      failed: (error) => this.#fail(error),
    });
    this.#stage = stage;
    const hooks = {
      enabled: () => this.hasAttribute("camera-controls"),
      select: (at: Point | null) => this.#select(at),
      home: () => this.#home && void this.flyTo(this.#home),
    };
    listen(this, stage, hooks, signal);
    for (const name of [...VIEW_ATTRIBUTES, "quality"]) this.#apply(name);
    this.#queueLoad();
  }

  /** Acts on an attribute that needs no new planet. */
  #apply(name: string): void {
    if (name === "alt" || name === "camera-controls") this.#describeForReaders();
    const [stage, text] = [this.#stage, this.getAttribute(name)];
    if (!stage) return;
    try {
      const row = this.#viewTable.find((each) => each.name === name);
      // A bare attribute, such as `stars`, turns its switch on.
      if (row) stage.viewer.setLook(name, text === "" ? "on" : (text ?? String(row.default)));
      if (name === "camera" && text !== null && this.#planet) {
        stage.motion.jump(parseCamera(text));
        stage.viewer.resetSun();
        stage.cameraMoved(false);
      }
      if (name === "quality") {
        const quality = QUALITIES.find((each) => each === (text ?? "auto").trim().toLowerCase());
        if (!quality) throw new Error(`quality must be one of ${QUALITIES.join(", ")}, not "${text?.slice(0, 40)}"`);
        this.#quality = quality;
      }
      stage.invalidate();
    } catch (error) {
      this.#fail(error);
    }
  }

  #describeForReaders(): void {
    const interactive = this.hasAttribute("camera-controls");
    const keys = interactive
      ? " Arrow keys turn it, plus and minus zoom, and Enter selects the tile in the middle."
      : "";
    if (!this.isConnected) return;
    this.setAttribute("role", interactive ? "application" : "img");
    this.setAttribute(
      "aria-label",
      `${(this.getAttribute("alt") ?? "A planet of hexagonal tiles").replace(/\.$/, "")}.${keys}`,
    );
    if (interactive && !this.hasAttribute("tabindex")) this.tabIndex = 0;
  }

  /** Attributes that change together make one planet, and the latest request wins. */
  #queueLoad(): void {
    this.#loading?.abort();
    if (this.#loadQueued) return;
    this.#loadQueued = true;
    queueMicrotask(() => {
      this.#loadQueued = false;
      if (!this.#stage) return;
      this.#loading = new AbortController();
      const { signal } = this.#loading;
      this.#load(this.#stage, signal).catch((error) => signal.aborted || this.#fail(error));
    });
  }

  async #load(stage: Stage, signal: AbortSignal): Promise<void> {
    const given = Object.fromEntries(SETTING_ATTRIBUTES.map((name) => [name, this.getAttribute(name)]));
    const assigned = this.#assigned;
    const unchanged = assigned
      ? assigned === this.#planet
      : this.#owned && settingsLink(given) === this.#planet?.world.link();
    if (!unchanged) {
      const onProgress = (progress: Progress): void => this.#fire("progress", progress);
      const planet = assigned ?? (await generate(given, { signal, onProgress }));
      try {
        await stage.prepare(planet, signal);
      } catch (error) {
        if (!assigned) planet.free();
        throw error;
      }
      const newSeed = planet.settings.seed !== this.#planet?.settings.seed;
      stage.motion.stop();
      stage.viewer.show();
      stage.selected = undefined;
      stage.hover(null);
      this.#adopt(planet, !assigned);
      this.restartLife();
      if (newSeed) {
        this.#home = this.cameraPose;
        this.#apply("camera");
      }
    }
    await stage.settle(signal);
    this.#fire("load", { planet: this.#planet as Planet });
  }

  #adopt(planet: Planet | null, owned: boolean): void {
    if (this.#owned) this.#planet?.free();
    this.#life?.free();
    this.#life = null;
    [this.#planet, this.#owned] = [planet, owned];
  }

  #select(at: Point | null): void {
    if (!this.#planet || !this.#stage) return;
    const id = (at && this.#stage.viewer.pick(at.x, at.y)) ?? null;
    this.selectedTile = id;
    this.#fire("tile-select", { id, tile: id === null ? null : this.#planet.tile(id) });
    const chosen: ["cactus" | "tortoise" | "cow", number] | null =
      at && JSON.parse(this.#stage.viewer.chooseCreature(at.x, at.y));
    if (!chosen || !this.#life) return;
    const [kind, index] = chosen;
    const creature = this.#life[({ cactus: "cacti", tortoise: "tortoises", cow: "cows" } as const)[kind]]()[index];
    this.#fire("creature-select", { kind, creature } as HexPlanetEvents["creature-select"]);
  }

  #ready(): [Stage, Planet] {
    if (!this.#stage || !this.#planet) throw new Error("there is no planet yet: wait for the load event");
    return [this.#stage, this.#planet];
  }

  #fire<Name extends keyof HexPlanetEvents>(name: Name, detail: HexPlanetEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #fail(error: unknown): void {
    this.#fire("error", { message: error instanceof Error ? error.message : String(error) });
  }
}
