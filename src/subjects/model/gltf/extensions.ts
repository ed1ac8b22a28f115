import type { GLTF, PlatformIO } from '@gltf-transform/core';
import * as library from '@gltf-transform/extensions';
import { MESHOPT } from './checks.js';

const EXTENSIONS = [
  library.EXTMeshGPUInstancing,
  library.EXTMeshoptCompression,
  library.EXTTextureAVIF,
  library.EXTTextureWebP,
  library.KHRDracoMeshCompression,
  library.KHRMaterialsEmissiveStrength,
  library.KHRMaterialsPBRSpecularGlossiness,
  library.KHRMaterialsTransmission,
  library.KHRMaterialsUnlit,
  library.KHRTextureTransform,
];

/** The ratified name of meshopt. Its JSON is the same, and the one decoder reads both. */
const KHR_MESHOPT = 'KHR_meshopt_compression';

/** These need no code: every accessor becomes floats, and a tag brings its own light as it does its own camera. */
const SATISFIED = ['KHR_mesh_quantization', 'KHR_lights_punctual', KHR_MESHOPT];

/** Refuses a file that cannot be drawn without an extension that we lack, and readies the others for the reader. */
export function settleExtensions(json: GLTF.IGLTF): void {
  const known = [...SATISFIED, ...EXTENSIONS.map((extension) => extension.EXTENSION_NAME)];
  const required = json.extensionsRequired ?? [];
  const lacking = required.filter((name) => !known.includes(name));
  if (lacking.length) throw new Error(`it requires ${lacking.join(' and ')}, which this library cannot read`);

  json.extensionsUsed = [...(json.extensionsUsed ?? []), ...required].map((name) =>
    name === KHR_MESHOPT ? MESHOPT : name,
  );
  json.extensionsRequired = [];
  for (const { extensions } of json.bufferViews ?? []) {
    if (extensions?.[KHR_MESHOPT]) extensions[MESHOPT] = extensions[KHR_MESHOPT];
  }
}

/** Gives the reader its extensions, and fetches a decoder only if this file is compressed with it. */
export async function installExtensions(reader: PlatformIO, json: GLTF.IGLTF): Promise<void> {
  const decoder = async (name: string, load: () => Promise<{ createDecoder(): Promise<unknown> }>) => {
    if (!json.extensionsUsed!.includes(name)) return undefined;
    try {
      return await (await load()).createDecoder();
    } catch (error) {
      const policy = error instanceof TypeError ? '' : "; a content security policy must allow 'wasm-unsafe-eval'";
      throw new Error(`the decoder for ${name} did not start (${(error as Error).message})${policy}`, {
        cause: error,
      });
    }
  };
  const [meshopt, draco] = await Promise.all([
    decoder(MESHOPT, () => import('./meshopt.js')),
    decoder(library.KHRDracoMeshCompression.EXTENSION_NAME, () => import('./draco.js')),
  ]);
  reader.registerExtensions(EXTENSIONS).registerDependencies({ 'meshopt.decoder': meshopt, 'draco3d.decoder': draco });
}
