// A map as someone might draw it, for the Node and browser tests.
import { PNG } from "pngjs";

/** Two round continents, 30° in radius. */
export const CONTINENTS = [
  [10, -80],
  [-10, 70],
];
export const OPEN_SEA = [0, 0];

/** The bytes of a PNG with land and sea in these colours. */
export function drawnMap(land, sea) {
  const picture = new PNG({ width: 720, height: 360 });
  for (let pixel = 0; pixel < 720 * 360; pixel++) {
    const [lat, lon] = [90 - Math.floor(pixel / 720) / 2, (pixel % 720) / 2 - 180];
    const isLand = CONTINENTS.some(([north, east]) => Math.hypot(lat - north, lon - east) < 30);
    picture.data.set([...(isLand ? land : sea), 255], 4 * pixel);
  }
  return PNG.sync.write(picture);
}
