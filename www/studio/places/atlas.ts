// The dialog that makes an atlas. Its preview is the very file that is saved.
import type { ExportOptions, Place, SettingInfo } from "../../element/index.js";
import { looseControl } from "../controls.js";
import { box, button, download, make, note, openDialog, setHidden } from "../dom.js";
import { isPart } from "../keys.js";
import { warn } from "../messages.js";
import { printSvg } from "../printing.js";
import { fileNameOf } from "../saving.js";
import type { Store } from "../store.js";
import type { Directory } from "./directory.js";
import { nameOf } from "./words.js";

/** A view is about so many radii wide for each that the camera is away, and shows the whole planet from the second. */
const VIEW = { width: 1.05, whole: 2.2 };
const NARROWEST_KM = 20;
const AT_WORK = "Making the file…";
const CHOICES = {
  style: ["school", "parchment", "black"],
  paper: ["a4", "a3", "a2", "a1", "letter"],
  projection: ["auto", "robinson", "mollweide", "equal-earth", "azimuthal", "equirectangular", "mercator"],
};
const HELP = {
  style: "Tinted as in a school atlas, or pen and ink on parchment or on white.",
  paper: "Larger paper has room for more names.",
  projection: "On auto the world is Robinson, and a part is azimuthal.",
};
/** They stay from one atlas to the next. */
const chosen = { style: "school", paper: "a3", projection: "auto" };
/** So do these, while the seed does. */
let last = { seed: "", subject: "", title: "" };

/** What can be shown, each with its options. */
function subjects(store: Store, directory: Directory, place: Place | undefined): [string, ExportOptions][] {
  const { cameraPose, planet } = store.element;
  const { lat = 0, lon = 0, distance = VIEW.whole } = cameraPose ?? {};
  const radius = planet?.settings.radius ?? 0;
  const named = (each: Place): [string, ExportOptions] => [nameOf(each), { place: each.id }];
  const selected = place ? [named(place)] : [];
  if (isPart(store.values)) return [["This whole map", {}], ...selected];
  const span = Math.max(Math.round(VIEW.width * distance * radius), NARROWEST_KM);
  const view: ExportOptions = distance < VIEW.whole ? { lat, lon, span } : { lat, lon, projection: "azimuthal" };
  const pole = (lat: number): ExportOptions => ({ lat, span: Math.max(Math.round(2 * radius), NARROWEST_KM) });
  const continents = directory.all.filter((each) => each.kind === "continent" && !each.hidden && each.id !== place?.id);
  return [
    ["The world", {}],
    ["This view", view],
    ...selected,
    ...continents.map(named),
    ["North pole", pole(90)],
    ["South pole", pole(-90)],
  ];
}

