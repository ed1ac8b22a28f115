import { Accessor, type GLTF, type ReaderContext } from '@gltf-transform/core';
import type { Clip, Track } from '../model.js';
import { floats } from './meshes.js';

const PATHS = ['translation', 'rotation', 'scale', 'weights'];

/** Every accessor that a mesh, a skin or a list of instances reads. */
function drawnAccessors(json: GLTF.IGLTF): Set<number | undefined> {
  const primitives = json.meshes?.flatMap((mesh) => mesh.primitives) ?? [];
  const instancing = (node: GLTF.INode) => node.extensions?.EXT_mesh_gpu_instancing as GLTF.IMeshPrimitive | undefined;
  const tables = [
    ...primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets]),
    ...(json.nodes ?? []).map((node) => instancing(node)?.attributes ?? {}),
  ];
  return new Set([
    ...tables.flatMap((table) => Object.values(table)),
    ...primitives.map((primitive) => primitive.indices),
    ...(json.skins ?? []).map((skin) => skin.inverseBindMatrices),
  ]);
}

/**
 * The JSON without its clips, and with holes in place of the plain float accessors that only clips read. A game
 * character has thousands of tracks, and the reader's linked objects for them cost ten times the rest of the file.
 */
export function withoutClips(json: GLTF.IGLTF): GLTF.IGLTF {
  const drawn = drawnAccessors(json);
  const accessors: GLTF.IAccessor[] = [];
  json.accessors?.forEach((accessor, index) => {
    const { bufferView, componentType, sparse } = accessor;
    const packed = bufferView !== undefined && !sparse && !json.bufferViews![bufferView].byteStride;
    if (drawn.has(index) || !packed || componentType !== Accessor.ComponentType.FLOAT) accessors[index] = accessor;
  });
  return { ...json, accessors, animations: [] };
}

/** The clips that `withoutClips` left out. `nodeIndices` turns the file's node numbers into the model's. */
export function readClips(json: GLTF.IGLTF, context: ReaderContext, nodeIndices: (number | undefined)[]): Clip[] {
  const valuesOf = (index: number): Float32Array => {
    if (context.accessors[index]) return floats(context.accessors[index]);
    const { bufferView, byteOffset = 0, count, type } = json.accessors![index];
    const view = context.bufferViews[bufferView!];
    const length = count * Accessor.getElementSize(type);
    const start = view.byteOffset + byteOffset;
    return start % 4
      ? new Float32Array(view.buffer.slice(start, start + 4 * length))
      : new Float32Array(view.buffer, start, length);
  };
  return (json.animations ?? []).map(({ name, channels, samplers }, position) => {
    const tracks: Track[] = [];
    let duration = 0;
    for (const { target, sampler } of channels) {
      const node = nodeIndices[target.node!];
      const { input, output, interpolation } = samplers[sampler];
      const times = valuesOf(input);
      if (node === undefined || !PATHS.includes(target.path) || !times.length) continue;
      tracks.push({
        node,
        path: target.path as Track['path'],
        times,
        values: valuesOf(output),
        interpolation: interpolation === 'STEP' ? 'step' : interpolation === 'CUBICSPLINE' ? 'cubic' : undefined,
      });
      duration = Math.max(duration, times[times.length - 1]);
    }
    return { name: name || String(position), duration, tracks };
  });
}
