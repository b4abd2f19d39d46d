// The height field and the ground's texture, as flat pictures beside the globe.
import type { Appearance } from "../element/index.js";
import { looseControl } from "./controls.js";
import { find, make } from "./dom.js";
import { withProgress } from "./messages.js";
import { appearance } from "./saving.js";
import type { Store } from "./store.js";

const WIDTH = 512;

export function flatPicturesSwitch(store: Store): HTMLElement {
  const help = "Shows the height field and the ground's texture beside the globe.";
  const wanted = looseControl(
    { name: "flat-pictures", default: "off", accepts: { type: "choice", choices: ["on", "off"] }, unit: "", help },
    update,
  );
  const images = ["Height field", "Ground texture"].map((alt) => make("img", { alt }));
  find("#flats").append(...images.map((image) => make("figure", {}, make("figcaption", {}, image.alt), image)));
  let [drawn, busy] = ["", false];

  function update(): void {
    const { planet } = store.element;
    const options = {
      ...appearance(store),
      layer: "ground",
      surface: store.get("surface") as Appearance["surface"],
      width: WIDTH,
    } as const;
    find("#flats").hidden = wanted.value === "off";
    if (wanted.value === "off" || !planet || planet.draft || busy) return;
    const subject = planet.fingerprint + JSON.stringify(options);
    if (subject === drawn) return;
    [drawn, busy] = [subject, true];
    void withProgress("Drawing the flat pictures", async ({ signal }) => {
      const files = await Promise.all([
        planet.export("heightmap", { width: WIDTH, signal }),
        planet.export("png", { ...options, signal }),
      ]);
      for (const [index, image] of images.entries()) {
        URL.revokeObjectURL(image.src);
        image.src = URL.createObjectURL(new Blob(files.slice(index, index + 1)));
      }
    }).then(() => {
      busy = false;
      update();
    });
  }

  store.watch(update);
  return wanted.element;
}
