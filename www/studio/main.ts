// The demo page: <hex-planet> with controls around it.
import { describe, type HexPlanet } from "../element/index.js";
import { startCard } from "./card.js";
import { layerRow } from "./controls.js";
import { randomSeed } from "./dice.js";
import { find } from "./dom.js";
import { explorePage } from "./explore.js";
import { startExport } from "./exporting.js";
import { labPage } from "./lab.js";
import { showLegend } from "./legend.js";
import { notify, warn } from "./messages.js";
import { startPanel } from "./panel.js";
import { startShare } from "./sharing.js";
import { Store } from "./store.js";
import { MONTHS } from "./words.js";
import { viewPage, worldPage } from "./world-page.js";

async function start(): Promise<void> {
  const element = find<HexPlanet>("hex-planet");
  element.addEventListener("error", ({ detail }) => warn(detail.message));
  const store = new Store(element, await describe());

  startPanel(store, {
    world: worldPage(store),
    view: viewPage(store),
    life: labPage(store),
    explore: explorePage(store),
  });
  layerRow(store, find("#layers"));
  startCard(store);
  startShare(store, find("#share"));
  startExport(store, find("#export"));

  const seed = find<HTMLInputElement>("#seed");
  seed.addEventListener("change", () => store.change({ seed: seed.value }));
  find("#dice").addEventListener("click", () => store.change({ seed: randomSeed() }));
  find("#alert").addEventListener("click", () => warn(""));
  find("#notice").addEventListener("click", () => notify(""));
  store.watch(() => {
    // What is being typed is left alone until the seed itself changes.
    if (seed.defaultValue !== store.get("seed")) seed.value = seed.defaultValue = store.get("seed");
    document.title = `${store.get("seed")} · hexplanet`;
    const { legend } = element;
    const month = MONTHS[Number(store.get("month")) - 1];
    if (legend && month && ["temperature", "precipitation", "wind"].includes(store.get("layer")))
      legend.title += `, ${month}`;
    showLegend(find("#legend"), legend);
  });
  await store.open();
}

start().catch((error: Error) => warn(error.message));
