// The panel's tabs. On a phone it is a sheet at the bottom, which they open and close.
import { box, button, find } from "./dom.js";
import type { Store } from "./store.js";
import { label } from "./words.js";

const FIRST = "world";

export function startPanel(store: Store, pages: Record<string, HTMLElement[]>): void {
  const current = (): string => (Object.hasOwn(pages, store.get("panel")) ? store.get("panel") : FIRST);
  let open = matchMedia("(min-width: 1000px)").matches;
  const tabs = Object.entries(pages).map(([name, parts]) => {
    const choose = (): void => {
      open = !open || current() !== name;
      store.amend({ panel: name === FIRST ? null : name });
    };
    const [tab, page] = [button(label(name), choose, ""), box("", ...parts)];
    find("#tabs").append(tab);
    find("#pages").append(page);
    return { name, tab, page };
  });
  store.watch(() => {
    document.body.classList.toggle("panel-open", open);
    for (const { name, tab, page } of tabs) {
      const hidden = !open || name !== current();
      if (hidden !== page.hidden) find("#help").textContent = "";
      page.hidden = hidden;
      tab.ariaExpanded = String(!page.hidden);
    }
  });
}
