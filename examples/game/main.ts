// Landfall: a small game on a hexplanet. This file joins the rules and the board to the page.
import { fromLink, generate, type ThemeName } from "hexplanet/core";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Board } from "./board.js";
import { Game, type Unit } from "./rules.js";

const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** A press that travels farther than this many pixels turns the planet. */
const CLICK_PIXELS = 6;
/** Radians from straight down. */
const TILT = 0.55;

const link = new URLSearchParams(location.hash.slice(1) || "v=2&seed=finch");
const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const button = (id: string): HTMLButtonElement => document.getElementById(id) as HTMLButtonElement;
const say = (text: string): void => document.getElementById("status")?.replaceChildren(text);

async function play(): Promise<void> {
  const { v, seed } = await fromLink(String(link));
  const planet = await generate({ v, seed, detail: 16 });
  const [game, board] = [new Game(planet), await Board.load(planet, (link.get("theme") ?? "earth") as ThemeName)];
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
  // The controls fly the first straight over a tile. The camera hangs below it, and so sees the pieces from the side.
  const [overhead, camera] = [new THREE.PerspectiveCamera(), new THREE.PerspectiveCamera(40, 1, 0.05, 10)];
  const controls = Object.assign(new OrbitControls(overhead, canvas), {
    enablePan: false,
    minDistance: 1.5,
    maxDistance: 5,
    rotateSpeed: 0.4,
  });
  const sun = new THREE.DirectionalLight("#fff0d8", 2.2);
  sun.position.set(-2, 2, 0);
  board.scene.add(overhead.add(camera, sun));
  overhead.position.z = 2.3;
  camera.rotation.x = TILT;
  let chosen = game.scout;

  function draw(): void {
    renderer.setSize(innerWidth * devicePixelRatio, innerHeight * devicePixelRatio, false);
    camera.position.y = -Math.tan(TILT) * (overhead.position.length() - 1);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
    renderer.render(board.scene, camera);
  }

  /** Shows the game as it stands, from over a unit. */
  function choose(unit: Unit, hint = ""): void {
    const left = game.beacons.size;
    const range = left > 0 ? game.movers(unit).flatMap((mover) => game.range(mover)) : [];
    chosen = unit;
    board.show(game, range);
    for (const each of [game.scout, game.ship])
      Object.assign(button(each.name), {
        textContent: `${each === game.ship ? "Ship" : "Scout"}: ${each.moves} of ${each.speed}`,
        ariaPressed: each === unit,
      });
    for (const id of ["scout", "ship", "turn"]) button(id).disabled = left === 0;
    const advice = range.length > 0 ? hint : `The ${unit.name} can go no farther: end the turn.`;
    say(
      left > 0
        ? `Turn ${game.turn}. Beacons to go: ${left}. ${advice}`
        : `You have reached every beacon, in turn ${game.turn}!`,
    );
    overhead.position.copy(board.center(unit.tile).setLength(overhead.position.length()));
    if (!controls.update()) draw();
  }

  function go(tile: number | undefined): void {
    if (tile === undefined || game.beacons.size === 0) return;
    const mover = game.movers(chosen).find((unit) => game.range(unit).includes(tile));
    const other = [game.scout, game.ship].find((unit) => unit.tile === tile);
    const beacons = game.beacons.size;
    if (mover) game.move(mover, tile);
    if (!mover) choose(other ?? chosen, other ? "" : "Choose a tile with a ring.");
    else if (game.isAboard) choose(game.ship, "Aboard: sail on, or choose land to go ashore.");
    else choose(mover, game.beacons.size < beacons ? "You have reached one!" : "");
  }

  let pressed = new THREE.Vector2();
  canvas.addEventListener("pointerdown", ({ x, y }) => {
    pressed = new THREE.Vector2(x, y);
  });
  canvas.addEventListener("click", ({ x, y }) => {
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight), camera);
    if (pressed.distanceTo({ x, y }) < CLICK_PIXELS) go(board.tileUnder(ray));
  });
  addEventListener("keydown", ({ key }) => {
    const arrow = ARROWS[key];
    if (!arrow) return;
    const way = new THREE.Vector3(...arrow, 0).applyQuaternion(overhead.quaternion);
    const ahead = (tile: number): number => board.center(tile).dot(way);
    go(board.neighbors(chosen.tile).sort((one, other) => ahead(other) - ahead(one))[0]);
  });
  button("scout").onclick = () => choose(game.scout);
  button("ship").onclick = () => choose(game.ship);
  button("turn").onclick = () => {
    game.endTurn();
    choose(chosen);
  };
  controls.addEventListener("change", draw);
  addEventListener("resize", draw);
  choose(game.scout);
  // For the browser's console.
  Object.assign(globalThis, { landfall: { game, board, camera } });
}

button("again").onclick = () => {
  link.set("seed", Math.random().toString(36).slice(2, 8));
  location.hash = String(link);
};
addEventListener("hashchange", () => location.reload());
play().catch((error: Error) => say(error.message));
