// The page's one state. It holds only accepted values, and the address, the controls and the element follow from it.
//
// A new planet takes time, and may be cancelled or fail. So beside the values that are `wanted`, the store keeps those
// of the planet that is `shown`, to fall back to. A change that needs no new planet goes into both.
import type { HexPlanet, Planet } from "../element/index.js";
import { Address, type Errand, linkTo } from "./address.js";
import { setAttribute } from "./dom.js";
import {
  type Changes,
  cleared,
  isPart,
  type Keys,
  ON_IN_THE_PAGE,
  PICTURE_KEYS,
  picked,
  RENUMBERING,
  type Values,
} from "./keys.js";
import { Maker } from "./maker.js";
import { Maps } from "./maps.js";
import { notify, offerReload, warn } from "./messages.js";
import { OPENING } from "./presets.js";
import { aim, cameraNow, hourNow } from "./viewpoint.js";

/** While a slider is dragged, no finer a planet than this is made, so that it keeps up. */
const DRAFT_DETAIL = 48;
const CAMERA_REST_MS = 400;

export class Store {
  readonly element: HexPlanet;
  readonly keys: Keys;
  readonly maps = new Maps();
  /** The hour that the user set, as against the one that turning the globe has led to. */
  chosenHour: string | null = null;
  /** A view that has been left for a while. The address keeps it, so that Back and a reload lead there. */
  leftView: Changes | null = null;
  readonly #address = new Address(() => this.open());
  readonly #maker: Maker;
  readonly #listeners: (() => void)[] = [];
  /** Each is called after the next change only. */
  readonly #waiting: (() => void)[] = [];
  #wanted: Values = new Map();
  #shown: { values: Values; planet: Planet | null } | null = null;
  /** Laid over the wanted values for a while, without becoming a part of them. */
  #preview: Changes | null = null;
  #isDragging = false;
  #isDrifting = false;
  /** Whether the last change to the planet was to its edits alone. */
  #isStroke = false;
  #isFromLink = false;
  /** The address that was last opened, before any part of it was given up. */
  #openedLink = "";
  /** Whether the camera must go where the wanted values say, once their planet is there. */
  #mustAim = false;
  /** The selected place, while the tile that holds it on the next planet is not yet known. */
  #selectedPlace: { lat: number; lon: number } | null = null;
  /** Whether the last step of the history is of a planet that has not been on screen yet. */
  #isStepUnseen = false;
  #cameraTimer = 0;

  constructor(element: HexPlanet, keys: Keys) {
    [this.element, this.keys] = [element, keys];
    this.#maker = new Maker(element, keys, this.maps, {
      swapped: () => this.#placeView(),
      made: () => this.#apply(),
      failed: (cause, message) => this.#recover(cause, message),
      cancel: () => (this.#shown || this.#isFineLink() ? () => this.#cancel() : undefined),
    });
    element.addEventListener("camera-change", ({ detail }) => {
      if (!detail.byUser) return;
      clearTimeout(this.#cameraTimer);
      this.#cameraTimer = window.setTimeout(() => this.noteViewpoint(), CAMERA_REST_MS);
    });
  }

  /** What the controls show. */
  get values(): Values {
    return this.#wanted;
  }

  /** The values that go with the planet on screen, which lag while another is made. */
  get current(): Values {
    return this.isBusy && this.#shown?.planet === this.element.planet ? this.#shown.values : this.#wanted;
  }

  /** Whether the planet on screen may not be the last word. */
  get isBusy(): boolean {
    return this.#maker.isBusy || this.#isDragging || this.#isDrifting || this.#preview !== null;
  }

  /** Whether time is playing or being dragged, when the planet on screen is a draft. The view may change meanwhile. */
  get isDrifting(): boolean {
    return this.#isDrifting;
  }

  /** Whether a slider is being dragged or time is playing, so that the values are only passing ones. */
  get isUnsettled(): boolean {
    return this.#isDragging || this.#isDrifting;
  }

  /** Whether the wanted planet came from the address, and not from a control. */
  get isFromLink(): boolean {
    return this.#isFromLink;
  }

