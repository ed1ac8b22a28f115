import { type Accessor, MathUtils, type Primitive } from '@gltf-transform/core';
import type { Mesh } from '../model.js';

const converted = new WeakMap<Accessor, Float32Array>();

/** An accessor's values as floats, whether they were stored that way or quantized. */
export function floats(accessor: Accessor): Float32Array;
export function floats(accessor: Accessor | null): Float32Array | undefined;
export function floats(accessor: Accessor | null): Float32Array | undefined {
  if (!accessor) return undefined;
  const stored = accessor.getArray()!;
  if (stored instanceof Float32Array) return stored;
  let values = converted.get(accessor);
  if (!values) {
    values = new Float32Array(stored);
    if (accessor.getNormalized()) {
      const type = accessor.getComponentType();
      for (let i = 0; i < values.length; i++) values[i] = MathUtils.decodeNormalizedInt(values[i], type);
    }
    converted.set(accessor, values);
  }
  return values;
}

function rgba(accessor: Accessor | null): Float32Array | undefined {
  if (accessor?.getElementSize() !== 3) return floats(accessor);
  const rgb = floats(accessor);
  return new Float32Array(accessor.getCount() * 4).map((_, i) => (i % 4 === 3 ? 1 : rgb[i - (i >> 2)]));
}

/** By glTF mode: how many list entries a loop, strip or fan of `n` vertices makes, and the vertex for entry `i`. */
const UNROLL: Record<number, [(n: number) => number, (i: number, n: number) => number]> = {
  2: [(n) => 2 * n, (i, n) => ((i + 1) >> 1) % n],
  3: [(n) => 2 * (n - 1), (i) => (i + 1) >> 1],
  // Every other triangle of a strip is turned over, to keep its winding.
  5: [(n) => 3 * (n - 2), (i) => Math.floor(i / 3) + (Math.floor(i / 3) % 2 ? (3 - (i % 3)) % 3 : i % 3)],
  6: [(n) => 3 * (n - 2), (i) => (i % 3 ? Math.floor(i / 3) + (i % 3) : 0)],
};

function listIndices(primitive: Primitive, vertices: number): Mesh['indices'] {
  const stored = primitive.getIndices()?.getArray();
  const count = stored?.length ?? vertices;
  const [length, source] = UNROLL[primitive.getMode()] ?? [(n: number) => n, (i: number) => i];
  // 65535 is left unused: in WebGL2 it always restarts the primitive.
  const indices = new (vertices > 65535 ? Uint32Array : Uint16Array)(Math.max(0, length(count)));
  for (let i = 0; i < indices.length; i++) {
    const index = stored ? stored[source(i, count)] : source(i, count);
    if (index >= vertices) throw new Error(`a mesh of ${vertices} vertices refers to vertex ${index}`);
    indices[i] = index;
  }
  return indices;
}

/** A primitive with float attributes and a plain list of indices. */
export function readMesh(primitive: Primitive): Mesh {
  const vertices = primitive.getAttribute('POSITION')!.getCount();
  for (const semantic of primitive.listSemantics()) {
    if (primitive.getAttribute(semantic)!.getCount() < vertices) {
      throw new Error(`a mesh has fewer ${semantic} values than vertices`);
    }
  }
  const attribute = (semantic: string) => floats(primitive.getAttribute(semantic));
  const mode = primitive.getMode();
  return {
    positions: attribute('POSITION')!,
    indices: listIndices(primitive, vertices),
    topology: mode === 0 ? 'points' : mode < 4 ? 'lines' : undefined,
    normals: attribute('NORMAL'),
    // Tangents belong to the file's normals, so glTF has its readers ignore them where those are missing.
    tangents: attribute('NORMAL') && attribute('TANGENT'),
    uvs: attribute('TEXCOORD_0'),
    secondUvs: attribute('TEXCOORD_1'),
    colors: rgba(primitive.getAttribute('COLOR_0')),
    joints: attribute('JOINTS_0'),
    weights: attribute('WEIGHTS_0'),
    targets: primitive.listTargets().map((target) => ({
      positions: floats(target.getAttribute('POSITION')),
      normals: floats(target.getAttribute('NORMAL')),
    })),
  };
}
