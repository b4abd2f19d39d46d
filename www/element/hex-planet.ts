import { checkPlace } from "../core/checks.js";
import { checkedTicks, Ecosystem } from "../core/ecosystem.js";
import { Planet } from "../core/planet.js";
import { camelCase } from "../core/query.js";
import type { Explorer, Maze } from "../core/travel.js";
import type { Heightmap, OpenedWorld, Progress, Settings } from "../core/types.js";
import { loadWasm } from "../core/wasm.js";
import {
  ALL_ATTRIBUTES,
  type CameraPose,
  checkedPose,
  LIFE_ATTRIBUTES,
  parseCamera,
  SETTING_ATTRIBUTES,
  VIEW_ATTRIBUTES,
} from "./attributes.js";
import type { TileColors } from "./colors.js";
import { listen } from "./controls.js";
import type { Legend } from "./legend.js";
import { Loader, type Turn } from "./loader.js";
import type { Markers } from "./markers.js";
import { Markings } from "./markings.js";
import { type Point, prefersStillness } from "./motion.js";
import { parseQuality, type Quality } from "./quality.js";
import { select } from "./selecting.js";
import { Shell } from "./shell.js";
import { differsInEdits, Source } from "./source.js";
import { Stage } from "./stage.js";

/** `<hex-planet>`: makes the planet that its attributes describe, and draws it. */
export class HexPlanet extends Shell {
  static readonly observedAttributes = ALL_ATTRIBUTES;

  readonly #source = new Source();
  readonly #loader = new Loader({
    load: (turn) => this.#load(turn),
    loaded: (superseded) => {
      this.updateShell(true);
      this.fire("load", { planet: this.#planet as Planet, superseded });
    },
    failed: (error) => this.fail(error),
  });
  #stage: Stage | null = null;
  #planet: Planet | null = null;
  #assigned: Planet | null = null;
  #life: Ecosystem | null = null;
  #ownLife: Ecosystem | null = null;
  /** The world file of the planet on show. Its view and life options stand in for attributes that are left out. */
  #file: OpenedWorld | undefined;
  #markings: Markings | null = null;
  #markers: Markers | undefined;
  #quality: Quality = "auto";
  /** Aborted when the element leaves the page. */
  #connection: AbortController | null = null;
  #started = false;
  #failedToStart = false;
  /** A tile that was selected before there was a planet. */
  #earlyTile: number | null = null;
  #askedToPlay = false;

  /**
   * The planet on show. One that is assigned stays the caller's to free.
   * Null goes back to the attributes, and so tries again after an error.
   */
  get planet(): Planet | null {
    return this.#planet;
  }