  get(name: string): string {
    return this.keys.get(this.#wanted, name);
  }

  /** Exactly what is on screen now, even in the middle of a change. */
  onScreen(): Values {
    const { element, keys } = this;
    if (!element.planet) return this.#wanted;
    // A draft only stands in for the planet that is on its way.
    const made = element.planet.draft
      ? this.#wanted
      : keys.changed(this.current, keys.ofSettings(element.planet.settings));
    const view = Object.fromEntries([...keys.view, "place", "panel"].map((name) => [name, this.get(name)]));
    const viewpoint = { camera: cameraNow(element), hour: hourNow(element) };
    return keys.changed(made, { ...view, ...viewpoint });
  }

  /** Calls back after every change, and after every new planet. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Resolves once no planet or draft is on its way. */
  async whenMade(signal: AbortSignal): Promise<void> {
    while (this.#maker.isBusy && !signal.aborted)
      await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  /** A change that Back undoes. `settled` is false while a slider is still being dragged. False if it is refused. */
  change(changes: Changes, settled = true): boolean {
    warn("");
    // Any other planet ends the drift, at a round time.
    const endsDrift = this.#isDrifting && this.keys.planet.some((name) => name in changes) && !("time" in changes);
    return this.#take(endsDrift ? { ...changes, time: this.#roundTime } : changes, settled);
  }

  /** Has Back end an errand, until this is called with null. */
  setErrand(errand: Errand | null): void {
    this.#address.setErrand(errand);
  }

  /** Goes back to a view that was left for a while, with no step of Back. */
  restore(view: Changes): void {
    clearTimeout(this.#cameraTimer);
    this.#cameraTimer = 0;
    this.#accept(view);
    this.#apply();
  }

  /** A frame of the timeline as it plays. The user has done nothing, so a message stays to be read. */
  drift(time: number): boolean {
    return this.#take({ time: time.toFixed(2) }, false);
  }

  get #roundTime(): string {
    return String(Math.round(Number(this.get("time"))));
  }

  #take(changes: Changes, settled: boolean): boolean {
    if (this.#cameraTimer) this.noteViewpoint();
    try {
      this.#accept(changes);
    } catch (error) {
      warn((error as Error).message);
      this.#tell();
      return false;
    }
    this.#isDragging = !settled;
    if (this.keys.planet.some((name) => name in changes)) this.#isDrifting = !settled && "time" in changes;
    if (settled) this.#makeStep();
    this.#apply();
    return true;
  }

  /** A change to the view that is not worth a step of Back. */
  amend(changes: Changes): void {
    this.#write(changes);
    this.#apply();
  }

  /** Selects a tile of the planet on screen, or none. */
  select(id: number | null): void {
    const tile = id === null ? null : String(id);
    if (!this.#maker.isBusy && !this.#isDrifting) return void this.amend({ tile });
    if (this.#shown?.planet === this.element.planet)
      this.#shown.values = this.keys.changed(this.#shown.values, { tile });
    if (!this.#mustAim) this.#carrySelection(id);
    this.#tell();
  }

  /** Shows the planet with some settings changed, until this is called with null. */
  preview(changes: Changes | null): void {
    this.#preview = changes;
    this.#apply();
  }

  /** Takes the camera and the time of day into the state, as they are now. */
  noteViewpoint(): void {
    clearTimeout(this.#cameraTimer);
    this.#cameraTimer = 0;
    if (this.element.planet && !this.#mustAim)
      this.amend({ camera: cameraNow(this.element), hour: hourNow(this.element) });
  }

  /** Opens another planet's link, as a step that Back undoes. The view's settings stay. */
  visit(link: string): void {
    const view = picked(this.#wanted, [...this.keys.view, "panel"]);
    this.#address.push(linkTo(this.keys, this.keys.read([...this.keys.reader.pairs(link), ...view]).values));
    this.open();
  }

  /** Follows the address. */
  open(): void {
    clearTimeout(this.#cameraTimer);
    this.#openedLink = location.href;
    const given = this.keys.reader.pairs(location.href);
    // An address that asks for no planet opens the first preset.
    const namesPlanet = given.some(([key]) => this.keys.planet.includes(this.keys.nameOf(key) ?? ""));
    const { values, refusals } = this.keys.read(namesPlanet ? given : [...Object.entries(OPENING), ...given]);
    warn(refusals.length > 0 ? `Part of this link was left out: ${refusals.join("; ")}.` : "");
    notify("");
    this.#wanted = values;
    this.chosenHour = values.has("camera") ? this.chosenHour : (values.get("hour") ?? null);
    this.#isFromLink = this.#mustAim = true;
    this.#isDragging = this.#isDrifting = this.#isStroke = this.#isStepUnseen = false;
    this.#preview = this.#selectedPlace = this.leftView = null;
    this.#cameraTimer = 0;
    this.#apply();
  }

  /** Takes a change with all that follows from it. Throws, and changes nothing, if a value is bad. */
  #accept(given: Changes): void {
    const [before, after] = [this.#wanted, this.keys.changed(this.#wanted, given)];
    const differs = (name: string): boolean => this.keys.get(before, name) !== this.keys.get(after, name);
    if ("hour" in given && !("camera" in given)) this.chosenHour = given.hour ?? null;
    if (!this.keys.planet.some(differs)) {
      this.#write(given);
      this.#mustAim ||= "camera" in given;
      // The sun may have moved on from an hour that is set to the same again.
      if ("hour" in given) this.element.hour = this.get("hour");
      return;
    }
    notify("");
    const leavesLocalMap = RENUMBERING.some(differs) && before.has("local");
    const isElsewhere = ["seed", "local", "region", "map"].some(differs) || leavesLocalMap;
    // Strokes belong to the continents that they were drawn on. A seed changes no coast of a map or of an empty ocean.
    const hasNewCoasts = differs("seed") && !after.has("map") && this.keys.get(after, "land") !== "0";
    const changes: Changes = {
      ...(hasNewCoasts && { edits: null }),
      ...((differs("seed") || differs("map")) && { region: null }),
      ...(leavesLocalMap && { local: null }),
      ...(isElsewhere && { tile: null, place: null, camera: null, hour: this.chosenHour }),
      ...given,
    };
    this.#wanted = this.keys.changed(before, changes);
    [this.#isFromLink, this.#isStroke] = [false, Object.keys(given).join() === "edits"];
    this.#mustAim ||= "camera" in changes;
    if ("tile" in changes) this.#selectedPlace = null;
    else if (!this.#selectedPlace && !this.#mustAim) this.#carrySelection(this.element.selectedTile);
  }

  #write(changes: Changes): void {
    this.#wanted = this.keys.changed(this.#wanted, changes);
    // The end of a drag repeats a setting whose planet may not have come yet.
    const ofAnyPlanet = Object.entries(changes).filter(([name]) => !this.keys.planet.includes(name));
    if (this.#shown) this.#shown.values = this.keys.changed(this.#shown.values, Object.fromEntries(ofAnyPlanet));
  }

  /** The next planet may number its tiles anew, so the selection goes there as a place. */
  #carrySelection(id: number | null): void {
    this.#selectedPlace = id === null ? null : (this.element.planet?.tile(id) ?? null);
    this.#wanted = this.keys.changed(this.#wanted, { tile: null });
  }

  /** A step whose planet was never seen gives way to the next, so that Back cannot lead to work that was cancelled. */
  #makeStep(): void {
    this.#isStepUnseen ||= this.#address.push(this.#link());
  }

  #link(): string {
    // A draft's number for the selected tile is not the final planet's.
    const unsettled = {
      ...this.leftView,
      ...(this.#selectedPlace && { tile: null }),
      ...(this.#isDrifting && { time: this.#roundTime }),
    };
    return linkTo(this.keys, this.keys.changed(this.#wanted, unsettled));
  }

  /** The values to make a planet from just now. */
  #toMake(): Values {
    const values = this.keys.changed(this.#wanted, this.#preview ?? {});
    const isReshaped = this.keys.planet.some((name) => values.get(name) !== this.#shown?.values.get(name));
    const mustKeepUp = this.#isDrifting || (this.#isDragging && isReshaped && !isPart(values));
    return mustKeepUp && Number(this.get("detail")) > DRAFT_DETAIL
      ? this.keys.changed(values, { detail: String(DRAFT_DETAIL) })
      : values;
  }

  /** Brings the element, the address and the controls into line with the wanted values. */
  #apply(): void {
    for (const name of this.keys.view)
      setAttribute(this.element, name, ON_IN_THE_PAGE.includes(name) ? this.get(name) : this.#wanted.get(name));
    setAttribute(this.element, "selected-place", this.#wanted.get("place"));
    const values = this.#toMake();
    // During a drag one planet is made at a time; the next starts when it has been shown.
    // So it is with strokes: dropping a planet ends the worker, and with it all that makes the next stroke quick.
    const isOneByOne = this.#isDragging || (this.#isStroke && this.#maker.isAskedButForEdits(values));
    const mustWait = this.#maker.isBusy && (this.#isDrifting ? this.element.draft : isOneByOne);
    if (!this.#maker.isAsked(values, this.#isDrifting) && !mustWait) void this.#maker.make(values, this.#isDrifting);
    if (!this.isBusy && this.element.planet) this.#settle(this.element.planet);
    if (!this.#isDragging && !this.#isDrifting) this.#address.replace(this.#link());
    this.#tell();
  }

  /** Puts the camera and the selection on a planet that has just come. */
  #placeView(): void {
    if (this.#mustAim) aim(this.element, this.#wanted.get("camera"));
    this.#mustAim = this.#isStepUnseen = false;
    const [{ planet }, place] = [this.element, this.#selectedPlace];
    if (planet && place)
      this.#wanted = this.keys.changed(this.#wanted, { tile: String(planet.tileAt(place.lat, place.lon)) });
  }

  /** The wanted planet is on screen. */
  #settle(planet: Planet): void {
    this.#placeView();
    this.#selectedPlace = null;
    if (Number(this.get("tile")) >= planet.tileCount) {
      warn(
        `There is no tile ${this.get("tile")} to select: this planet's run from 0 to ${planet.tileCount - 1}.`,
        true,
      );
      this.#wanted = this.keys.changed(this.#wanted, { tile: null });
    }
    // The camera stays put through a change that moves the opening view, so from then on the address must name it.
    if (!this.#wanted.has("camera") && planet !== this.#shown?.planet)
      this.#wanted = this.keys.changed(this.#wanted, { camera: cameraNow(this.element) });
    this.#shown = { values: this.#wanted, planet };
  }

  #isFineLink(): boolean {
    return this.#isFromLink && Number(this.get("detail")) > Number(this.keys.row("detail").default);
  }

  #cancel(): void {
    if (this.#isFineLink()) this.#coarsen();
    else this.#fallBack();
  }

  /** A control's change is undone. Of a link, as much is opened as can be. */
  #recover(cause: "map" | "planet", message: string): void {
    if (cause === "map") warn(message, true);
    const without = (names: string[]): void => {
      this.#wanted = this.keys.changed(this.#wanted, cleared(names));
      this.#apply();
    };
    if (!this.#isFromLink) this.#fallBack();
    else if (cause === "map") without(PICTURE_KEYS.some((name) => this.#wanted.has(name)) ? PICTURE_KEYS : ["map"]);
    else if (this.#wanted.has("local")) without(["local", "tile", "camera"]);
    else if (this.#wanted.has("region")) without(["region", "tile", "camera"]);
    else if (this.#isFineLink()) this.#coarsen();
    else this.#fallBack();
  }

  /** Shows a link's planet at the default detail, which is quick to make. */
  #coarsen(): void {
    const [asked, detail] = [this.#wanted, this.get("detail")];
    const dropped = ["detail", "tile", "local", ...(asked.has("local") ? ["camera"] : [])];
    this.#wanted = this.keys.changed(asked, cleared(dropped));
    notify(`This is the link's planet at detail ${this.get("detail")}, not ${detail}.`, {
      text: `Make it at ${detail}`,
      act: () => this.change(Object.fromEntries(dropped.map((name) => [name, asked.get(name) ?? null]))),
    });
    this.#apply();
  }

  #fallBack(): void {
    if (!this.#shown) {
      offerReload(this.#isFromLink ? this.#openedLink : location.href);
      return;
    }
    notify("");
    this.#wanted = this.#shown.values;
    this.#mustAim &&= this.#shown.planet !== this.element.planet;
    this.#isDragging = this.#isDrifting = this.#isStroke = false;
    this.#preview = this.#selectedPlace = null;
    // A link that is given up stays one step back.
    if (this.#isFromLink) this.#address.push(this.#link());
    else this.#address.withdraw(this.#link());
    this.#isFromLink = false;
    this.#apply();
  }

  #tell(): void {
    for (const listener of [...this.#listeners, ...this.#waiting.splice(0)]) listener();
  }
}
