// The page's state. It flows one way: from the controls to here, and on to the element and the address.
import type { describe, Heightmap, HexPlanet, SettingInfo } from "../element/index.js";
import { Address, type Values } from "./address.js";
import { notify, Work, warn } from "./messages.js";

/** While a slider is dragged, no finer a planet than this is made, so that it keeps up. */
const DRAFT_DETAIL = 48;
const CAMERA_SAVE_MS = 400;
/** A change to one of these gives tiles other ids. */
const RENUMBERING = ["seed", "detail", "grid", "merge"];

/** Null puts a value back to its default. */
export type Changes = Record<string, string | null>;

export class Store {
  readonly element: HexPlanet;
  readonly settings: SettingInfo[];
  readonly rows: SettingInfo[];
  readonly address: Address;
  values: Values = new Map();
  /** What the planet on show was made from. */
  #shown: { values: Values; heightmap: Heightmap | null } | undefined;
  readonly #listeners: (() => void)[] = [];
  #dragging = false;
  #making: Work | null = null;
  #saving: Promise<void> = Promise.resolve();
  #cameraTimer = 0;

  constructor(element: HexPlanet, { settings, view, life }: Awaited<ReturnType<typeof describe>>) {
    const others = [...view.filter((row) => row.name !== "stars"), ...life];
    [this.element, this.settings, this.rows] = [element, settings, [...settings, ...others]];
    this.address = new Address(settings, others);
    element.addEventListener("progress", ({ detail }) => this.#making?.report(detail.fraction));
    element.addEventListener("error", () => this.#finish());
    element.addEventListener("load", () => {
      this.#finish();
      if (this.#dragging) return this.#apply();
      this.#shown = { values: new Map(this.values), heightmap: element.heightmap };
      this.#tell();
    });
    element.addEventListener("camera-change", ({ detail }) => detail.byUser && this.rememberCamera());
    addEventListener("popstate", () => this.open());
  }

  row(name: string): SettingInfo {
    return this.rows.find((row) => row.name === name) as SettingInfo;
  }

  get(name: string): string {
    return this.values.get(name) ?? String(this.row(name)?.default ?? "");
  }

  /** Calls back after every change, and after every new planet. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** A change that Back undoes. `settled` is false while a slider is still being dragged. */
  change(changes: Changes, settled = true): void {
    warn("");
    if (Object.keys(changes).some((name) => this.settings.some((row) => row.name === name))) notify("");
    const differs = (name: string): boolean => name in changes && changes[name] !== this.get(name);
    const renumbered = RENUMBERING.some(differs);
    const moved = differs("seed") || differs("local") || (renumbered && this.values.has("local"));
    const recut = renumbered || moved || differs("local-side") || differs("local-merge");
    this.#dragging = !settled;
    this.#write({
      ...(renumbered && { local: null }),
      ...(recut && { tile: null }),
      ...(moved && { camera: null }),
      ...changes,
    });
    if (moved || "camera" in changes) this.#setAttribute("camera", this.values.get("camera"));
    this.#apply();
    if (settled) void this.save(true);
  }

  /** A change that replaces the address and is not worth a step of Back. */
  amend(changes: Changes): void {
    this.#write(changes);
    this.#apply();
    void this.save(false);
  }

  /** Starts afresh from some settings, and maybe an imported map. */
  replace(changes: Changes, heightmap: Heightmap | null = null): void {
    const planet = this.rows.filter((row) => row.name !== "layer" && row.name !== "projection").map((row) => row.name);
    this.#setHeightmap(heightmap);
    this.change({ ...Object.fromEntries([...planet, "camera", "tile"].map((name) => [name, null])), ...changes });
  }

  rememberCamera(): void {
    const pose = this.element.cameraPose;
    if (!pose || this.#making) return;
    const { lat, lon, distance, heading } = pose;
    this.values.set(
      "camera",
      [lat.toFixed(4), lon.toFixed(4), distance.toPrecision(3), heading.toFixed(0)].map(Number).join(),
    );
    clearTimeout(this.#cameraTimer);
    this.#cameraTimer = window.setTimeout(() => this.save(false), CAMERA_SAVE_MS);
  }

  /** Values that cannot be saved are being reported by the element. */
  save(remember: boolean): Promise<void> {
    clearTimeout(this.#cameraTimer);
    const [values, map] = [new Map(this.values), this.element.heightmap];
    if (!this.#dragging)
      this.#saving = this.#saving.then(() => this.address.write(values, map, remember)).catch(() => {});
    return this.#saving;
  }

  async open(): Promise<void> {
    clearTimeout(this.#cameraTimer);
    warn("");
    try {
      this.values = await this.address.read();
      const map = this.address.map();
      this.#setHeightmap(map ?? null);
      notify(map === undefined ? "This world had an imported map, which a link cannot hold. Open its file again." : "");
      void this.save(false);
    } catch (error) {
      warn(`This link cannot be opened: ${(error as Error).message}`);
    }
    this.#dragging = false;
    // Removed first, the camera jumps back even if the attribute has not changed since the user moved it.
    this.element.removeAttribute("camera");
    this.#setAttribute("camera", this.values.get("camera"));
    this.#apply();
  }

  #write(changes: Changes): void {
    for (const [name, text] of Object.entries(changes))
      text === null ? this.values.delete(name) : this.values.set(name, text);
  }

  /** True if that changed it. */
  #setAttribute(name: string, text: string | undefined): boolean {
    if ((text ?? null) === this.element.getAttribute(name)) return false;
    text === undefined ? this.element.removeAttribute(name) : this.element.setAttribute(name, text);
    return true;
  }

  #setHeightmap(heightmap: Heightmap | null): void {
    if (heightmap === this.element.heightmap) return;
    this.element.heightmap = heightmap;
    this.#begin();
  }

  #apply(): void {
    // During a drag one planet is made at a time; the next starts when it has been shown.
    const waiting = this.#dragging && this.#making;
    for (const row of this.rows) {
      const isSetting = this.settings.includes(row);
      const draft = row.name === "detail" && this.#dragging && !this.values.has("local") && this.#isReshaping();
      const text = draft ? String(Math.min(Number(this.get("detail")), DRAFT_DETAIL)) : this.values.get(row.name);
      if (!(isSetting && waiting) && this.#setAttribute(row.name, text) && isSetting) this.#begin();
    }
    this.#tell();
  }

  #isReshaping(): boolean {
    return this.settings.some(({ name }) => this.values.get(name) !== this.#shown?.values.get(name));
  }

  #begin(): void {
    this.#making ??= new Work("Making the planet", () => {
      this.#setHeightmap(this.#shown?.heightmap ?? null);
      this.values = new Map(this.#shown?.values);
      this.amend({});
    });
  }

  #finish(): void {
    this.#making?.end();
    this.#making = null;
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
