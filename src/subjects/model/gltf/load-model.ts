import type { GLTF, TypedArray } from '@gltf-transform/core';
import { once } from '../../../core/once.js';
import { mergeParts } from '../merge-parts.js';
import type { Material, MaterialTexture, Model } from '../model.js';
import { yieldIfDue } from '../../../core/slices.js';
import { createAccessors } from './accessors.js';
import { fromBase64 } from '../../../media/base64.js';
import { checkLimits, checkRanges } from './checks.js';
import { openContainer } from './container.js';
import { checkExtensions, startDecoder } from './extensions.js';
import { DRACO, extensionOf, label, MESHOPT, meshoptOf, part, tidy } from './json.js';
import { DEFAULT_MATERIAL, readMaterial } from './materials.js';
import { rootsOf } from './nodes.js';
import { readScene } from './scene-graph.js';
import { textureReader, type ModelFiles } from './textures.js';

/** Past this many parts, draw calls cost more than anything that they draw. */
const MANY_PARTS = 256;

/** A file need not name a default scene, or have a scene at all. Then the first one shows, or every node. */
function chooseScene(json: GLTF.IGLTF): void {
  json.scene ??= 0;
  if (!json.scenes?.length) json.scenes = [{ nodes: rootsOf(json) }];
}

function locate(uri: string, base: string): string {
  try {
    return new URL(uri, base || undefined).href;
  } catch {
    throw new Error(`it needs the file ${uri}, which has no address relative to this URL; a GLB can embed it`);
  }
}

/** The bytes of each buffer view, and the accessors that Draco fills. A decoder is fetched only if it is needed. */
async function readData(json: GLTF.IGLTF, loading: Promise<(Uint8Array | undefined)[]>) {
  const { bufferViews = [], meshes = [] } = json;
  const packed = meshes.flatMap((mesh) => mesh.primitives).filter((primitive) => primitive.extensions?.[DRACO]);
  const [buffers, meshopt, draco] = await Promise.all([
    loading,
    bufferViews.some(meshoptOf) ? startDecoder(MESHOPT[1], () => import('./meshopt.js')) : undefined,
    packed.length ? startDecoder(DRACO, () => import('./draco.js')) : undefined,
  ]);
  checkRanges(json, buffers);
  const views: Uint8Array[] = [];
  for (const view of bufferViews) {
    const compressed = meshopt && meshoptOf(view);
    const { buffer, byteOffset = 0, byteLength } = compressed ?? view;
    const bytes = buffers[buffer]!.subarray(byteOffset, byteOffset + byteLength);
    views.push(compressed ? meshopt(compressed, bytes) : bytes);
    await yieldIfDue();
  }
  const decoded = new Map<number, TypedArray>();
  for (const primitive of packed) {
    for (const [index, array] of await draco!(json, primitive, views)) decoded.set(index, array);
    await yieldIfDue();
  }
  return { views, data: createAccessors(json, views, decoded) };
}

/** Warns of a texture whose UV set the mesh lacks. It shows as one flat colour, with no hint of why. */
function reportMissingUvs({ parts }: Model, files: ModelFiles): void {
  const setsOf = once((material: Material) =>
    (Object.values({ ...material, ...material.toon }) as MaterialTexture[]).flatMap((map) =>
      map?.image && map !== material.toon?.matcapTexture ? map.uvSet! : [],
    ),
  );
  for (const { mesh, material } of parts) {
    const set = setsOf(material).find((each) => ![mesh.uvs, mesh.secondUvs, mesh.moreUvs, mesh.moreUvs][each]);
    if (set !== undefined)
      return files.warn(`the material "${material.name}" reads TEXCOORD_${set}, which its mesh lacks`);
  }
}

async function readModel(bytes: Uint8Array, url: string, files: ModelFiles): Promise<Model> {
  const { json, binary } = openContainer(bytes);
  await yieldIfDue();
  checkExtensions(json);
  chooseScene(json);
  checkLimits(json);
  await yieldIfDue();

  const open = async (uri: string) => {
    // Fetching a data URI would need `connect-src data:` in the page's policy.
    if (uri.startsWith('data:')) return fromBase64(decodeURIComponent(uri.slice(uri.indexOf(',') + 1)));
    return files.fetchBytes(locate(uri, url));
  };
  const [{ views, data }, vrm] = await Promise.all([
    readData(json, Promise.all((json.buffers ?? []).map(({ uri }) => (uri ? open(uri) : binary)))),
    extensionOf(json, 'VRMC_vrm', 'VRM') || json.extensionsUsed?.includes('VRMC_materials_mtoon')
      ? import('./vrm/vrm.js')
      : undefined,
  ]);
  const readTexture = textureReader(json, views, files, open);
  const materialOf = once(async (index: number | undefined) => {
    if (typeof index !== 'number') return DEFAULT_MATERIAL;
    const source = part(json.materials, index, 'material');
    tidy(label('material', index, source), source);
    return vrm?.readToon(json, index, readTexture) ?? readMaterial(source, readTexture);
  });
  const scene = await readScene(json, data, materialOf);
  reportMissingUvs(scene.model, files);
  if (vrm) return vrm.readAvatar(json, scene, materialOf);
  const { model, varied } = scene;
  return model.parts.length > MANY_PARTS ? mergeParts(model, varied) : model;
}

/** Reads a glTF or GLB file, and the files that it needs from beside `url`. Rejects with the cause of a failure. */
export const loadModel = (bytes: Uint8Array, url: string, files: ModelFiles): Promise<Model> =>
  readModel(bytes, url, files).catch((error) => {
    // The reader trusts the file's structure, so a missing or mistyped member surfaces as one of the language's errors.
    throw error.name === 'Error' ? error : new Error(`it is not valid glTF (${error.message})`, { cause: error });
  });
