// The demo page: <hex-planet> with controls around it.
import { describe, type HexPlanet, linkReader } from "../element/index.js";
import { startCard } from "./card.js";
import { bindField } from "./controls.js";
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
import { startLegend } from "./legend.js";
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
import { hasTimeline, historyPage, startTimeline } from "./timeline.js";
import { viewPage, worldPage } from "./world-page.js";
import { showWorlds } from "./worlds/dialog.js";
import { Keeper } from "./worlds/keeper.js";

/** Does some work in a task of its own, so that setting the page up never holds it for long. */
const soon = <Result>(work: () => Result): Promise<Result> => new Promise((next) => setTimeout(next)).then(work);

async function start(): Promise<void> {
  const element = find<HexPlanet>("hex-planet");
  element.addEventListener("error", ({ detail }) => warn(detail.message, true));
  const store = new Store(element, new Keys(await describe(), await linkReader()));
  const [runs, regions] = [new Runs(store), new Regions(store)];
  const editor = new Editor(store);
  const keeper: Keeper = new Keeper(store, editor, () => showWorlds(keeper));

  const [brush, directory] = [new Brush(store, editor), new Directory(store)];
  const [tools, options] = [{ store, directory, editor, brush }, box("contents", ...toolOptions(store, brush))];

  const pages = {
    world: await soon(() => worldPage(store, keeper.showWorlds)),
    history: historyPage(store),
    edit: await soon(() => editPage(store, editor, brush, options, keeper.showWorlds)),
    places: placesPage(tools, options),
    view: viewPage(store),
    life: await soon(() => labPage(store, runs, directory)),
    explore: explorePage(store, regions),
  };
  startPanel(store, pages, (name) => name === "history" && hasTimeline(store));
  startLegend(store);
  startSearch(store, directory);
  startCard(tools, regions.framing);
  startTimeline(store, find("#timeline"));
  startShare(store, find("#share"));
  startExport(store, directory, find("#export"));

  const showSeed = bindField(find<HTMLInputElement>("#seed"), (seed) => store.change({ seed }));
  // A new planet is of the newest version. An imported map stays as it was read.
  const roll = (): unknown => store.change({ seed: randomSeed(), ...(!store.values.has("map") && { v: null }) });
  find("#dice").addEventListener("click", roll);
  store.watch(() => {
    showSeed(store.get("seed"));
    document.title = `${store.get("seed")} · hexplanet`;
  });
  keepPlanetInTheClear(store);
  watchPointing(element);
  await soon(() => store.open());
}

start().catch((error: Error) => {
  warn(error.message);
  offerReload();
});
