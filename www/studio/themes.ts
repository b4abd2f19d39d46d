// Choosing a theme by its picture, or giving it colours of one's own.
import { box, folded, make, note } from "./dom.js";
import { THEMES } from "./presets.js";
import type { Store } from "./store.js";
import { label } from "./words.js";

/** What can be coloured, and the colour at which its picker opens. */
const PARTS = {
  land: "#c6aa7b",
  plants: "#658a4c",
  ice: "#e6eef5",
  sea: "#12375f",
  air: "#68acff",
  clouds: "#ffffff",
  rings: "#d9c9a0",
  moon: "#bfa892",
};
const HOW =
  "The text also takes shallows:#8fe0ec, glow:#480a0c for a sea that shines, and rings:off. Choose a picture to start again.";

function choice(store: Store, value: string): HTMLElement {
  const input = make("input", { type: "radio", name: "theme-name", value });
  input.addEventListener("change", () => store.change({ theme: value }));
  // With colours of one's own, none is chosen, so that any can be gone back to.
  store.watch(() => Object.assign(input, { checked: store.get("theme") === value }));
  const picture = make("img", { src: `theme-${value}.webp`, alt: "", width: 52, height: 52, loading: "lazy" });
  return make("label", { className: "preset" }, input, picture, value === "seed" ? "By seed" : label(value));
}

/** It is empty until that part has been given a colour. */
function picker(store: Store, part: string, start: string): HTMLElement {
  const input = make("input", { type: "color" });
  const words = (): string[] => store.get("theme").split(" ");
  const isReplaced = (word: string): boolean => word.replace("glow:", "sea:").startsWith(`${part}:`);
  const choose = (settled: boolean): boolean =>
    store.change(
      { theme: [...words().filter((word) => !isReplaced(word)), `${part}:${input.value}`].join(" ") },
      settled,
    );
  input.addEventListener("input", () => choose(false));
  input.addEventListener("change", () => choose(true));
  store.watch(() => {
    const own = words().find((word) => word.startsWith(`${part}:#`));
    input.value = own?.split(":")[1] ?? start;
    input.classList.toggle("unset", !own);
  });
  return make("label", {}, input, label(part));
}

/** A text that is refused stays, so that it can be mended. */
function themeText(store: Store): HTMLElement {
  const area = make("textarea", {
    rows: 3,
    name: "theme",
    ariaLabel: "Theme",
    spellcheck: false,
    autocapitalize: "off",
  });
  let shown = "";
  const show = (): void => {
    shown = area.value = store.get("theme");
    area.ariaInvalid = null;
  };
  const apply = (): void => {
    if (store.change({ theme: area.value.trim() || null })) show();
    else area.ariaInvalid = "true";
  };
  area.addEventListener("change", apply);
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply();
  });
  store.watch(() => store.get("theme") !== shown && show());
  return area;
}

export function themePicker(store: Store): HTMLElement[] {
  const choices = box("themes", ...THEMES.map((theme) => choice(store, theme)));
  const pickers = box("pickers", ...Object.entries(PARTS).map(([part, start]) => picker(store, part, start)));
  return [
    Object.assign(choices, { role: "radiogroup", ariaLabel: "Theme" }),
    folded("Colours of your own", pickers, themeText(store), note(HOW)),
  ];
}
