import type { GLTF } from '@gltf-transform/core';
import { ARRAYS, COMPONENTS } from './accessors.js';
import { meshoptOf, part, type Stored } from './json.js';

const MAX_TRIANGLES = 5e6;
/** Of vertex and animation data once unpacked. Compressed and zero-filled data can be far larger than its file. */
const MAX_DATA_BYTES = 2 ** 30;

/** A point or a line counts as one triangle. */
function countTriangles(json: GLTF.IGLTF, mesh: GLTF.IMesh): number {
  let triangles = 0;
  for (const { indices, attributes, mode = 4 } of mesh.primitives) {
    const counted = indices ?? attributes.POSITION;
    if (counted === undefined) continue;
    const { count } = part(json.accessors, counted, 'accessor');
    triangles += Math.max(
      0,
      mode === 4 ? Math.floor(count / 3) : mode > 4 ? count - 2 : mode === 1 ? count / 2 : count,
    );
  }
  return triangles;
}

/** The triangles that one frame draws: a mesh counts once for each node and each instance that shows it. */
function countDrawn(json: GLTF.IGLTF): number {
  const perMesh = json.meshes?.map((mesh) => ({ triangles: countTriangles(json, mesh) }));
  const reached = new Set<number>();
  const reach = (index: number) => {
    if (reached.has(index)) throw new Error(`its nodes are not a tree: node ${index} is reached twice`);
    reached.add(index);
  };
  part(json.scenes, json.scene!, 'scene').nodes?.forEach(reach);
  let triangles = 0;
  for (const index of reached) {
    const node = part(json.nodes, index, 'node');
    node.children?.forEach(reach);
    if (node.mesh === undefined) continue;
    const instancing = node.extensions?.EXT_mesh_gpu_instancing as { attributes: Record<string, number> } | undefined;
    const counts = Object.values(instancing?.attributes ?? {}).map((id) => part(json.accessors, id, 'accessor').count);
    triangles += part(perMesh, node.mesh, 'mesh').triangles * Math.max(1, ...counts);
  }
  return triangles;
}

/** Refuses a model that is too large from its JSON alone, before any buffer is fetched or unpacked. */
export function checkLimits(json: GLTF.IGLTF): void {
  const triangles = countDrawn(json);
  if (triangles > MAX_TRIANGLES) {
    throw new Error(`it has ${triangles.toLocaleString('en')} triangles, over the limit of 5 million`);
  }
  let accessorBytes = 0;
  let viewBytes = 0;
  for (const { count, type } of json.accessors ?? []) accessorBytes += Math.abs(count) * COMPONENTS[type] * 4;
  for (const packed of json.bufferViews?.map(meshoptOf) ?? [])
    viewBytes += packed ? packed.count * packed.byteStride : 0;
  const bytes = Math.max(accessorBytes, viewBytes);
  if (bytes > MAX_DATA_BYTES) {
    throw new Error(`its data unpacks to ${Math.ceil(bytes / 2 ** 20)} MB, over the limit of 1 GB`);
  }
}

/** Refuses data that would be read from beyond the end of its buffer. */
export function checkRanges(json: GLTF.IGLTF, buffers: (Uint8Array | undefined)[]): void {
  for (const view of json.bufferViews ?? []) {
    const { buffer, byteOffset = 0, byteLength }: Stored = meshoptOf(view) ?? view;
    const length = buffers[buffer]?.length ?? 0;
    if (byteOffset + byteLength <= length) continue;
    const { uri } = part(json.buffers, buffer, 'buffer');
    const name = uri && !uri.startsWith('data:') ? uri : `buffer ${buffer}`;
    throw new Error(`${name} is cut short, at ${length} of at least ${byteOffset + byteLength} bytes`);
  }
  json.accessors?.forEach(({ bufferView, byteOffset = 0, count, type, componentType }, index) => {
    if (bufferView === undefined) return;
    const size = COMPONENTS[type] * ARRAYS[componentType].BYTES_PER_ELEMENT;
    const { byteLength, byteStride = size } = part(json.bufferViews, bufferView, 'buffer view');
    if (!(byteOffset + (count - 1) * byteStride + size <= byteLength)) {
      throw new Error(`accessor ${index} does not fit in its buffer view`);
    }
  });
}
