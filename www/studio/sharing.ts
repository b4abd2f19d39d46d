// The Share dialog: the link, and the lines that embed this planet.
import { box, button, make, note, openDialog } from "./dom.js";
import { saveFile } from "./exporting.js";
import type { Store } from "./store.js";

const escaped = (text: string): string => text.replace(/[&"<>\n]/g, (letter) => `&#${letter.charCodeAt(0)};`);

async function snippet(store: Store): Promise<string> {
  const pairs = await store.address.pairs(store.values).catch(() => []);
  const shown = pairs.filter(([name]) => name !== "tile" && name !== "panel");
  if (store.element.heightmap) shown.unshift(["src", "your.world.json"]);
  const attributes = shown.map(([name, text]) => `${name}="${escaped(text)}"`).join(" ");
  const script = `<script type="module" src="${escaped(new URL("hexplanet.js", location.href).href)}"></script>`;
  return `${script}\n<hex-planet ${attributes} camera-controls auto-rotate style="max-width: 480px"></hex-planet>`;
}

/** A text to copy, and a function that copies it. */
function copyable(title: string, text: string, rows: number): [HTMLElement, () => Promise<void>] {
  const field = make("textarea", { value: text, rows, readOnly: true, ariaLabel: title });
  const said = Object.assign(note(), { role: "status" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "Copied.";
    } catch {
      field.select();
      said.textContent = "Selected: copy it from here.";
    }
  };
  const action = Object.assign(button("Copy", copy), { ariaLabel: `Copy: ${title}` });
  return [make("section", {}, make("h3", {}, title), field, box("copy", said, action)), copy];
}

export function startShare(store: Store, opener: HTMLElement): void {
  opener.addEventListener("click", async () => {
    store.rememberCamera();
    await store.save(false);
    const [link, copyLink] = copyable("Link to this view", location.href, 2);
    const [embed] = copyable("Embed it in a page", await snippet(store), 5);
    const imported = [
      note("This world comes from an imported map, which a link alone cannot carry. Send its world file."),
      button("Save the world file", () => saveFile(store, "world", ".world.json")),
    ];
    openDialog("Share", ...(store.element.heightmap ? imported : [link]), embed);
    if (!store.element.heightmap) await copyLink();
  });
}
