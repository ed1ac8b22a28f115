import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { MeshoptView } from './json.js';

/** Unpacks a buffer view, once the decoder's embedded WebAssembly has compiled. */
export async function createDecoder(): Promise<(view: MeshoptView, packed: Uint8Array) => Uint8Array> {
  await MeshoptDecoder.ready;
  return ({ count, byteStride, mode, filter }, packed) => {
    const bytes = new Uint8Array(count * byteStride);
    MeshoptDecoder.decodeGltfBuffer(bytes, count, byteStride, packed, mode, filter);
    return bytes;
  };
}
