import type { GLTF, TypedArray } from '@gltf-transform/core';
import type { Mesh } from '../model.js';
import { inBatches } from '../../../core/slices.js';
import { COMPONENTS, type Accessors } from './accessors.js';

/** By glTF mode: how many list entries a loop, strip or fan of `n` vertices makes, and the vertex for entry `i`. */
const UNROLL: Record<number, [(n: number) => number, (i: number, n: number) => number]> = {
  2: [(n) => 2 * n, (i, n) => ((i + 1) >> 1) % n],
  3: [(n) => 2 * (n - 1), (i) => (i + 1) >> 1],
  // Every other triangle of a strip is turned over, to keep its winding.
  5: [(n) => 3 * (n - 2), (i) => Math.floor(i / 3) + (Math.floor(i / 3) % 2 ? (3 - (i % 3)) % 3 : i % 3)],
  6: [(n) => 3 * (n - 2), (i) => (i % 3 ? Math.floor(i / 3) + (i % 3) : 0)],
};

async function listIndices(stored: TypedArray | undefined, mode: number, vertices: number): Promise<Mesh['indices']> {
  const count = stored?.length ?? vertices;
  const [length, source] = UNROLL[mode] ?? [(n: number) => n, (i: number) => i];
  // 65535 is left unused: in WebGL2 it always restarts the primitive.
  const indices = new (vertices > 65535 ? Uint32Array : Uint16Array)(Math.max(0, length(count)));
  await inBatches(indices.length, 2e5, (from, to) => {
    for (let i = from; i < to; i++) {
      const index = stored ? stored[source(i, count)] : source(i, count);
      if (!(index >= 0 && index < vertices))
        throw new Error(`a mesh of ${vertices} vertices refers to vertex ${index}`);
      indices[i] = index;
    }
  });
  return indices;
}

/** Four numbers a vertex, from `component(vertex, i)`. */
async function fours(vertices: number, component: (vertex: number, i: number) => number): Promise<Float32Array> {
  const values = new Float32Array(4 * vertices);
  await inBatches(values.length, 2e5, (from, to) => {
    for (let i = from; i < to; i++) values[i] = component(i >> 2, i & 3);
  });
  return values;
}

/** The eight joints that weigh most on each vertex, out of any number of sets of four. */
async function heaviestJoints(sets: Record<'joints' | 'weights', Float32Array>[], vertices: number) {
  const [joints, weights, moreJoints] = [0, 0, 0].map(() => new Float32Array(4 * vertices));
  const order = [...Array(4 * sets.length).keys()];
  await inBatches(vertices, 5e3, (from, to) => {
    for (let at = 4 * from; at < 4 * to; at += 4) {
      const weightOf = (n: number) => sets[n >> 2].weights[at + (n & 3)];
      const jointOf = (n: number) => sets[n >> 2].joints[at + (n & 3)];
      order.sort((a, b) => weightOf(b) - weightOf(a));
      const total = order.reduce((sum, n) => sum + weightOf(n), 0) || 1;
      for (let i = 0; i < 4; i++) {
        joints[at + i] = jointOf(order[i]);
        weights[at + i] = weightOf(order[i]) / total;
        moreJoints[at + i] = jointOf(order[4 + i]) + weightOf(order[4 + i]) / total / 2;
      }
    }
  });
  return { joints, weights, moreJoints };
}

/** A primitive with float attributes and a plain list of indices. */
export async function readMesh(json: GLTF.IGLTF, primitive: GLTF.IMeshPrimitive, data: Accessors): Promise<Mesh> {
  const { attributes, indices, mode = 4 } = primitive;
  const positions = await data.floats(attributes.POSITION);
  if (!positions.some(Number.isFinite)) throw new Error('a mesh has nothing but NaN for its positions');
  const vertices = positions.length / 3;
  const attribute = async (semantic: string, size: number, table = attributes) => {
    if (table[semantic] === undefined) return undefined;
    const values = await data.floats(table[semantic]);
    const { type } = json.accessors![table[semantic]];
    if (COMPONENTS[type] !== size) throw new Error(`a mesh has ${semantic} values of the wrong type, ${type}`);
    if (values.length < size * vertices) throw new Error(`a mesh has fewer ${semantic} values than vertices`);
    return values;
  };
  const skinning = [];
  for (let n = 0; `JOINTS_${n}` in attributes && `WEIGHTS_${n}` in attributes; n++)
    skinning.push({ joints: (await attribute(`JOINTS_${n}`, 4))!, weights: (await attribute(`WEIGHTS_${n}`, 4))! });
  const targets = [];
  for (const table of primitive.targets ?? [])
    targets.push({ positions: await attribute('POSITION', 3, table), normals: await attribute('NORMAL', 3, table) });
  const normals = await attribute('NORMAL', 3);
  const rgb = json.accessors![attributes.COLOR_0]?.type === 'VEC3';
  const colors = await attribute('COLOR_0', rgb ? 3 : 4);
  const more = [await attribute('TEXCOORD_2', 2), await attribute('TEXCOORD_3', 2)];
  return {
    positions: (await attribute('POSITION', 3))!,
    indices: await listIndices(indices === undefined ? undefined : await data.stored(indices), mode, vertices),
    topology: mode === 0 ? 'points' : mode < 4 ? 'lines' : undefined,
    normals,
    // Tangents belong to the file's normals, so glTF has its readers ignore them where those are missing.
    tangents: normals && (await attribute('TANGENT', 4)),
    uvs: await attribute('TEXCOORD_0', 2),
    secondUvs: await attribute('TEXCOORD_1', 2),
    moreUvs: (more[0] ?? more[1]) && (await fours(vertices, (at, i) => more[i >> 1]?.[2 * at + (i & 1)] ?? 0)),
    colors: rgb ? await fours(vertices, (at, i) => (i < 3 ? colors![3 * at + i] : 1)) : colors,
    ...(skinning.length > 1 ? await heaviestJoints(skinning, vertices) : skinning[0]),
    targets,
  };
}
