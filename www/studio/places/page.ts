// The panel's page for places: how many there are, the tools that make your own, and the list.
import { controlsFor, shownWhen } from "../controls.js";
import { box, button, make } from "../dom.js";
import { undoButtons } from "../editing/page.js";
import { degreesApart } from "../editing/sphere.js";
import { toolbox } from "../editing/toolbox.js";
import { PLACE_TOOLS, REALM_TOOL } from "../editing/tools.js";
import { versionOneNote } from "../version-one.js";
import { openAtlas } from "./atlas.js";
import type { PlaceTools } from "./card.js";
import { hasPlaces } from "./directory.js";
import { placeList } from "./list.js";
import { found } from "./naming.js";

/** Whom the border tool gives ground to. It starts as the realm that is selected, or else the nearest. */
function realmChoice({ store, directory, brush }: PlaceTools): HTMLElement {
  const choice = make("select", { id: "control-realm" });
  const element = box("control", make("label", { htmlFor: choice.id }, "Give it to"), box("value", choice));
  let drawn = "";

  function show(): void {
    element.hidden = brush.tool !== REALM_TOOL;
    if (element.hidden) return;
    const realms = directory.all.filter((place) => place.kind === "realm" && !place.hidden);
    const { lat = 0, lon = 0 } = store.element.cameraPose ?? {};
    const away = (realm: (typeof realms)[number]): number => degreesApart([lat, lon], [realm.lat, realm.lon]);
    const selected = realms.find(({ id }) => id === directory.selected?.id || id === directory.selected?.realm);
    brush.realm ??=
      (selected ?? realms.toSorted((one, other) => away(one) - away(other))[0])?.id ?? (directory.isReady ? "" : null);
    const seat = realms.some(({ id }) => id === brush.realm)
      ? undefined
      : directory.byId(brush.realm?.replace("realm", "town"));
    const options = [
      ["Nobody: wild land", ""],
      ...(seat ? [[`A new realm of ${seat.name}`, brush.realm]] : []),
      ...realms.map(({ name, id }) => [name, id]).sort(),
    ];
    if (drawn !== String(options))
      choice.replaceChildren(...options.map(([name, id]) => new Option(name ?? "", id ?? "")));
    [drawn, choice.value] = [String(options), brush.realm ?? ""];
    // An undo may have taken the realm away.
    if (directory.isReady && choice.selectedIndex < 0) brush.realm = choice.value = "";
  }

  choice.addEventListener("change", () => {
    brush.realm = choice.value;
  });
  brush.watch(() => {
    if (brush.tool !== REALM_TOOL) brush.realm = null;
    else if (store.get("layer") !== "realms") store.change({ layer: "realms" });
    show();
  });
  directory.watch(show);
  return element;
}

export function placesPage(tools: PlaceTools, options: HTMLElement): HTMLElement[] {
  const { store, directory, editor, brush } = tools;
  brush.found = (tool, at) =>
    found(editor, tool, at, (id) => {
      brush.take(null);
      directory.select(id);
    });
  const own = [toolbox(store, brush, PLACE_TOOLS, options), realmChoice(tools), undoButtons(store, editor, brush)];
  return [
    shownWhen(
      store,
      () => hasPlaces(store),
      box(
        "group",
        ...controlsFor(store, "people", "labels", "towns"),
        button("Make an atlas…", () => openAtlas(store, directory)),
      ),
      box("group starts", ...own),
      placeList(tools),
    ),
    versionOneNote(store, "It has no names or towns. To give it some,"),
  ];
}
