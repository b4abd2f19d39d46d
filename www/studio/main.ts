// The demo page: <hex-planet> with controls around it.
import { describe, type HexPlanet, linkReader } from "../element/index.js";
import { startCard } from "./card.js";
import { bindField, layerRow } from "./controls.js";
import { randomSeed } from "./dice.js";
import { box, find } from "./dom.js";
import { Brush } from "./editing/brush.js";
import { Editor } from "./editing/editor.js";
import { toolOptions } from "./editing/options.js";
import { editPage } from "./editing/page.js";
import { explorePage } from "./explore.js";
import { startExport } from "./exporting.js";
import { Keys } from "./keys.js";
import { labPage } from "./lab.js";
import { showLegend } from "./legend.js";
import { offerReload, warn } from "./messages.js";
import { startPanel } from "./panel.js";
import { Directory } from "./places/directory.js";
import { placesPage } from "./places/page.js";
import { startSearch } from "./places/search.js";
import { watchPointing } from "./pointing.js";
import { Regions } from "./regions.js";
import { Runs } from "./runs.js";
import { keepPlanetInTheClear } from "./safe-area.js";
import { startShare } from "./sharing.js";
import { Store } from "./store.js";
import { startTimeline } from "./timeline.js";
import { viewPage, worldPage } from "./world-page.js";
import { showWorlds } from "./worlds/dialog.js";
import { Keeper } from "./worlds/keeper.js";

async function start(): Promise<void> {
  const element = find<HexPlanet>("hex-planet");
  element.addEventListener("error", ({ detail }) => warn(detail.message, true));
  const store = new Store(element, new Keys(await describe(), await linkReader()));
  const [runs, regions] = [new Runs(store), new Regions(store)];
  const editor = new Editor(store);
  const keeper: Keeper = new Keeper(store, editor, () => showWorlds(keeper));

  const [brush, directory] = [new Brush(store, editor), new Directory(store)];
  const [tools, options] = [{ store, directory, editor, brush }, box("contents", ...toolOptions(store, brush))];

  startPanel(store, {
    world: worldPage(store, keeper.showWorlds),
    edit: editPage(store, editor, brush, options, keeper.showWorlds),
    places: placesPage(tools, options),
    view: viewPage(store),
    life: labPage(store, runs, directory),
    explore: explorePage(store, regions),
  });
  layerRow(store, find("#layers"));
  startSearch(store, directory);
  startCard(tools, regions.framing);
  startTimeline(store, find("#timeline"));
  startShare(store, find("#share"));
  startExport(store, directory, find("#export"));

  const showSeed = bindField(find<HTMLInputElement>("#seed"), (seed) => store.change({ seed }));
  find("#dice").addEventListener("click", () => store.change({ seed: randomSeed() }));
  store.watch(() => {
    showSeed(store.get("seed"));
    document.title = `${store.get("seed")} · hexplanet`;
    showLegend(find("#legend"), element.legend);
  });
  keepPlanetInTheClear(store);
  watchPointing(element);
  store.open();
}

start().catch((error: Error) => {
  warn(error.message);
  offerReload();
});
