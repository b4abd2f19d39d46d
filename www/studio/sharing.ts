// The Share dialog: the link, and the lines that embed this planet. Both describe what is on screen.
import { linkPairs, linkTo } from "./address.js";
import { box, button, make, note, openDialog } from "./dom.js";
import { ON_IN_THE_PAGE, type Values } from "./keys.js";
import { fileNameOf, saveWorld, WORLD_ENDING } from "./saving.js";
import type { Store } from "./store.js";
import { count } from "./words.js";

/** Chat programs and some mail cut a longer link short. */
const LONGEST_LINK = 2000;

const escaped = (text: string): string => text.replace(/[&"<>\n]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function snippet({ keys }: Store, values: Values, worldFile: string | null): string {
  const names = [...keys.settings, ...keys.view, ...keys.life, "camera"];
  const pairs = linkPairs(keys, values).filter(([name]) => names.includes(name));
  // The page shows names and towns unless it is told not to, and an embed only if it is told to.
  const hasPlaces = keys.hasSetting(values, "people");
  pairs.push(
    ...ON_IN_THE_PAGE.filter((name) => hasPlaces && !values.has(name)).map((name): [string, string] => [name, "on"]),
  );
  pairs.push(["alt", `The planet ${keys.get(values, "seed")}`]);
  if (worldFile) pairs.unshift(["src", worldFile]);
  const attributes = pairs.map(([name, text]) => `${name}="${escaped(text)}"`).join(" ");
  const script = `<script type="module" src="${escaped(new URL("hexplanet.js", location.href).href)}"></script>`;
  return `${script}\n<hex-planet ${attributes} camera-controls auto-rotate style="max-width: 480px"></hex-planet>`;
}

/** A text to copy, and a function that copies it. `also` is done with each copy. */
function copyable(title: string, text: string, rows: number, also?: () => unknown): [HTMLElement, () => Promise<void>] {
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
    also?.();
  };
  field.addEventListener("copy", () => also?.());
  const action = Object.assign(button("Copy", copy), { ariaLabel: `Copy: ${title}` });
  return [make("section", {}, make("h3", {}, title), field, box("copy", said, action)), copy];
}

/** A link or a script on loopback works for nobody else. */
function loopbackNote(): HTMLElement[] {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return [];
  return [note("This address works only on this computer. For others, publish the site folder, and share from there.")];
}

function tooLong(store: Store, link: string): HTMLElement[] {
  const text = `This link has ${count(link.length, "character")}, which is too long to paste in many chats and mails. Send the world file instead.`;
  return [note(text), button("Save the world file", () => saveWorld(store))];
}

function shareImported(store: Store, values: Values): void {
  const name = fileNameOf(store, WORLD_ENDING);
  let isSaved = false;
  const save = async (): Promise<void> => {
    isSaved = true;
    isSaved = await saveWorld(store);
  };
  const [embed] = copyable("Embed it in a page", snippet(store, values, name), 5, () => isSaved || save());
  openDialog(
    "Share",
    note(
      "This world rests on a map that is kept in this browser, which a link alone cannot carry. Send its world file.",
    ),
    button("Save the world file", save),
    embed,
    note(`The embed needs ${name} beside your page. Copying the code saves that file, if you have not.`),
    ...loopbackNote(),
  );
}

export function startShare(store: Store, opener: HTMLElement): void {
  opener.addEventListener("click", async () => {
    store.noteViewpoint();
    // A friend is sent the planet, and not the tools that were in use. An experiment or a history is the thing itself.
    const panel = ["life", "history"].includes(store.get("panel")) ? store.get("panel") : null;
    const values = store.keys.changed(store.onScreen(), { panel });
    if (values.has("map")) return shareImported(store, values);
    const address = linkTo(store.keys, values);
    const [link, copyLink] = copyable("Link to this view", address, 2);
    const [embed] = copyable("Embed it in a page", snippet(store, values, null), 5);
    openDialog(
      "Share",
      ...(address.length > LONGEST_LINK ? tooLong(store, address) : []),
      link,
      embed,
      note("Both leave out paths and mazes, and start life from its beginning."),
      note("The embed loads its script from this site. For a copy of your own, see Embedding in the manual."),
      ...loopbackNote(),
    );
    await copyLink();
  });
}