/** Given a place, it starts with that. */
export function openAtlas(store: Store, directory: Directory, place?: Place): void {
  const all = subjects(store, directory, place ?? directory.selected);
  const subject = make(
    "select",
    { id: "control-subject", onchange: preview },
    ...all.map(([name]) => new Option(name)),
  );
  const seed = store.get("seed");
  const lastIndex = last.seed === seed ? all.findIndex(([name]) => name === last.subject) : -1;
  subject.selectedIndex = place ? all.findIndex(([, options]) => options.place === place.id) : Math.max(lastIndex, 0);
  const control = (name: string, start: string, accepts: SettingInfo["accepts"], help: string) =>
    looseControl({ name, default: start, accepts, unit: "", help }, preview);
  const choice = (name: keyof typeof chosen) =>
    control(name, chosen[name], { type: "choice", choices: CHOICES[name] }, HELP[name]);
  const [style, paper, projection] = [choice("style"), choice("paper"), choice("projection")];
  const title = control("title", "", { type: "text", longest: 100 }, "Left empty, it is the name of what is shown.");
  if (subject.selectedIndex === lastIndex) title.set(last.title);
  const picture = make("img", { alt: "A preview of the atlas", hidden: true });
  const [progress, notices] = [make("progress", { ariaLabel: "Progress" }), Object.assign(note(), { role: "status" })];
  const sheet = make("a", { className: "preview", target: "_blank", title: "Open it at full size" }, picture, progress);
  let [work, svg] = [new AbortController(), Promise.resolve<BlobPart | null>(null)];

  function options(): ExportOptions {
    return {
      ...all[subject.selectedIndex]?.[1],
      ...(style.value !== "school" && { style: "ink", ink: style.value === "black" ? "black" : "color" }),
      ...(projection.value !== "auto" && { projection: projection.value }),
      ...(title.value.trim() && { title: title.value }),
      paper: paper.value,
    } as ExportOptions;
  }

  /** Gives null if it fails or is aborted. */
  async function write(format: "atlas" | "atlas-png", signal: AbortSignal): Promise<BlobPart | null> {
    const [asked, said] = [options(), [] as string[]];
    sheet.ariaBusy = "true";
    progress.value = 0;
    try {
      await store.whenMade(signal);
      const onProgress = ({ fraction }: { fraction: number }): void =>
        void Object.assign(progress, { value: fraction });
      const file = await store.element.planet?.export(format, {
        ...asked,
        signal,
        onProgress,
        onNotice: (text) => said.push(text),
      });
      notices.textContent = said.join(" ");
      return file ?? null;
    } catch (error) {
      if (!signal.aborted) warn((error as Error).message);
      return null;
    } finally {
      if (!signal.aborted) sheet.ariaBusy = null;
    }
  }

  function preview(): void {
    Object.assign(chosen, { style: style.value, paper: paper.value, projection: projection.value });
    last = { seed, subject: subject.value, title: title.value };
    work.abort();
    work = new AbortController();
    warn("");
    svg = write("atlas", work.signal).then((file) => {
      if (!file) return null;
      URL.revokeObjectURL(picture.src);
      sheet.href = picture.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
      picture.hidden = false;
      return file;
    });
  }

  /** The choices are locked while a file is made, since another would drop it. */
  function saver(text: string, use: (file: BlobPart, name: string) => unknown): HTMLButtonElement {
    const save = button(text, async () => {
      if (choices.inert) return;
      const shown = subject.selectedIndex > 0 ? `-${subject.value.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}` : "";
      const name = fileNameOf(store, `${shown.slice(0, 40)}-${style.value}-atlas`);
      lock(true, save);
      const file = await svg;
      // The close event may still be on its way.
      if (file && dialog.open) await use(file, name);
      lock(false, save);
    });
    return save;
  }

  function lock(isLocked: boolean, pressed: HTMLButtonElement): void {
    choices.inert = isLocked;
    for (const save of savers) save.ariaDisabled = isLocked ? "true" : null;
    setHidden(cancel, !isLocked, pressed);
    if (isLocked) notices.textContent = AT_WORK;
    else if (notices.textContent === AT_WORK) notices.textContent = "";
  }

  async function savePng(name: string): Promise<void> {
    const png = await write("atlas-png", work.signal);
    if (png && dialog.open) download(`${name}.png`, png);
  }

  const savers = [
    saver("Save as SVG", (file, name) => download(`${name}.svg`, file)),
    saver("Save as PNG", (_, name) => savePng(name)),
    saver("Print", (file) => printSvg(file)),
  ];
  // The preview is drawn again, since it may be the work that was dropped.
  const cancel = Object.assign(button("Cancel", preview), { hidden: true });
  const shows = box("control", make("label", { htmlFor: subject.id }, "Show"), box("value", subject));
  const choices = box("contents choices", shows, style.element, paper.element, projection.element, title.element);
  const dialog = openDialog("Atlas", box("atlas", sheet, box("options", choices, ...savers, cancel, notices)));
  dialog.classList.add("wide");
  // A name that was changed a moment ago may only now be on its way.
  void directory.whenReady().then(() => {
    for (const [index, [, { place: id }]] of all.entries()) {
      const [now, option] = [directory.byId(id), subject.options[index]];
      if (now && option) option.text = nameOf(now);
    }
  });
  dialog.addEventListener("close", () => {
    work.abort();
    URL.revokeObjectURL(picture.src);
  });
  preview();
}
