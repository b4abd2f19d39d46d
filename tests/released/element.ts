// A program written against <hex-planet> at commit 09df63f. It must go on working as it is.
import { type CameraPose, generate, HexPlanet, type HexPlanetEvents, type Legend, type TileColors } from "hexplanet";

const MARKUP = `<hex-planet v="1" seed="a" grid="hex" detail="1" terrain="plates" plates="26" land="0.3" continents="5"
  mountains="1" erosion="0.5" tilt="23.4" spin="east" warmth="0" wetness="1" radius="6371" merge="0.8" relax="16"
  octaves="7" amplitudes="1,0.5" slope="2" roughness="1" stone="0" snow="0" patches="0" eps="9" patch-size="1000"
  local-side="2" local-merge="1" local-relax="1" local-outline="circle"
  layer="biomes" projection="globe" surface="tiles" month="1" hour="9" speed="2" day-speed="0" relief="2" props="0.5"
  lighting="on" shadows="off" clouds="off" stars specimens="off" graticule="off" earth-color="#123" stone-color="#123"
  snow-color="#123" water-color="#123" ground-noise="0"
  tortoises="1" cacti="9" cows="0" inheritance="mean" mutation="0.1" bark-cost="0.1" trial="2" grammar="axiom: C"
  camera="10,20,2.75,0" camera-controls auto-rotate paused quality="low" alt="A planet" loading="eager"
  style="width: 200px; height: 200px"></hex-planet>`;

function check(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(`${what} no longer works`);
}

export async function main(): Promise<string> {
  document.body.innerHTML = MARKUP;
  const element = document.querySelector("hex-planet");
  check(element instanceof HexPlanet, "the tag");
  const next = <Name extends keyof HexPlanetEvents>(name: Name): Promise<HexPlanetEvents[Name]> =>
    new Promise((resolve) => element.addEventListener(name, (event) => resolve(event.detail), { once: true }));
  const errors: string[] = [];
  element.addEventListener("error", (event) => errors.push(event.detail.message));

  const [{ planet }, { fraction }, { life }] = await Promise.all([next("load"), next("progress"), next("life-start")]);
  check(planet === element.planet && planet.fingerprint === "249e1657409a9554" && fraction < 1, "load");
  check(life === element.life && life.options.trial === 2 && errors.length === 0, `attributes (${errors})`);
  const legend: Legend | null = element.legend;
  check(legend?.kind === "classes" && legend.entries.length > 9, "legend");

  element.autoRotate = false;
  element.detail = 8;
  const finer = (await next("load")).planet;
  check(finer.tileCount === 642 && element.getAttribute("detail") === "8", "properties");
  const [moved] = await Promise.all([next("camera-change"), element.flyTo({ lat: -5, lon: 40, distance: 2 })]);
  const pose: CameraPose | null = element.cameraPose;
  check(typeof moved.byUser === "boolean" && pose && Math.abs(pose.lon - 40) < 0.01, "flyTo");
  const { x, y, visible } = element.project(-5, 40);
  check(visible && element.tileAtPoint(x, y) === finer.tileAt(-5, 40), "project");
  const selection = next("tile-select");
  element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  check((await selection).tile?.id === element.selectedTile, "tile-select");

  const colors: TileColors = (id) => (id % 2 ? "#ff000060" : null);
  const maze = finer.maze({ cells: 5 });
  element.colorTiles(colors);
  element.highlight([1, 2], "gold");
  element.showPath(maze.solution);
  element.showMaze(maze);
  element.showExplorer(finer.explorer({ maze }));
  element.selectedTile = element.followedTortoise = null;
  element.restartLife();
  element.step(3);
  check(element.tick === 3 && element.life?.stats().tick === 3, "step");
  check((await element.toBlob()).type === "image/png", "toBlob");

  element.heightmap = { width: 2, height: 1, metres: [500, -500] };
  check((await next("load")).planet.imported, "heightmap");
  element.heightmap = null;
  element.planet = await generate({ v: 1, detail: 2 });
  check((await next("load")).planet.tileCount === 42, "planet");
  element.play();
  check(!element.paused && errors.length === 0, `play (${errors})`);

  const fromFile = document.body.appendChild(document.createElement("hex-planet"));
  Object.assign(fromFile, { src: "/tests/golden/imported.world.json", loading: "eager", paused: true });
  await new Promise((resolve) => fromFile.addEventListener("load", resolve));
  check(fromFile.planet?.fingerprint === "055656280acf6487", "src");
  const refusal = next("error");
  element.setAttribute("detail", "0");
  check((await refusal).message.includes("detail"), "error");
  return "done";
}
