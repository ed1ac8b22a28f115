import type { GLTF } from '@gltf-transform/core';
import { type mat3, mat4, quat, vec3 } from 'gl-matrix';
import type { ModelNode } from '../model.js';
import { inBatches } from '../../../core/slices.js';
import type { Accessors } from './accessors.js';
import { checkNumbers, extensionOf, label, part } from './json.js';

const LENGTHS = { matrix: 16, translation: 3, rotation: 4, scale: 3 } as const;

/** These nodes and all below them, parents first. A set visits what is added during the loop, so any depth will do. */
export function descend(json: GLTF.IGLTF, tops: number[]): number[] {
  const reached = new Set(tops);
  for (const index of reached) for (const child of part(json.nodes, index, 'node').children ?? []) reached.add(child);
  return [...reached];
}

export function rootsOf({ nodes = [] }: GLTF.IGLTF): number[] {
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

/** A mirror goes into the scale along x, and an axis that is flattened is made up from the other two. */
function decompose(matrix: number[]): ModelNode {
  const scale = mat4.getScaling([], matrix) as number[];
  if (mat4.determinant(matrix) < 0) scale[0] *= -1;
  const axes = scale.map((length, i) => matrix.slice(4 * i, 4 * i + 3).map((value) => value / (length || 1)));
  scale.forEach((length, i) => length || vec3.cross(axes[i], axes[(i + 1) % 3], axes[(i + 2) % 3]));
  const rotation = quat.normalize([], quat.fromMat3([], axes.flat() as mat3)) as number[];
  return { translation: matrix.slice(12, 15), rotation, scale };
}

function readNode(json: GLTF.IGLTF, index: number): ModelNode {
  const node = json.nodes![index];
  const owner = label('node', index, node);
  for (const [member, length] of Object.entries(LENGTHS)) {
    const list = node[member as keyof typeof LENGTHS];
    if (list) checkNumbers(owner, member, list, length);
  }
  const mesh = json.meshes?.[node.mesh!];
  const weights = node.weights ?? mesh?.weights ?? [];
  checkNumbers(owner, 'weights', weights);
  const targets = mesh?.primitives.reduce((most, each) => Math.max(most, each.targets?.length ?? 0), 0) ?? 0;
  const { translation, rotation, scale } = node.matrix ? decompose(node.matrix) : node;
  return {
    translation: translation ?? undefined,
    rotation: rotation ?? undefined,
    scale: scale ?? undefined,
    weights: targets ? Array.from({ length: targets }, (_, i) => weights[i] ?? 0) : undefined,
  };
}

/** Every node, since joints may lie outside the scene. `indices` turns the file's node numbers into places in `nodes`. */
export async function readNodes(json: GLTF.IGLTF): Promise<{ nodes: ModelNode[]; indices: number[] }> {
  const order = descend(json, rootsOf(json));
  const nodes: ModelNode[] = [];
  const indices: number[] = [];
  const parents: number[] = [];
  await inBatches(order.length, 500, (from, to) => {
    for (const index of order.slice(from, to)) {
      for (const child of json.nodes![index].children ?? []) parents[child] ??= nodes.length;
      indices[index] = nodes.push({ ...readNode(json, index), parent: parents[index] }) - 1;
    }
  });
  return { nodes, indices };
}

/** A node's instances, with the mirrored ones in a batch of their own because their faces wind the other way. */
export async function readBatches(node: GLTF.INode, json: GLTF.IGLTF, data: Accessors) {
  const table = extensionOf<GLTF.IMeshPrimitive>(node, 'EXT_mesh_gpu_instancing')?.attributes ?? {};
  const count = json.accessors?.[Object.values(table)[0]]?.count;
  if (!count) return [undefined];
  const column = async (name: string, unset: number[]) => {
    const values = table[name] === undefined ? undefined : await data.floats(table[name]);
    if (values && values.length < count * unset.length)
      throw new Error(`a node has fewer ${name} values than instances`);
    return (i: number) => values?.subarray(i * unset.length, (i + 1) * unset.length) ?? unset;
  };
  const translation = await column('TRANSLATION', [0, 0, 0]);
  const rotation = await column('ROTATION', [0, 0, 0, 1]);
  const scale = await column('SCALE', [1, 1, 1]);
  const instances = new Float32Array(16 * count);
  const matrix = mat4.create();
  let plain = 0;
  let mirrored = count;
  await inBatches(count, 5e3, (from, to) => {
    for (let i = from; i < to; i++) {
      mat4.fromRotationTranslationScale(matrix, rotation(i), translation(i), scale(i));
      instances.set(matrix, 16 * (mat4.determinant(matrix) < 0 ? --mirrored : plain++));
    }
  });
  return [instances.subarray(0, 16 * plain), instances.subarray(16 * plain)].filter(({ length }) => length);
}
