// Mouse, touch, pen and keyboard, while a tool is in hand.
//
// What draws is caught on its way to the element. All else reaches it, so the planet can still be turned and zoomed: by the
// wheel, by two fingers, by a drag that starts beside the planet, or by one with Space or the middle button held.
import type { HexPlanet, LatLon } from "../../element/index.js";
import { ARROWS, find } from "../dom.js";
import type { Brush } from "./brush.js";

/** A quick pointer's way is filled in at steps of this many pixels, since a flat map's straight lines are no great circles. */
const FILL_PIXELS = 5;
const KEY_PIXELS = 14;

interface Point {
  x: number;
  y: number;
}

/** Takes a point of the window. */
function placeAt(element: HexPlanet, { x, y }: Point): LatLon | null {
  const { left, top } = element.getBoundingClientRect();
  const place = element.placeAtPoint(x - left, y - top);
  return place && [place.lat, place.lon];
}

function drawAlong(element: HexPlanet, brush: Brush, from: Point, to: Point): void {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / FILL_PIXELS) || 1;
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    brush.extend(placeAt(element, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  }
}

/** Handles an event on its way to the element, while there is a tool. */
function intercept<Name extends keyof WindowEventMap>(
  element: HexPlanet,
  brush: Brush,
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  addEventListener(name, (event) => brush.tool && event.target === element && handle(event), true);
}

export function followPointers(element: HexPlanet, brush: Brush): void {
  /** The last event of the pointer that is drawing. */
  let drawing: PointerEvent | null = null;
  /** Those that the element has been left to follow. */
  const turning = new Set<number>();
  let isSpaceHeld = false;
  const on = <Name extends keyof WindowEventMap>(name: Name, handle: (event: WindowEventMap[Name]) => void): void =>
    intercept(element, brush, name, handle);

  on("pointerdown", (event) => {
    if (!event.isTrusted) return;
    // A hand rests on the screen while its pen draws.
    if (drawing?.pointerType === "pen") return event.stopPropagation();
    const place = placeAt(element, event);
    if (drawing) {
      // A second finger makes a pinch of both. The element has not heard of the first.
      brush.cancel();
      turning.add(drawing.pointerId);
      element.dispatchEvent(new PointerEvent("pointerdown", drawing));
      drawing = null;
    }
    if (!place || turning.size > 0 || event.button !== 0 || event.shiftKey || isSpaceHeld)
      return void turning.add(event.pointerId);
    event.stopPropagation();
    element.setPointerCapture(event.pointerId);
    drawing = event;
    brush.start(place);
  });
  on("pointermove", (event) => {
    const isShown = event.pointerType !== "touch" && turning.size === 0;
    brush.hover(isShown ? placeAt(element, event) : null);
    if (turning.has(event.pointerId)) return;
    event.stopPropagation();
    if (event.pointerId !== drawing?.pointerId) return;
    drawAlong(element, brush, drawing, event);
    drawing = event;
  });
  for (const name of ["pointerup", "pointercancel"] as const)
    addEventListener(
      name,
      (event) => {
        turning.delete(event.pointerId);
        if (event.pointerId !== drawing?.pointerId) return;
        drawing = null;
        if (name === "pointerup") brush.finish();
        else brush.cancel();
      },
      true,
    );
  on("pointerleave", () => brush.hover(null));
  // Two dabs in one place are no reason to zoom.
  on("dblclick", (event) => event.stopPropagation());
  addEventListener("keydown", (event) => {
    if (event.key !== " " || !brush.tool || !element.matches(":hover")) return;
    // Space belongs to any control that is being worked by keyboard. One that was clicked must not be pressed again.
    if (event.target !== element && (event.target as Element).matches(":focus-visible:not([type=range])")) return;
    event.preventDefault();
    isSpaceHeld = true;
  });
  addEventListener("keyup", (event) => {
    isSpaceHeld &&= event.key !== " ";
  });
  addEventListener("blur", () => {
    isSpaceHeld = false;
  });
}

/** The arrows move the brush, and turn the planet once it is at the edge. Enter puts it down and lifts it. */
export function followKeys(element: HexPlanet, brush: Brush): void {
  /** Where the brush is in the window, once a key has been used. */
  let cursor: Point | null = null;
  const free = (): DOMRect => find("#safe-area").getBoundingClientRect();
  const middle = (): Point => ({ x: free().x + free().width / 2, y: free().y + free().height / 2 });

  function move([right, down]: [number, number], from: Point): boolean {
    const ahead = (pixels: number): Point => ({ x: from.x + right * pixels, y: from.y + down * pixels });
    const [room, { left, top, width, height }] = [ahead(3 * KEY_PIXELS), free()];
    const isInView = room.x > left && room.x < left + width && room.y > top && room.y < top + height;
    if (!isInView || !placeAt(element, room)) return false;
    cursor = ahead(KEY_PIXELS);
    drawAlong(element, brush, from, cursor);
    return true;
  }

  intercept(element, brush, "keydown", (event) => {
    const arrow = event.shiftKey ? undefined : ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || (!arrow && event.key !== "Enter")) return;
    cursor = cursor && placeAt(element, cursor) ? cursor : middle();
    const place = placeAt(element, cursor);
    if (arrow && !move(arrow, cursor)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow && !event.repeat && place) brush.isDown ? brush.finish() : brush.start(place);
    brush.hover(placeAt(element, cursor));
  });
  intercept(element, brush, "pointermove", () => {
    cursor = null;
  });
  element.addEventListener("camera-change", () => {
    const place = cursor && brush.tool && placeAt(element, cursor);
    if (!place) return;
    brush.extend(place);
    brush.hover(place);
  });
  // Whoever takes a tool by keyboard sees at once where it will draw.
  element.addEventListener("focus", () => {
    if (!brush.tool || !element.matches(":focus-visible")) return;
    cursor = middle();
    brush.hover(placeAt(element, cursor));
  });
  element.addEventListener("blur", () => cursor && brush.hover(null));
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !brush.tool || find("dialog")) return;
      event.stopPropagation();
      if (brush.isDown) brush.cancel();
      else brush.take(null);
    },
    true,
  );
}
