// A host's colours as pixels: four bytes each, of red, green, blue and opacity.

/**
 * A CSS colour for each tile id, where a tile with none keeps its own. Typed arrays are far quicker:
 * a `Uint32Array` of 0xRRGGBBAA, or bytes, of which each tile has four.
 */
export type TileColors =
  | ((id: number) => string | null | undefined)
  | ArrayLike<string | null | undefined>
  | Map<number, string>
  | Uint32Array
  | Uint8Array
  | Uint8ClampedArray;

/** No browser has a canvas too narrow for it. */
const ROW = 2048;

/** Reading a canvas back is slow, so all the colours are painted first. */
export function pixelsOf(colors: string[]): Uint32Array {
  const [width, height] = [Math.min(colors.length, ROW), Math.ceil(colors.length / ROW)];
  const pen = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  for (const [index, css] of colors.entries()) {
    // A canvas knows no variables, and would paint the last colour again.
    if (!CSS.supports("color", css) || css.includes("var("))
      throw new Error(`"${String(css).slice(0, 40)}" is not a CSS colour`);
    pen.fillStyle = css;
    pen.fillRect(index % ROW, Math.floor(index / ROW), 1, 1);
  }
  return new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
}

export function tilePixels(colors: TileColors, tileCount: number): Uint32Array {
  const pixels = new Uint32Array(tileCount);
  if (ArrayBuffer.isView(colors)) {
    const isPacked = colors instanceof Uint32Array;
    if (colors.byteLength !== pixels.byteLength || !(isPacked || colors.BYTES_PER_ELEMENT === 1))
      throw new Error(
        `a typed array of colours must be a Uint32Array of ${tileCount} or a Uint8Array of ${4 * tileCount}`,
      );
    const bytes = new DataView(pixels.buffer);
    if (isPacked) for (let id = 0; id < tileCount; id++) bytes.setUint32(4 * id, colors[id] as number);
    else new Uint8Array(pixels.buffer).set(colors);
    return pixels;
  }
  const indices = new Map<string, number>();
  for (let id = 0; id < tileCount; id++) {
    const css =
      (typeof colors === "function" ? colors(id) : colors instanceof Map ? colors.get(id) : colors[id]) ??
      "transparent";
    pixels[id] = indices.get(css) ?? indices.set(css, indices.size).size - 1;
  }
  const known = pixelsOf([...indices.keys()]);
  return pixels.map((index) => known[index] ?? 0);
}
