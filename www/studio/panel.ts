// The panel's tabs. On a phone it is a sheet at the bottom, with a handle that opens and closes it.
import { box, button, find, setHidden } from "./dom.js";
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

export function startPanel(store: Store, pages: Record<string, HTMLElement[]>): void {
  const handle = find("#handle");
  let isOpen = matchMedia(ROOMY).matches || store.keys.readLink(location.href).values.has("panel");
  const tabs = Object.entries(pages).map(([name, parts]) => {
    const choose = (): void => {
      isOpen = !isOpen || store.get("panel") !== name;
      store.amend({ panel: name });
    };
    const [tab, page] = [button(label(name), choose, ""), box("", ...parts)];
    find("#tabs").append(tab);
    find("#pages").append(page);
    return { name, tab, page };
  });

  function update(): void {
    document.body.classList.toggle("panel-open", isOpen);
    handle.ariaLabel = isOpen ? "Close the panel" : "Open the panel";
    for (const { name, tab, page } of tabs) {
      const hidden = !isOpen || name !== store.get("panel");
      if (hidden !== page.hidden) {
        find("#help").textContent = "";
        find("#pages").scrollTop = 0;
      }
      setHidden(page, hidden, tabs.find((each) => each.name === store.get("panel"))?.tab);
      page.inert = NEED_WHOLE_PLANET.includes(name) && Boolean(store.element.planet?.draft);
      tab.ariaExpanded = String(!hidden);
    }
  }

  function setOpen(open: boolean): void {
    isOpen = open;
    update();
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
  handle.addEventListener("click", ({ detail }) => (!isSwiped || detail === 0) && setOpen(!isOpen));
  find("#panel").addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !event.defaultPrevented && setOpen(false),
  );
  store.watch(update);
}
