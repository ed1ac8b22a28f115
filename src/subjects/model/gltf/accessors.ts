import type { GLTF, TypedArray } from '@gltf-transform/core';
import { once } from '../../../core/once.js';
import { inBatches } from '../../../core/slices.js';
import { part } from './json.js';

interface ArrayKind {
  new (length: number): TypedArray;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): TypedArray;
  BYTES_PER_ELEMENT: number;
}

// prettier-ignore
export const ARRAYS: Record<number, ArrayKind> = {
  5120: Int8Array, 5121: Uint8Array, 5122: Int16Array, 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array,
};
export const COMPONENTS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
/** What a normalized integer is divided by. */
const FULL_SCALE: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** A file's data by accessor number. What the file shares stays shared, and plain data is not copied. */
export interface Accessors {
  stored(index: number): Promise<TypedArray>;
  /** The values as floats, whether they were stored that way or quantized. */
  floats(index: number): Promise<Float32Array>;
}

/** `decoded` has the accessors that a decoder has filled. */
export function createAccessors(json: GLTF.IGLTF, views: Uint8Array[], decoded: Map<number, TypedArray>): Accessors {
  function values(Kind: ArrayKind, { bufferView, byteOffset = 0 }: Partial<GLTF.IAccessor>, length: number) {
    const bytes = part(views, bufferView!, 'buffer view').subarray(byteOffset);
    const byteLength = length * Kind.BYTES_PER_ELEMENT;
    if (bytes.length < byteLength) throw new Error(`buffer view ${bufferView} is too short for its data`);
    const aligned = bytes.byteOffset % Kind.BYTES_PER_ELEMENT ? bytes.slice(0, byteLength) : bytes;
    return new Kind(aligned.buffer, aligned.byteOffset, length);
  }

  async function dense(accessor: GLTF.IAccessor): Promise<TypedArray> {
    const { bufferView, count } = accessor;
    const Kind = ARRAYS[accessor.componentType];
    const size = COMPONENTS[accessor.type];
    if (bufferView === undefined || !count) return new Kind(count * size);
    const stride = (json.bufferViews![bufferView].byteStride ?? 0) / Kind.BYTES_PER_ELEMENT || size;
    const spread = values(Kind, accessor, (count - 1) * stride + size);
    if (stride === size) return spread;
    const packed = new Kind(count * size);
    await inBatches(count, 1e5, (from, to) => {
      for (let i = from; i < to; i++) for (let j = 0; j < size; j++) packed[i * size + j] = spread[i * stride + j];
    });
    return packed;
  }

  const stored = once(async (index: number): Promise<TypedArray> => {
    const accessor = part(json.accessors, index, 'accessor');
    const array = decoded.get(index) ?? (await dense(accessor));
    const { sparse, type, componentType } = accessor;
    if (!sparse) return array;
    const size = COMPONENTS[type];
    const changes = values(ARRAYS[componentType], sparse.values, sparse.count * size);
    const changed = array.slice();
    const places = values(ARRAYS[sparse.indices.componentType], sparse.indices, sparse.count);
    for (let i = 0; i < changes.length; i++) changed[places[Math.floor(i / size)] * size + (i % size)] = changes[i];
    return changed;
  });

  const floats = once(async (index: number): Promise<Float32Array> => {
    const array = await stored(index);
    if (array instanceof Float32Array) return array;
    const { normalized, componentType } = json.accessors![index];
    const converted = new Float32Array(array);
    const scale = FULL_SCALE[componentType];
    if (normalized && scale)
      await inBatches(array.length, 5e5, (from, to) => {
        for (let i = from; i < to; i++) converted[i] = Math.max(converted[i] / scale, -1);
      });
    return converted;
  });
  return { stored, floats };
}
