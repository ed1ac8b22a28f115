// Fewer draws for models of very many parts: a town, or a machine with a node for every screw.
import { mat3, mat4, vec3 } from 'gl-matrix';
import { identity } from '../../core/identity.js';
import type { Mesh, Model, ModelPart } from './model.js';
import { IDENTITY, isCollapsed } from './pose.js';
import { cornersOf } from './used-vertices.js';
import { inBatches, yieldIfDue } from '../../core/slices.js';

/** A larger mesh is worth a draw of its own, and would take too much memory if it were copied for each node. */
const SMALL_VERTICES = 1024;
/** A merged mesh keeps to 16-bit indices. */
const MERGED_VERTICES = 65535;
/** Blended parts are sorted one by one up to this many. Past it, those in each cell of a grid are sorted as one. */
const MOST_SORTED = 1000;
const CELLS = 5;
const SIZES = { positions: 3, normals: 3, tangents: 4, uvs: 2, secondUvs: 2, moreUvs: 4, colors: 4 };
const NAMES = Object.keys(SIZES) as (keyof typeof SIZES)[];

interface Placed {
  part: ModelPart;
  /** From its mesh to the nearest node above it that moves, or else to the world. */
  matrix: mat4;
}

/** Transforms the first three of every `size` numbers in place. */
function transform(values: Float32Array, size: number, apply: (point: vec3) => void): void {
  const point = [0, 0, 0];
  for (let at = 0; at < values.length; at += size) {
    apply(vec3.set(point, values[at], values[at + 1], values[at + 2]));
    for (let axis = 0; axis < 3; axis++) values[at + axis] = point[axis];
  }
}

/** One mesh of meshes that have the same attributes. */
async function join(group: Placed[]): Promise<Mesh> {
  const first = group[0].part.mesh;
  const total = (name: 'positions' | 'indices') => group.reduce((sum, { part }) => sum + part.mesh[name].length, 0);
  const names = NAMES.filter((name) => first[name]);
  const joined = { topology: first.topology, indices: new Uint16Array(total('indices')) } as Mesh;
  for (const name of names) joined[name] = new Float32Array((total('positions') / 3) * SIZES[name]);
  let vertex = 0;
  let index = 0;
  for (const { part, matrix } of group) {
    const { mesh } = part;
    const count = mesh.positions.length / 3;
    const mirrored = mat4.determinant(matrix) < 0;
    for (const name of names) {
      const size = SIZES[name];
      const values = joined[name]!.subarray(size * vertex, size * (vertex + count));
      values.set(mesh[name]!.subarray(0, size * count));
      if (name === 'positions') transform(values, size, (point) => vec3.transformMat4(point, point, matrix));
      if (name !== 'normals' && name !== 'tangents') continue;
      const linear = (name === 'normals' && mat3.normalFromMat4([], matrix)) || mat3.fromMat4([], matrix);
      transform(values, size, (point) => vec3.normalize(point, vec3.transformMat3(point, point, linear)));
      if (name === 'tangents' && mirrored) for (let at = 3; at < values.length; at += 4) values[at] *= -1;
    }
    const corners = cornersOf(mesh);
    const length = mesh.indices.length - (mesh.indices.length % corners);
    // Listing a mirrored mesh backwards turns its faces over again.
    for (let i = 0; i < length; i++) joined.indices[index++] = vertex + mesh.indices[mirrored ? length - 1 - i : i];
    vertex += count;
    await yieldIfDue();
  }
  return { ...joined, indices: joined.indices.subarray(0, index) };
}

const isBlended = ({ material }: ModelPart): boolean => material.alpha === 'blend' || !!material.transmission;

/** Names the cell that a part starts in, of a grid over all of them. */
async function cellsOf(parts: ModelPart[], matrixOf: (part: ModelPart) => mat4): Promise<(part: ModelPart) => string> {
  const placeOf = (part: ModelPart) => vec3.transformMat4([], part.mesh.positions, matrixOf(part)) as number[];
  const low = Array(3).fill(Infinity);
  const high = Array(3).fill(-Infinity);
  await inBatches(parts.length, 2000, (from, to) => {
    for (const place of parts.slice(from, to).map(placeOf)) {
      vec3.min(low, low, place);
      vec3.max(high, high, place);
    }
  });
  return (part) =>
    `${placeOf(part).map((at, axis) => Math.round(((CELLS - 1) * (at - low[axis])) / (high[axis] - low[axis])))}`;
}

