// Draws a game with three.js: the planet's own model, with fog, pieces and marks stood on its tiles.
import type { Graph, Planet } from "hexplanet/core";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Game } from "./rules.js";

const HIDDEN = new THREE.Matrix4().makeScale(0, 0, 0);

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
    part(new THREE.OctahedronGeometry(0.5), "#ffb81f", 2.7),
  ],
};

export class Board {
  readonly scene = new THREE.Scene();
  readonly #planet: Planet;
  readonly #graph: Graph;
  readonly #ground: THREE.Object3D[];
  readonly #pieces = new Map<string | number, THREE.Group>();
  readonly #fog: THREE.InstancedMesh;
  readonly #marks: THREE.InstancedMesh;
  readonly #arrow = new THREE.ArrowHelper(undefined, undefined, 0.1, "#ffb81f", 0.04, 0.03);

  static async load(planet: Planet): Promise<Board> {
    const file = await planet.export("glb", { instancing: true, chunks: 12 });
    return new Board(planet, (await new GLTFLoader().parseAsync(file.buffer, "")).scene);
  }

  private constructor(planet: Planet, model: THREE.Group) {
    [this.#planet, this.#graph] = [planet, planet.graph()];
    this.#ground = model.children.filter(({ name }) => name !== "props");
    const cloud = new THREE.IcosahedronGeometry(0.8, 1).scale(1.15, 0.62, 0.9).translate(0, 0.1, 0);
    const ring = new THREE.TorusGeometry(0.3, 0.035, 3, 16).rotateX(Math.PI / 2).translate(0, 0.12, 0);
    const vapour = new THREE.MeshLambertMaterial({ color: "#b9bfd0", emissive: "#59678f" });
    this.#fog = new THREE.InstancedMesh(cloud, vapour, planet.tileCount);
    this.#marks = new THREE.InstancedMesh(ring, new THREE.MeshBasicMaterial(), planet.tileCount);
    this.#marks.frustumCulled = this.#fog.frustumCulled = false;
    for (let tile = 0; tile < planet.tileCount; tile++)
      this.#fog.setMatrixAt(tile, this.#on(tile).multiply(new THREE.Matrix4().makeRotationY(tile * tile)));
    this.scene.add(model, this.#fog, this.#marks, this.#arrow, new THREE.AmbientLight("#c8d4ff", 1.3));
  }

  center(tile: number): THREE.Vector3 {
    return new THREE.Vector3().fromArray(this.#graph.centers, 3 * tile);
  }

  neighbors(tile: number): number[] {
    return [...this.#graph.neighbors.subarray(this.#graph.offsets[tile], this.#graph.offsets[tile + 1])];
  }

  /** Every vertex of the land and the water knows its tile. */
  tileUnder(ray: THREE.Raycaster): number | undefined {
    const [hit] = ray.intersectObjects<THREE.Mesh>(this.#ground);
    return hit?.face ? hit.object.geometry.getAttribute("_tile").getX(hit.face.a) : undefined;
  }

  show(game: Game, range: number[]): void {
    for (const tile of game.seen) this.#fog.setMatrixAt(tile, HIDDEN);
    for (const [index, tile] of range.entries()) this.#marks.setMatrixAt(index, this.#on(tile));
    this.#marks.count = range.length;
    this.#fog.instanceMatrix.needsUpdate = this.#marks.instanceMatrix.needsUpdate = true;
    for (const piece of this.#pieces.values()) piece.visible = false;
    for (const { name, tile } of [game.scout, game.ship]) this.#stand(name, MODELS[name], tile);
    for (const tile of game.beacons) this.#stand(tile, MODELS.beacon, tile);
    this.#point(
      this.center(game.scout.tile),
      [...game.beacons].map((tile) => this.center(tile)),
    );
  }

  /** The arrow over the scout points to the nearest beacon. */
  #point(from: THREE.Vector3, goals: THREE.Vector3[]): void {
    const [goal] = goals.sort((one, other) => one.distanceTo(from) - other.distanceTo(from));
    this.#arrow.visible = goal !== undefined;
    this.#arrow.position.copy(from).multiplyScalar(1.11);
    if (goal) this.#arrow.setDirection(goal.projectOnPlane(from).normalize());
  }

  /** Stands a model on a tile, and makes one unit of it a tile wide. */
  #on(tile: number): THREE.Matrix4 {
    const width = this.center(tile).distanceTo(this.center(this.neighbors(tile)[0] ?? tile));
    return new THREE.Matrix4().fromArray(this.#planet.matrix(tile)).scale(new THREE.Vector3(width, width, width));
  }

  #stand(key: string | number, model: () => THREE.Mesh[], tile: number): void {
    const piece = this.#pieces.get(key) ?? new THREE.Group().add(...model());
    this.#on(tile).decompose(piece.position, piece.quaternion, piece.scale);
    this.#pieces.set(key, piece);
    this.scene.add(Object.assign(piece, { visible: true }));
  }
}
