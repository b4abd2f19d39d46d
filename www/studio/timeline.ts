// The bar under the planet that moves it through time.
import { hasHistory, hasPlates, shownWhen } from "./controls.js";
import { box, button, find, make, note, setHidden } from "./dom.js";
import { isPart } from "./keys.js";
import { FIRST_MYR, LAST_MYR, Player } from "./player.js";
import { slider } from "./slider.js";
import type { Store } from "./store.js";
import { versionTwoOffer } from "./version-one.js";
import { number } from "./words.js";

const MARKS_MYR = [-250, -200, -150, -100, -50, 0, 50];
/** The camera's distances, in radii. */
const [TOO_CLOSE_TO_PLAY, WHOLE_PLANET] = [0.5, 2.75];

export function inWords(time: number): string {
  if (time === 0) return "Now";
  return `${number(Math.abs(time), 2)} million years ${time < 0 ? "ago" : "from now"}`;
}

export const hasTimeline = (store: Store): boolean => hasHistory(store) && !isPart(store.values);

/** The panel says why a planet has no timeline, and offers a way to one. */
export function historyPage(store: Store): HTMLElement[] {
  const when = (applies: () => boolean, why: string, ...offers: HTMLElement[]): HTMLElement =>
    shownWhen(store, applies, box("group", note(why), ...offers));
  return [
    when(
      () => hasHistory(store),
      "Time runs only on the whole planet. Choose a time there, and then come back here.",
      button("Back to the planet", () => find("#leave").click()),
    ),
    when(
      () => store.values.has("map"),
      "An imported map has no plates, and so no history. Any preset under World has one.",
    ),
    when(
      () => !store.values.has("map") && !hasPlates(store),
      "This terrain has no plates, and so no history.",
      button("Raise it by plates", () => store.change({ terrain: null })),
    ),
    shownWhen(
      store,
      () => hasPlates(store) && !hasHistory(store),
      box("group", ...versionTwoOffer(store, "Drifting continents")),
    ),
  ];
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
  const toggle = (): void => {
    if (player.isPlaying) return void player.pause();
    // Drafts have no detail, so from close by there would be nothing to see.
    if ((store.element.cameraPose?.distance ?? WHOLE_PLANET) < TOO_CLOSE_TO_PLAY)
      void store.element.flyTo({ distance: WHOLE_PLANET, heading: 0 }).then(() => store.noteViewpoint());
    void player.play();
  };
  const play = button("", toggle, "play");
  range.addEventListener("keydown", ({ key }) => key === " " && toggle());
  bar.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    if (player.isPlaying) player.pause();
    else if (store.get("panel") === "history") {
      find("#job-history").focus();
      store.amend({ panel: null });
    }
  });
  const now = button("Now", () => store.change({ time: null }), "now");
  const marks = MARKS_MYR.map((time) => make("span", {}, number(time)));
  const scale = make("div", { className: "marks", ariaHidden: "true" }, ...marks);
  bar.append(play, box("track", range, scale), box("value", ...beside), now);

  // Tab would otherwise have to go round the page to reach it.
  find("#job-history").addEventListener("click", () => store.get("panel") === "history" && play.focus());

  // These need the whole planet, or a time that holds still.
  range.addEventListener("pointerdown", () => player.pause());
  for (const field of beside) field.addEventListener("focus", () => player.pause());
  for (const opener of ["#share", "#export"]) find(opener).addEventListener("click", () => player.pause());
  store.element.addEventListener("tile-select", ({ detail }) => detail.id !== null && player.pause());

  store.watch(() => {
    const time = Number(store.get("time"));
    // Away from the present it stays, so that nobody takes another time for now.
    const isWanted = store.get("panel") === "history" || time !== 0 || store.isDrifting;
    setHidden(bar, !hasTimeline(store) || !isWanted);
    show(String(player.isPlaying ? Math.round(time) : time));
    range.ariaValueText = bar.title = inWords(time);
    play.ariaLabel = play.title = player.isPlaying ? "Pause" : "Play";
    play.classList.toggle("playing", player.isPlaying);
    now.ariaDisabled = String(time === 0 && !player.isPlaying);
  });
}
