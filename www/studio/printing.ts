// Sends a drawing to the printer, by way of a frame that nobody sees.
import { make } from "./dom.js";

export function printSvg(svg: BlobPart): void {
  document.querySelector("#printed")?.remove();
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const frame = make("iframe", { id: "printed", src, title: "The sheet to print", ariaHidden: "true", tabIndex: -1 });
  frame.addEventListener("load", () => {
    URL.revokeObjectURL(src);
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
