import type { GLTF } from '@gltf-transform/core';
import { DRACO, MESHOPT } from './json.js';

// prettier-ignore
const MATERIALS = [
  'clearcoat', 'emissive_strength', 'ior', 'pbrSpecularGlossiness', 'sheen', 'specular', 'transmission', 'unlit', 'variants',
];

/** A texture takes its picture from the first of these that it has and that can be decoded, or else from `source`. */
export const PICTURE_SOURCES = ['EXT_texture_avif', 'EXT_texture_webp', 'KHR_texture_basisu'];

// prettier-ignore
const KNOWN = [
  ...MATERIALS.map((name) => `KHR_materials_${name}`),
  ...PICTURE_SOURCES, ...MESHOPT, DRACO, 'EXT_mesh_gpu_instancing', 'KHR_texture_transform',
  'VRM', 'VRMC_vrm', 'VRMC_materials_mtoon', 'VRMC_materials_hdr_emissiveMultiplier',
  // These need no code: every accessor becomes floats, and a tag brings its own light as it does its own camera.
  'KHR_mesh_quantization', 'KHR_lights_punctual',
];

/** Refuses a file that cannot be drawn without an extension that we lack. */
export function checkExtensions(json: GLTF.IGLTF): void {
  const lacking = (json.extensionsRequired ?? []).filter((name) => !KNOWN.includes(name));
  if (lacking.length) throw new Error(`it requires ${lacking.join(' and ')}, which this library cannot read`);
}

/** Fetches and starts a decoder. `needs` is what a content security policy must allow for that. */
export async function startDecoder<T>(
  name: string,
  load: () => Promise<{ createDecoder(): Promise<T> }>,
  needs = 'wasm-unsafe-eval',
): Promise<T> {
  try {
    return await (await load()).createDecoder();
  } catch (error) {
    const policy = error instanceof TypeError ? '' : `; a content security policy must allow '${needs}'`;
    throw new Error(`the decoder for ${name} did not start (${(error as Error).message})${policy}`, { cause: error });
  }
}
