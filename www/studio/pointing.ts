// What the user last pointed at on the planet.
import type { HexPlanet } from "../element/index.js";
import type { Place } from "./sheets.js";

let pressed: Place | null = null;

export function watchPointing(element: HexPlanet): void {
  let isOnPlanet = false;
  addEventListener(
    "pointerdown",
    ({ target, offsetX, offsetY }) => {
      isOnPlanet = target === element;
      if (isOnPlanet) pressed = element.placeAtPoint(offsetX, offsetY);
    },
    true,
  );
  // Enter selects what is in the middle.
  element.addEventListener("keydown", () => {
    pressed = null;
  });
  // A tap opens a card, which moves other controls under the finger before the browser sends that tap's click.
  for (const name of ["mousedown", "mouseup", "click"] as const)
    addEventListener(
      name,
      (event) => {
        if (!isOnPlanet || event.target === element || event.detail === 0) return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
}

/** The very spot where the selected tile was chosen, since a tile can be far wider than the view. With none, the view's middle. */
export function chosenPlace({ planet, selectedTile, cameraPose }: HexPlanet): Place | null {
  if (!planet || selectedTile === null) return cameraPose;
  const isOnTile = (place: Place | null): boolean =>
    place !== null && planet.tileAt(place.lat, place.lon) === selectedTile;
  return [pressed, cameraPose].find(isOnTile) ?? planet.tile(selectedTile);
}
