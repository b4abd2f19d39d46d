// The bar under the planet that moves it through time.
import { hasHistory } from "./controls.js";
import { box, button, find, make, setHidden } from "./dom.js";
import { isPart } from "./keys.js";
import { FIRST_MYR, LAST_MYR, Player } from "./player.js";
import { slider } from "./slider.js";
import type { Store } from "./store.js";
import { number } from "./words.js";

const MARKS_MYR = [-250, -200, -150, -100, -50, 0, 50];

function inWords(time: number): string {
  if (time === 0) return "Now";
  return `${number(Math.abs(time), 2)} million years ${time < 0 ? "ago" : "from now"}`;
}

export function startTimeline(store: Store, bar: HTMLElement): void {
  const player = new Player(store);
  const row = store.keys.row("time");
  const input = slider({ ...row, unit: "million years" }, FIRST_MYR, LAST_MYR, (time, settled) => {
    player.stop();
    return store.change({ time }, settled);
  });
  const { main: range, beside, show } = input;
  Object.assign(range, { name: row.name, ariaLabel: "Time" });
  const toggle = (): unknown => (player.isPlaying ? player.pause() : player.play());
  const play = button("", toggle, "play");
  range.addEventListener("keydown", ({ key }) => key === " " && toggle());
  bar.addEventListener("keydown", ({ key }) => key === "Escape" && player.pause());
  const now = button("Now", () => store.change({ time: null }), "now");
  const marks = MARKS_MYR.map((time) => make("span", {}, number(time)));
  const scale = make("div", { className: "marks", ariaHidden: "true" }, ...marks);
  bar.append(play, box("track", range, scale), box("value", ...beside), now);

  // These need the whole planet, or a time that holds still.
  range.addEventListener("pointerdown", () => player.pause());
  for (const field of beside) field.addEventListener("focus", () => player.pause());
  for (const opener of ["#share", "#export"]) find(opener).addEventListener("click", () => player.pause());
  store.element.addEventListener("tile-select", ({ detail }) => detail.id !== null && player.pause());

  store.watch(() => {
    setHidden(bar, !hasHistory(store) || isPart(store.values));
    const time = Number(store.get("time"));
    show(String(player.isPlaying ? Math.round(time) : time));
    range.ariaValueText = bar.title = inWords(time);
    play.ariaLabel = play.title = player.isPlaying ? "Pause" : "Play";
    play.classList.toggle("playing", player.isPlaying);
    now.ariaDisabled = String(time === 0 && !player.isPlaying);
  });
}
