// Mouse, touch and keyboard.
import type { Point } from "./motion.js";
import type { Stage } from "./stage.js";

/** A press that travels fewer pixels than this is a click. */
const CLICK_PIXELS = 6;
/** A hand that rests this long before letting go throws nothing. */
const RESTED_MS = 80;
const KEY_SLIDE = 0.22;
const KEY_ZOOM = 0.35;
const KEY_TWIST = 0.2;

const SLIDES: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": -1, "=": -1, PageUp: -1, "-": 1, _: 1, PageDown: 1 };

export interface Hooks {
  /** Whether input may move the camera. */
  enabled(): boolean;
  select(at: Point | null): void;
  home(): void;
}

/** The element that lays this one out, across slots and shadow roots. */
const layoutParent = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

/** Where neither the page nor any box around the element has anything to scroll, the plain wheel is free to zoom. */
function pageScrolls(host: Element): boolean {
  for (let box = layoutParent(host); box; box = layoutParent(box)) {
    const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (scrolls && box.scrollHeight > box.clientHeight + 1) return true;
  }
  return false;
}

export function listen(host: HTMLElement, stage: Stage, hooks: Hooks, signal: AbortSignal): void {
  const held = new Map<number, PointerEvent>();
  let travelled = 0;
  let speed: Point = { x: 0, y: 0 };

  const point = (...events: MouseEvent[]): Point => {
    const box = host.getBoundingClientRect();
    const mean = (side: "clientX" | "clientY"): number =>
      events.reduce((sum, event) => sum + event[side], 0) / events.length;
    return {
      x: (2 * (mean("clientX") - box.left)) / box.width - 1,
      y: 1 - (2 * (mean("clientY") - box.top)) / box.height,
    };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => host.addEventListener(name, (event) => event.target === host && handle(event), { signal, passive: false });

  function pinch(before: PointerEvent, after: PointerEvent, other: PointerEvent): void {
    const arm = ({ clientX, clientY }: PointerEvent): [number, number] => [
      clientY - other.clientY,
      clientX - other.clientX,
    ];
    const [from, to] = [point(before, other), point(after, other)];
    stage.view.drag(from.x, from.y, to.x, to.y, (Math.hypot(...arm(before)) + 1) / (Math.hypot(...arm(after)) + 1));
    stage.view.twist(Math.atan2(...arm(before)) - Math.atan2(...arm(after)));
  }

  function drag(before: PointerEvent, after: PointerEvent): void {
    const [from, to] = [point(before), point(after)];
    if (after.shiftKey || after.buttons === 2) {
      stage.view.twist((to.x - from.x) * Math.PI);
      return;
    }
    stage.view.drag(from.x, from.y, to.x, to.y, 1);
    const ms = Math.max(after.timeStamp - before.timeStamp, 4);
    speed = { x: (speed.x + (to.x - from.x) / ms) / 2, y: (speed.y + (to.y - from.y) / ms) / 2 };
  }

  on("pointerdown", (event) => {
    travelled = held.size > 0 ? Number.POSITIVE_INFINITY : 0;
    speed = { x: 0, y: 0 };
    held.set(event.pointerId, event);
    host.setPointerCapture(event.pointerId);
    if (hooks.enabled()) stage.motion.stop();
  });
  on("pointermove", (event) => {
    const before = held.get(event.pointerId);
    if (!before) return stage.hover(hooks.enabled() && event.pointerType === "mouse" ? point(event) : null);
    held.set(event.pointerId, event);
    travelled += Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY);
    if (!hooks.enabled()) return;
    const other = [...held.values()].find((each) => each !== event);
    if (other) pinch(before, event, other);
    else drag(before, event);
    stage.hover(null);
    stage.cameraMoved(true);
  });
  on("pointerup", (event) => {
    const last = held.get(event.pointerId);
    if (!held.delete(event.pointerId) || !last) return;
    if (travelled < CLICK_PIXELS && event.button === 0) hooks.select(point(event));
    else if (held.size === 0 && event.timeStamp - last.timeStamp < RESTED_MS) stage.motion.coast(speed);
    stage.wake();
  });
  on("pointercancel", (event) => held.delete(event.pointerId));
  on("pointerleave", () => stage.hover(null));
  on("contextmenu", (event) => hooks.enabled() && event.preventDefault());
  on("dblclick", (event) => {
    if (hooks.enabled()) stage.motion.zoom(-1, point(event));
    stage.wake();
  });
  on("wheel", (event) => {
    if (!hooks.enabled() || (pageScrolls(host) && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    stage.motion.zoom(Math.max(-0.5, Math.min(pixels * (event.ctrlKey ? 0.01 : 0.0025), 0.5)), point(event));
    stage.wake();
  });
  on("keydown", (event) => {
    if (!hooks.enabled() || event.ctrlKey || event.metaKey || event.altKey) return;
    const [slide, zoom] = [SLIDES[event.key], ZOOMS[event.key]];
    if (slide && event.shiftKey) stage.view.twist(-slide[0] * KEY_TWIST);
    else if (slide) stage.motion.nudge(slide[0] * KEY_SLIDE, slide[1] * KEY_SLIDE);
    else if (zoom) stage.motion.zoom(zoom * KEY_ZOOM);
    else if (event.key === "Enter") hooks.select(stage.motion.middle);
    else if (event.key === "Escape") hooks.select(null);
    else if (event.key === "Home") hooks.home();
    else return;
    event.preventDefault();
    stage.cameraMoved(true);
  });
}
