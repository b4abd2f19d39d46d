// Draws a game with three.js: the planet's own model, with fog, pieces and marks stood on its tiles.
import type { Appearance, Graph, Planet } from "hexplanet/core";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Game } from "./rules.js";

/** What the planet's colours are multiplied by. */
const [CLEAR, FOGGY] = [new THREE.Color(1, 1, 1), new THREE.Color(0.05, 0.07, 0.17)];
const GOLD = "#ffb81f";

function part(shape: THREE.BufferGeometry, color: string, height: number): THREE.Mesh {
  const material = new THREE.MeshLambertMaterial({
    color,
    emissive: color,
    emissiveIntensity: 0.25,
    flatShading: true,
  });
  return new THREE.Mesh(shape.translate(0, height, 0), material);
}

/** Each is y-up, and measured in tile widths. */
const MODELS = {
  scout: () => [
    part(new THREE.ConeGeometry(0.3, 0.8, 10), "#e8442e", 0.4),
    part(new THREE.SphereGeometry(0.2, 10, 6), "#ffe3c0", 0.85),
  ],
  ship: () => [
    part(new THREE.CylinderGeometry(0.34, 0.2, 0.24, 6).scale(0.9, 1, 1.7), "#8a5128", 0.1),
    part(new THREE.ConeGeometry(0.45, 1.1, 4).scale(1, 1, 0.3).translate(0, 0, -0.2), "#fffaf0", 0.8),
  ],
  beacon: () => [
    part(new THREE.CylinderGeometry(0.08, 0.2, 2.4, 6), "#ffd977", 1.2),
    part(new THREE.OctahedronGeometry(0.5), GOLD, 2.7),
  ],
  arrow: () => [
    part(new THREE.BoxGeometry(0.12, 0.05, 0.8).translate(0, 0, 0.9), GOLD, 0.5),
    part(new THREE.ConeGeometry(0.24, 0.6, 8).rotateX(Math.PI / 2).translate(0, 0, 1.6), GOLD, 0.5),
  ],
};

/** A tile and a colour for each vertex of land or water, or for each instance of a prop. */
interface Shade {
  tiles: THREE.BufferAttribute | THREE.InterleavedBufferAttribute;
  colors: THREE.BufferAttribute;
}

function shadeOf(mesh: THREE.Mesh<THREE.BufferGeometry, THREE.Material>): Shade {
  if (mesh instanceof THREE.InstancedMesh) {
    mesh.instanceColor = new THREE.InstancedBufferAttribute(new Float32Array(3 * mesh.count), 3);
    return { tiles: mesh.geometry.getAttribute("_TILE"), colors: mesh.instanceColor };
  }
  const tiles = mesh.geometry.getAttribute("_tile");
  const colors = new THREE.BufferAttribute(new Float32Array(3 * tiles.count), 3);
  mesh.geometry.setAttribute("color", colors);
  // A glint on the sea would shine through the fog.
  const { map, flatShading } = mesh.material as THREE.MeshStandardMaterial;
  mesh.material = new THREE.MeshLambertMaterial({ map, flatShading, vertexColors: true });
  return { tiles, colors };
}

export class Board {
  readonly scene = new THREE.Scene();
  readonly #planet: Planet;
  readonly #graph: Graph;
  readonly #ground: THREE.Object3D[];
  readonly #shades: Shade[] = [];
  readonly #pieces = new Map<string | number, THREE.Group>();
  readonly #marks: THREE.InstancedMesh;

  static async load(planet: Planet, theme: Appearance["theme"]): Promise<Board> {
    const file = await planet.export("glb", { instancing: true, chunks: 12, theme });
    return new Board(planet, (await new GLTFLoader().parseAsync(file.buffer, "")).scene);
  }

  private constructor(planet: Planet, model: THREE.Group) {
    [this.#planet, this.#graph] = [planet, planet.graph()];
    this.#ground = model.children.filter(({ name }) => name !== "props");
    model.traverse((node) => node instanceof THREE.Mesh && this.#shades.push(shadeOf(node)));
    const ring = new THREE.TorusGeometry(0.3, 0.035, 3, 16).rotateX(Math.PI / 2).translate(0, 0.12, 0);
    this.#marks = new THREE.InstancedMesh(ring, new THREE.MeshBasicMaterial(), planet.tileCount);
    this.#marks.frustumCulled = false;
    this.scene.add(model, this.#marks, new THREE.AmbientLight("#c8d4ff", 1.3));
  }

  center(tile: number): THREE.Vector3 {
    return new THREE.Vector3().fromArray(this.#graph.centers, 3 * tile);
  }

  neighbors(tile: number): number[] {
    return [...this.#graph.neighbors.subarray(this.#graph.offsets[tile], this.#graph.offsets[tile + 1])];
  }

  tileUnder(ray: THREE.Raycaster): number | undefined {
    const pieces = [...this.#pieces]
      .filter(([key, { visible }]) => visible && key !== "arrow")
      .map(([, piece]) => piece);
    const [hit] = ray.intersectObjects<THREE.Mesh>([...pieces, ...this.#ground]);
    if (!hit?.face) return undefined;
    return hit.object.parent?.userData.tile ?? hit.object.geometry.getAttribute("_tile").getX(hit.face.a);
  }

  show(game: Game, range: number[]): void {
    this.#showFog(game.seen);
    for (const [index, tile] of range.entries()) this.#marks.setMatrixAt(index, this.#on(tile));
    this.#marks.count = range.length;
    this.#marks.instanceMatrix.needsUpdate = true;
    for (const piece of this.#pieces.values()) piece.visible = false;
    for (const { name, tile } of [game.scout, game.ship]) this.#stand(name, MODELS[name], tile);
    // Aboard, the scout is small enough to leave the ship in sight.
    if (game.isAboard) this.#pieces.get("scout")?.translateZ(0.02).scale.multiplyScalar(0.6);
    for (const tile of game.beacons) this.#stand(tile, MODELS.beacon, tile);
    const from = this.center(game.scout.tile);
    const goals = [...game.beacons].map((tile) => this.center(tile));
    const [nearest] = goals.sort((one, other) => one.distanceTo(from) - other.distanceTo(from));
    if (!nearest) return;
    const arrow = this.#stand("arrow", MODELS.arrow, game.scout.tile);
    arrow.up = from;
    arrow.lookAt(nearest.projectOnPlane(from).add(arrow.position));
  }

  /** Darkens all that has not been seen. */
  #showFog(seen: Set<number>): void {
    for (const { tiles, colors } of this.#shades) {
      for (let index = 0; index < tiles.count; index++)
        (seen.has(tiles.getX(index)) ? CLEAR : FOGGY).toArray(colors.array, 3 * index);
      colors.needsUpdate = true;
    }
  }

  /** Stands a model on a tile, and makes one unit of it a tile wide. */
  #on(tile: number): THREE.Matrix4 {
    const width = this.center(tile).distanceTo(this.center(this.neighbors(tile)[0] ?? tile));
    return new THREE.Matrix4().fromArray(this.#planet.matrix(tile)).scale(new THREE.Vector3(width, width, width));
  }

  #stand(key: string | number, model: () => THREE.Mesh[], tile: number): THREE.Group {
    const piece = this.#pieces.get(key) ?? new THREE.Group().add(...model());
    this.#on(tile).decompose(piece.position, piece.quaternion, piece.scale);
    this.#pieces.set(key, piece);
    this.scene.add(Object.assign(piece, { visible: true, userData: { tile } }));
    return piece;
  }
}
