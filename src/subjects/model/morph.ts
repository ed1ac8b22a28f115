import type { Mesh } from './model.js';

/**
 * Writes a mesh's positions or normals with its morph targets applied. This is done on the CPU, where it needs no
 * texture unit and has no limit on targets, and costs nothing for those whose weight is 0.
 */
export function morph(
  out: Float32Array,
  mesh: Mesh,
  name: 'positions' | 'normals',
  weights: Float32Array,
): Float32Array {
  out.set(mesh[name]!);
  for (let target = 0; target < weights.length; target++) {
    const offsets = mesh.targets?.[target]?.[name];
    const weight = weights[target];
    if (!offsets || !weight) continue;
    for (let i = 0; i < offsets.length; i++) out[i] += weight * offsets[i];
  }
  return out;
}
