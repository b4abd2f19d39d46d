// Keeps the planet in the part of the window that the panels leave free. Its sky still fills the window.
import { find } from "./dom.js";
import { isPart } from "./keys.js";
import type { Store } from "./store.js";

/** The element leaves a margin around a globe. This share of it is taken back, since the layout has gaps of its own. */
const GLOBE_MARGIN = 0.045;

export function keepPlanetInTheClear(store: Store): void {
  const [{ element }, free] = [store, find("#safe-area")];

  function update(): void {
    const isFlat = store.get("projection") !== "globe" && !isPart(store.current);
    document.body.classList.toggle("flat", isFlat);
    const [whole, area] = [element.getBoundingClientRect(), free.getBoundingClientRect()];
    // Under a brush the planet must not move, so messages lie over it.
    const { top } = element.classList.contains("drawing") ? find("#free").getBoundingClientRect() : area;
    const margin = isFlat || isPart(store.current) ? 0 : GLOBE_MARGIN * Math.min(area.width, area.bottom - top);
    const insets = [top - whole.top, whole.right - area.right, whole.bottom - area.bottom, area.left - whole.left];
    element.style.setProperty("--safe-area", insets.map((inset) => `${Math.round(inset - margin)}px`).join(" "));
  }

  const observer = new ResizeObserver(update);
  for (const part of [free, element]) observer.observe(part);
  store.watch(update);
}
