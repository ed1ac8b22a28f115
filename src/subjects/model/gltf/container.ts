import type { GLTF } from '@gltf-transform/core';

/** A glTF file's JSON and, from a GLB, its binary chunk. */
export interface Container {
  json: GLTF.IGLTF;
  binary?: Uint8Array;
}

const GLB_MAGIC = 0x46546c67;
const BINARY_CHUNK = 0x004e4942;

function parseJson(bytes: Uint8Array): GLTF.IGLTF {
  let json: GLTF.IGLTF | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Error(`it is not glTF, which is JSON in UTF-8 (${(error as Error).message})`, { cause: error });
  }
  const version = json?.asset?.version;
  if (!version) throw new Error('it is JSON, but not glTF: it has no asset.version');
  if (!/^2(\.|$)/.test(version)) throw new Error(`it is glTF ${version}, and only glTF 2 can be read`);
  return json!;
}

/** Opens a `.gltf` or `.glb` file without copying its binary data, so that limits can be checked first. */
export function openContainer(bytes: Uint8Array): Container {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (offset: number) => (offset + 4 <= bytes.length ? view.getUint32(offset, true) : 0);
  if (word(0) !== GLB_MAGIC) return { json: parseJson(bytes) };

  if (word(4) === 1) throw new Error('it is glTF 1, and only glTF 2 can be read');
  const length = Math.max(word(8), 20);
  if (bytes.length < length) throw new Error(`it is cut short, at ${bytes.length} of ${length} bytes`);
  const jsonEnd = 20 + word(12);
  return {
    json: parseJson(bytes.subarray(20, jsonEnd)),
    binary: word(jsonEnd + 4) === BINARY_CHUNK ? bytes.subarray(jsonEnd + 8, jsonEnd + 8 + word(jsonEnd)) : undefined,
  };
}
