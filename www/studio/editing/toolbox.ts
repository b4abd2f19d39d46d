// A row of tools to take in hand.
import { box, button, icon } from "../dom.js";
import type { Store } from "../store.js";
import { label } from "../words.js";
import type { Brush } from "./brush.js";
import type { Tool } from "./tools.js";

/** There is one set of `options`, which stands under the box that the tool in hand came from. */
export function toolbox(store: Store, brush: Brush, tools: Tool[], options: HTMLElement): HTMLElement {
  const buttons = tools.map((tool) => {
    const choose = button(tool.title ?? label(tool.name), () => brush.take(brush.tool === tool ? null : tool), "tool");
    // The keys that draw belong to the planet.
    choose.addEventListener("click", () => brush.tool && store.element.focus({ preventScroll: true }));
    choose.prepend(icon(tool.icon));
    Object.assign(choose, { title: tool.hint, ariaPressed: "false" });
    brush.watch(() => Object.assign(choose, { ariaPressed: String(brush.tool === tool) }));
    return choose;
  });
  const element = box("toolbox", ...buttons);
  brush.watch(() => brush.tool && tools.includes(brush.tool) && element.after(options));
  return element;
}
