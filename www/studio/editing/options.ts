// The size, the strength and the biome of the tool in hand.
import type { PaintedBiome, SettingInfo } from "../../element/index.js";
import { control, looseControl } from "../controls.js";
import { find, isTyping } from "../dom.js";
import { warn } from "../messages.js";
import type { Store } from "../store.js";
import type { Brush } from "./brush.js";
import { PAINTED_BIOMES, type Tool } from "./tools.js";

const SIZES = { min: 0.5, max: 45 };
/** The bracket keys change the size by this factor. */
const SIZE_STEP = 1.25;
/** The camera's distance, in radii of the planet, below which brushes shrink. */
const FULL_SIZE_DISTANCE = 1;

/** Each tool keeps the size that it is given. Until then it has its own, or less in a close view. */
function sizeControl(store: Store, brush: Brush): HTMLElement {
  const chosen = new Map<Tool | null, number>();
  const help = "The brush's radius, in degrees of the globe.";
  const row = { name: "brush-size", default: 6, accepts: { type: "number" as const, ...SIZES }, unit: "°", help };
  const [element, showSize] = control(row, (text) => choose(text === null ? null : Number(text)));
  const allowed = (size: number): number => Math.min(Math.max(Math.round(10 * size) / 10, SIZES.min), SIZES.max);

  function choose(size: number | null): void {
    if (size === null) chosen.delete(brush.tool);
    else chosen.set(brush.tool, size);
    warn("");
    show();
  }

  function show(): void {
    const own = brush.tool?.size;
    element.hidden = !own;
    if (!own || brush.isDown) return;
    const nearness = Math.min((store.element.cameraPose?.distance ?? Infinity) / FULL_SIZE_DISTANCE, 1);
    brush.size = chosen.get(brush.tool) ?? allowed(own * nearness);
    showSize(String(brush.size), !chosen.has(brush.tool));
    brush.resized();
  }

  addEventListener("keydown", ({ key, target }) => {
    if (isTyping(target)) return;
    const factor = { "[": 1 / SIZE_STEP, "]": SIZE_STEP }[key];
    if (factor && brush.tool?.size && !brush.isDown) choose(allowed(brush.size * factor));
  });
  store.element.addEventListener("camera-change", show);
  brush.watch(show);
  show();
  return element;
}

export function toolOptions(store: Store, brush: Brush): HTMLElement[] {
  const option = (name: string, start: string | number, accepts: SettingInfo["accepts"], help: string) =>
    looseControl({ name, default: start, accepts, unit: "", help }, () => {
      [brush.strength, brush.biome] = [Number(strength.value), biome.value as PaintedBiome];
      warn("");
    });
  const strength = option("strength", brush.strength, { type: "number", min: 0, max: 1 }, "How much one stroke does.");
  const biome = option(
    "biome",
    brush.biome,
    { type: "choice", choices: PAINTED_BIOMES },
    "It overrules the climate's.",
  );

  function show(): void {
    strength.element.hidden = !brush.tool?.hasStrength;
    biome.element.hidden = brush.tool?.name !== "biome";
  }

  brush.watch(show);
  // Any help or refusal was for a control of the last tool.
  brush.watch(() => {
    find("#help").replaceChildren();
    if (brush.tool) warn("");
  });
  show();
  return [sizeControl(store, brush), strength.element, biome.element];
}