/** Leaves out the nodes that nothing hangs from, so that they are not posed in every frame. */
function prune(model: Model): Model {
  const { parts, nodes = [], clips = [] } = model;
  const skins = new Set(parts.flatMap(({ skin }) => skin ?? []));
  const kept = new Set([...parts.map(({ node }) => node), ...[...skins].flatMap(({ joints }) => joints)]);
  for (const index of kept) kept.add(nodes[index!]?.parent);
  const order = [...nodes.keys()].filter((index) => kept.has(index));
  const places = new Map<number | undefined, number>(order.map((index, place) => [index, place]));
  const moved = new Map(
    [...skins].map((skin) => [skin, { ...skin, joints: skin.joints.map((joint) => places.get(joint)!) }]),
  );
  return {
    ...model,
    nodes: order.map((index) => ({ ...nodes[index], parent: places.get(nodes[index].parent) })),
    parts: parts.map((part) => ({ ...part, node: places.get(part.node), skin: moved.get(part.skin!) })),
    clips: clips.map((clip) => ({
      ...clip,
      tracks: clip.tracks.flatMap((track) =>
        places.has(track.node) ? { ...track, node: places.get(track.node)! } : [],
      ),
    })),
  };
}

/** The same model in fewer draws: small meshes of one material that move together become one. `apart` are left alone. */
export async function mergeParts(model: Model, apart: Set<Mesh>): Promise<Model> {
  const { nodes = [], clips = [], parts } = model;
  const moving = new Set(clips.flatMap(({ tracks }) => tracks.map(({ node }) => node)));
  const frames: { anchor?: number; matrix: mat4 }[] = [];
  await inBatches(nodes.length, 1000, (from, to) => {
    for (let index = from; index < to; index++) {
      const { parent, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = nodes[index];
      const { anchor, matrix } = frames[parent!] ?? { matrix: IDENTITY };
      const local = mat4.fromRotationTranslationScale([], rotation, translation, scale);
      frames.push(
        moving.has(index)
          ? { anchor: index, matrix: IDENTITY }
          : { anchor, matrix: mat4.multiply(local, matrix, local) },
      );
    }
  });

  const blended = parts.filter(isBlended);
  const cellOf = blended.length > MOST_SORTED ? await cellsOf(blended, (part) => frames[part.node!].matrix) : undefined;
  const result: ModelPart[] = [];
  const open = new Map<string, { vertices: number; members: Placed[] }>();
  const groups: Placed[][] = [];
  for (const part of parts) {
    const { mesh, material, node, skin, instances } = part;
    const { anchor, matrix } = frames[node!];
    const vertices = mesh.positions.length / 3;
    const sorted = isBlended(part);
    if (
      skin ||
      instances ||
      mesh.targets?.length ||
      (sorted && !cellOf) ||
      apart.has(mesh) ||
      vertices > SMALL_VERTICES
    ) {
      result.push(part);
      continue;
    }
    if (isCollapsed(matrix)) continue;
    const key = `${anchor} ${identity(material)} ${sorted && cellOf!(part)} ${mesh.topology} ${NAMES.filter((name) => mesh[name])}`;
    let group = open.get(key);
    if (!group || group.vertices + vertices > MERGED_VERTICES) {
      group = { vertices: 0, members: [] };
      open.set(key, group);
      groups.push(group.members);
    }
    group.vertices += vertices;
    group.members.push({ part, matrix });
    await yieldIfDue();
  }
  for (const group of groups) {
    const { part } = group[0];
    result.push(
      group.length > 1 ? { mesh: await join(group), material: part.material, node: frames[part.node!].anchor } : part,
    );
  }
  return prune({ ...model, parts: result });
}