  set planet(given: Planet | null | undefined) {
    const planet = given ?? null;
    if (planet !== null && !(planet instanceof Planet))
      throw new Error("planet must be a Planet from generate(), or null");
    this.#assigned = planet;
    if (this.#stage) this.#loader.request();
    else if (this.#failedToStart) void this.#start();
  }

  /** Heights that take the place of the terrain. The other settings still come from the attributes. */
  get heightmap(): Heightmap | null {
    return this.#source.heightmap;
  }

  set heightmap(heightmap: Heightmap | null | undefined) {
    // A framework sets every property that it knows, which must not take an assigned planet away.
    if (!heightmap && !this.#source.heightmap) return;
    this.#source.heightmap = heightmap ?? null;
    this.planet = null;
  }

  /**
   * The ecosystem that is drawn and run. The element starts its own when the planet or an option changes.
   * One that is assigned must be of the planet on show, and stays the caller's to free; null starts the element's own.
   */
  get life(): Ecosystem | null {
    return this.#life;
  }

  set life(life: Ecosystem | null | undefined) {
    if (life) this.#showLife(life);
    else if (this.#life !== this.#ownLife) this.restartLife();
  }

  /** What the current layer's colours mean; null until the element has started. */
  get legend(): Legend | null {
    return this.#stage && JSON.parse(this.#stage.view.legend());
  }

  /** Where the camera is now; null until there is a planet. */
  get cameraPose(): CameraPose | null {
    return this.#planet && this.#stage && JSON.parse(this.#stage.view.camera());
  }

  /** Where the camera starts on this planet if no `camera` is given; null until there is one. */
  get openingPose(): CameraPose | null {
    return this.#stage && JSON.parse(this.#stage.view.openingCamera());
  }

  /** The time of day where the camera looks. It starts as `hour`, and moves with the sun and the camera. */
  get localHour(): number | null {
    return this.#planet ? (this.#stage?.view.localHour() ?? null) : null;
  }

  /** The id of the outlined tile. Setting it fires no event. */
  get selectedTile(): number | null {
    return this.#stage?.selected ?? this.#earlyTile;
  }

  set selectedTile(given: number | null | undefined) {
    const id = given ?? null;
    this.#earlyTile = this.#planet ? null : id;
    if (!this.#planet) return;
    const { stage, planet } = this.#ready();
    stage.view.dropCreature();
    stage.selected = id === null ? undefined : planet.checkedId(id);
    stage.invalidate();
  }

  /** The tortoise that the camera stays with, until it is dragged or flown elsewhere. */
  get followedTortoise(): number | null {
    return this.#stage?.view.followed() ?? null;
  }

  set followedTortoise(given: number | null | undefined) {
    const id = given ?? null;
    if (id === null && !this.#planet) return;
    const { stage } = this.#ready();
    if (id !== null && !this.#life?.tortoises()[id]) throw new Error(`there is no tortoise ${id}`);
    stage.motion.stop();
    stage.view.follow(id);
    stage.invalidate();
  }

  /** Ticks since this planet was shown. There are 30 in a second. */
  get tick(): number {
    return this.#stage?.view.tick() ?? 0;
  }

  /** For a Play button: time runs, even for someone who asks for reduced motion. */
  play(): void {
    this.#askedToPlay = true;
    this.paused = false;
    this.#stage?.wake();
  }

  /** Advances the sun and everything that lives, even while paused. */
  step(ticks = 1): void {
    this.#ready().stage.step(checkedTicks(ticks));
  }

  /** Starts the ecosystem again from tick 0. If an option is bad, the one that is running carries on. */
  restartLife(): void {
    const { planet } = this.#ready();
    if (planet.draft) return;
    try {
      const life = planet.ecosystem(Object.fromEntries(LIFE_ATTRIBUTES.map((name) => [name, this.#given(name)])));
      this.#showLife(life);
      this.#ownLife = life;
      this.fire("life-start", { life });
    } catch (error) {
      this.fail(error);
    }
  }

  /** Flies the camera. What is left out stays as it is. */
  async flyTo(pose: Partial<CameraPose>): Promise<void> {
    const { stage } = this.#ready();
    const arrival = stage.motion.fly(checkedPose({ ...(this.cameraPose as CameraPose), ...pose }));
    stage.wake();
    await arrival;
  }

  /** Lays a colour over each tile; null takes them all off. Every marking outlasts a change of `edits`, but no other. */
  colorTiles(colors: TileColors | null): void {
    this.#ready().markings.color(colors);
  }

  /** Tints some tiles, in place of the last set of that name. Sets with different names show together. */
  highlight(ids: Iterable<number> | null, color?: string | null, name = ""): void {
    this.#ready().markings.highlight(ids, color ?? "#ffc247b0", name);
  }

  /** Draws a line through some tiles, such as those of `planet.path`. */
  showPath(ids: Iterable<number> | null): void {
    this.#ready().markings.path(ids);
  }

  showMaze(maze: Maze | null): void {
    this.#ready().markings.maze(maze);
  }

  /** Covers in fog all that an explorer has not seen, and keeps up as it steps. */
  showExplorer(explorer: Explorer | null): void {
    this.#ready().markings.explorer(explorer);
  }

  /** Where the ground at a place is, in CSS pixels from the element's top left corner. */
  project(lat: number, lon: number): { x: number; y: number; visible: boolean } {
    checkPlace(lat, lon);
    const [width = 0, height = 0] = this.#stage?.measure() ?? [];
    const [x = 0, y = 0, visible = 0] = this.#stage?.view.project(lat, lon) ?? [];
    return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height, visible: visible > 0 };
  }

  /** The id of the tile that is drawn at a point, in CSS pixels from the element's top left corner. */
  tileAtPoint(x: number, y: number): number | null {
    return this.#stage?.view.pick(...this.#stage.screenPoint(x, y)) ?? null;
  }

  /** Where on the planet that point lies. */
  placeAtPoint(x: number, y: number): { lat: number; lon: number } | null {
    const [lat, lon = 0] = this.#stage?.view.placeAt(...this.#stage.screenPoint(x, y)) ?? [];
    return lat === undefined ? null : { lat, lon };
  }

  /** A PNG of the view, once it is as sharp as it gets. */
  async toBlob(): Promise<Blob> {
    const { stage } = this.#ready();
    await stage.sharpen(this.#connection?.signal);
    return new Promise((resolve, reject) =>
      stage.picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be encoded")))),
    );
  }

  connectedCallback(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    this.adoptEarlyProperties();
    this.updateShell();
    this.whenNear(() => this.#start(), this.#connection.signal);
    this.#apply("loading");
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#loader.stop();
      this.#stage?.free();
      this.#adopt(null);
      this.#connection = this.#stage = null;
      this.#markers = undefined;
      this.#started = false;
      this.updateShell(false);
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (LIFE_ATTRIBUTES.includes(name)) {
      if (before !== after && this.#planet) this.restartLife();
    } else if (![...SETTING_ATTRIBUTES, "src", "draft"].includes(name)) this.#apply(name);
    else if (before !== after) this.planet = name === "draft" ? this.#assigned : null;
  }

  async #start(): Promise<void> {
    const signal = this.#connection?.signal;
    if (this.#started || !signal) return;
    [this.#started, this.#failedToStart] = [true, false];
    try {
      await loadWasm();
    } catch (error) {
      [this.#started, this.#failedToStart] = [false, true];
      return this.fail(error);
    }
    if (signal.aborted) return;
    this.#stage = new Stage(this.canvas, this.safeArea, {
      paused: () => Boolean(this.paused) || (prefersStillness() && !this.#askedToPlay),
      autoRotate: () => Boolean(this.autoRotate) && !prefersStillness(),
      quality: () => this.#quality,
      cameraChanged: (byUser) => this.cameraPose && this.fire("camera-change", { ...this.cameraPose, byUser }),
      drawn: () => this.#markers?.place(),
      failed: (error) => this.fail(error),
    });
    const hooks = {
      enabled: () => Boolean(this.cameraControls),
      select: (at: Point | null) =>
        this.#stage && select(this, this.#stage, at, (name, detail) => this.fire(name, detail)),
      home: () => this.#planet && void this.flyTo(this.openingPose as CameraPose),
    };
    listen(this, this.#stage, hooks, signal);
    for (const name of [...VIEW_ATTRIBUTES, "quality"]) this.#apply(name);
    this.whenMarked(async () => {
      const { Markers } = await import("./markers.js");
      if (!signal.aborted) this.#markers = new Markers(this, this.#stage as Stage, signal);
    }, signal);
    this.#loader.request();
  }

  /** An attribute's text, or else the world file's. */
  #given(name: string): string | null {
    const key = camelCase(name);
    return this.getAttribute(name) ?? this.#file?.view?.[key] ?? this.#file?.life?.[key] ?? null;
  }

  /** Acts on an attribute that needs no new planet. */
  #apply(name: string): void {
    const [stage, text] = [this.#stage, this.#given(name)];
    if (["alt", "poster", "camera-controls"].includes(name)) this.updateShell();
    if (name === "loading" && text?.trim().toLowerCase() === "eager") void this.#start();
    if (!stage) return;
    try {
      // A bare attribute, such as `stars`, turns its switch on.
      const bare = text === "" && name !== "theme" ? "on" : undefined;
      if (VIEW_ATTRIBUTES.includes(name)) stage.setLook(name, text || bare);
      if (name === "camera" && text !== null && this.#planet) {
        stage.motion.jump(parseCamera(text));
        stage.view.resetSun();
        stage.cameraMoved(false);
      }
      if (name === "quality") this.#quality = parseQuality(text ?? "auto");
      stage.invalidate();
    } catch (error) {
      this.fail(error);
    }
  }

  async #load({ signal, isWanted }: Turn): Promise<void> {
    const stage = this.#stage as Stage;
    const onProgress = (progress: Progress): void => void (isWanted() && this.fire("progress", progress));
    const assigned = this.#assigned;
    const planet = assigned ?? (await this.#source.planet(this, { signal, onProgress }));
    if (planet !== this.#planet && isWanted()) {
      await stage.prepare(planet, signal);
      if (isWanted()) this.#show(stage, planet, assigned ? undefined : this.#source.opened);
    }
    if (isWanted()) await (planet.draft ? stage.drawDraft() : stage.settle(signal));
  }

  /** Swaps in the planet that the stage has made ready. */
  #show(stage: Stage, planet: Planet, file: OpenedWorld | undefined): void {
    const [old, isNewFile] = [this.#planet?.settings, file !== this.#file];
    const kept = this.#planet && !isNewFile && differsInEdits(this.#planet, planet) ? this.#markings : null;
    // A flight or a spin carries on while time runs.
    if (!planet.draft && !kept) stage.motion.stop();
    stage.show(planet, Boolean(kept));
    if (!kept) stage.selected = undefined;
    stage.hover(null);
    this.#adopt(planet, kept ?? new Markings(stage, planet));
    this.#file = file;
    if (isNewFile) for (const name of VIEW_ATTRIBUTES) this.#apply(name);
    const place = (settings?: Settings): string =>
      JSON.stringify([settings?.seed, settings?.local, settings?.region ?? null]);
    if (isNewFile || place(planet.settings) !== place(old)) this.#apply("camera");
    try {
      if (!kept) this.selectedTile = this.#earlyTile;
    } catch (error) {
      this.fail(error);
    }
    this.restartLife();
  }

  #adopt(planet: Planet | null, markings: Markings | null = null): void {
    this.#source.keepOnly(planet);
    this.#dropLife();
    if (markings !== this.#markings) this.#markings?.release();
    else if (markings && planet) markings.planet = planet;
    [this.#planet, this.#markings] = [planet, markings];
  }

  #showLife(life: Ecosystem): void {
    const { stage, planet } = this.#ready();
    if (life === this.#life) return;
    if (!(life instanceof Ecosystem)) throw new Error("life must be an Ecosystem from planet.ecosystem(), or null");
    life.checkOrigin(planet);
    stage.view.setLife(life.handle);
    this.#dropLife();
    this.#life = life;
    life.onStep = () => stage.invalidate();
    stage.invalidate();
  }

  #dropLife(): void {
    if (this.#life) this.#life.onStep = undefined;
    this.#ownLife?.free();
    this.#life = this.#ownLife = null;
  }

  #ready(): { stage: Stage; planet: Planet; markings: Markings } {
    if (!this.#stage || !this.#planet || !this.#markings)
      throw new Error("there is no planet yet: wait for the load event");
    return { stage: this.#stage, planet: this.#planet, markings: this.#markings };
  }
}
