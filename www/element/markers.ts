// Keeps the children that have `data-lat` and `data-lon` on their places. It is loaded when an element first has one.
//
// One whose place is hidden is transparent, and not taken out of the page. So it keeps the focus, and Tab still reaches
// it, which turns the planet to it. This file imports only types: anything more would cut the embed into more chunks.
import type { HexPlanet } from "./hex-planet.js";
import type { Stage } from "./stage.js";

type Child = HTMLElement | SVGElement;

interface Marker {
  /** Its two attributes, as they were last read. */
  texts: string;
  /** None if those are bad. */
  place?: { lat: number; lon: number };
}

/** A number as it is pasted from a reference, with its minus sign and its degrees. Other text stays text, to be refused. */
function degrees(text = ""): number {
  const plain = text.replace("−", "-").replace(/°\s*$/, "");
  return plain.trim() === "" || Number.isNaN(Number(plain)) ? (text as unknown as number) : Number(plain);
}

const isMarker = (child: Element): child is Child => child.hasAttribute("data-lat") && child.hasAttribute("data-lon");

export class Markers {
  readonly #host: HexPlanet;
  readonly #stage: Stage;
  #markers = new Map<Child, Marker>();
  /** A page that writes a marker's whole `style`, as frameworks do, wipes out its place. */
  readonly #styles = new MutationObserver(() => this.place());

  constructor(host: HexPlanet, stage: Stage, signal: AbortSignal) {
    [this.#host, this.#stage] = [host, stage];
    const watcher = new MutationObserver(() => this.#read());
    watcher.observe(host, { childList: true, subtree: true, attributeFilter: ["data-lat", "data-lon"] });
    host.addEventListener("focusin", ({ target }) => this.#reveal(target as Node), { signal });
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      this.#styles.disconnect();
      for (const child of this.#markers.keys()) this.#release(child);
    });
    this.#read();
  }

  /** Moves each to where its place is drawn. It uses `translate`, which leaves `transform` to the page. */
  place(): void {
    const [width, height] = this.#stage.measure();
    for (const [child, { place }] of this.#markers) {
      const [x = 0, y = 0, isVisible = 0] = place ? this.#stage.view.project(place.lat, place.lon) : [];
      child.toggleAttribute("data-visible", isVisible > 0);
      if (!isVisible) continue;
      const [left, top] = [((x + 1) / 2) * width, ((1 - y) / 2) * height];
      child.style.translate = `calc(${left.toFixed(1)}px - 50%) calc(${top.toFixed(1)}px - 50%)`;
    }
    this.#styles.takeRecords();
  }

  #read(): void {
    const children = [...this.#host.children].filter(isMarker);
    const before = this.#markers;
    this.#markers = new Map(children.map((child) => [child, this.#markerOf(child, before.get(child))]));
    this.#styles.disconnect();
    for (const child of children) this.#styles.observe(child, { attributeFilter: ["style"] });
    // One that has moved to another planet is that one's now.
    for (const child of before.keys())
      if (!this.#markers.has(child) && !(isMarker(child) && child.matches("hex-planet > *"))) this.#release(child);
    this.place();
  }

  /** A bad place is told of once, and not each time that another marker changes. */
  #markerOf({ dataset }: Child, before: Marker | undefined): Marker {
    const texts = JSON.stringify([dataset.lat, dataset.lon]);
    if (texts === before?.texts) return before;
    try {
      const [lat, lon] = [degrees(dataset.lat), degrees(dataset.lon)];
      // It refuses a bad place.
      this.#host.project(lat, lon);
      return { texts, place: { lat, lon } };
    } catch (error) {
      this.#stage.failed(new Error(`a marker's data-${(error as Error).message}`));
      return { texts };
    }
  }

  #release(child: Child): void {
    child.removeAttribute("data-visible");
    child.style.translate = "";
  }

  #reveal(focused: Node): void {
    const [child, marker] = [...this.#markers].find(([each]) => each.contains(focused)) ?? [];
    if (marker?.place && this.#host.planet && !child?.hasAttribute("data-visible")) void this.#host.flyTo(marker.place);
  }
}
