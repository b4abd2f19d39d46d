// The row of jobs, and the panel that shows one at a time. On a phone it is a sheet at the bottom, with a handle.
import { box, button, closeButton, find, icon, setHidden } from "./dom.js";
import { JOBS, type JobName } from "./jobs.js";
import type { Changes } from "./keys.js";
import type { Store } from "./store.js";
import { label } from "./words.js";

/** A drag of the handle counts once it has gone this many pixels up or down. */
const SWIPE_PIXELS = 24;
/** A draft has no life, and would not keep a path or a maze. */
const NEED_WHOLE_PLANET = ["life", "explore"];
const ROOMY = "(min-width: 1000px) and (min-height: 501px) and (orientation: landscape)";

/** Opens the panel at one of its parts. */
export function reveal(part: HTMLElement): void {
  const page = [...find("#pages").children].findIndex((each) => each.contains(part));
  const tab = find("#tabs").children[page] as HTMLElement;
  if (tab.ariaExpanded === "false") tab.click();
  part.closest("details")?.setAttribute("open", "");
  const controls = [...part.querySelectorAll<HTMLElement>(".reading, [type=range]")];
  const first = controls.find((control) => control.checkVisibility());
  (first?.closest(".control") ?? first)?.scrollIntoView();
  first?.focus();
}

/** The change that brings up a job's controls, unless opening the panel would squeeze the planet. */
export const turnTo = (name: JobName): Changes => ({
  panel: matchMedia(ROOMY).matches || document.body.classList.contains("panel-open") ? name : null,
});

/** `isUnderPlanet` tells of a job whose controls are not in the panel, which then stays closed. */
export function startPanel(
  store: Store,
  pages: Record<JobName, HTMLElement[]>,
  isUnderPlanet: (name: JobName) => boolean,
): void {
  const handle = find("#handle");
  const title = find("#panel h2 span");
  /** The handle opens this one again. */
  let last: JobName = "world";
  const isOpen = (): boolean => document.body.classList.contains("panel-open");
  const setOpen = (open: boolean): void => store.amend({ panel: open ? last : null });
  const close = closeButton("Close the panel", () => setOpen(false));
  title.after(close);

  const tabs = JOBS.map(({ name, purpose, outline }) => {
    const choose = (): void => store.amend({ panel: store.get("panel") === name ? null : name });
    const [tab, page] = [button(label(name), choose, ""), box("", ...pages[name])];
    // After a key, which has no `detail`, Tab goes on into the job and not through the other jobs' buttons.
    tab.addEventListener("click", ({ detail }) => detail === 0 && !page.hidden && page.focus({ preventScroll: true }));
    Object.assign(page, { tabIndex: -1, role: "group", ariaLabel: `${label(name)} controls` });
    tab.prepend(icon(outline));
    Object.assign(tab, { title: purpose, id: `job-${name}` });
    page.hidden = true;
    find("#tabs").append(tab);
    find("#pages").append(page);
    return { name, tab, page };
  });

  function update(): void {
    const open = tabs.find(({ name }) => name === store.get("panel") && !isUnderPlanet(name));
    const heir = tabs.find(({ name }) => name === (open?.name ?? last))?.tab;
    last = open?.name ?? last;
    title.textContent = label(last);
    setHidden(find("#panel h2"), !open, heir);
    for (const { name, tab, page } of tabs) {
      const hidden = name !== open?.name;
      if (hidden !== page.hidden) {
        find("#help").textContent = "";
        // Scrolling has the page laid out, which can wait unless there is something to see.
        if (!hidden) requestAnimationFrame(() => page.parentElement?.scrollTo(0, 0));
      }
      setHidden(page, hidden, heir);
      page.inert = NEED_WHOLE_PLANET.includes(name) && Boolean(store.element.planet?.draft);
      tab.ariaExpanded = String(name === store.get("panel"));
    }
    document.body.classList.toggle("panel-open", Boolean(open));
    handle.ariaLabel = open ? "Close the panel" : "Open the panel";
  }

  let [pressedAt, isSwiped] = [0, false];
  handle.addEventListener("pointerdown", (event) => {
    [pressedAt, isSwiped] = [event.clientY, false];
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointerup", ({ clientY }) => {
    isSwiped = Math.abs(clientY - pressedAt) > SWIPE_PIXELS;
    if (isSwiped) setOpen(clientY < pressedAt);
  });
  // A mouse clicks at the end of a swipe too. A key's click has no detail.
  handle.addEventListener("click", ({ detail }) => (!isSwiped || detail === 0) && setOpen(!isOpen()));
  find("#panel").addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !event.defaultPrevented && setOpen(false),
  );
  store.watch(update);
}
