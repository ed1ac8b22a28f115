import { vec3 } from 'gl-matrix';
import type { Mesh } from './model.js';

/** Vertices this close, as a share of the mesh's size, are one. Seams made by sines and cosines differ in the last bits. */
const WELD = 2 ** -16;

/** For each vertex, the first vertex at its position. A hash table in typed arrays: a mesh may have millions. */
function weld(positions: Float32Array): Int32Array {
  const low = [Infinity, Infinity, Infinity];
  let size = 0;
  positions.forEach((value, i) => value < low[i % 3] && (low[i % 3] = value));
  positions.forEach((value, i) => value - low[i % 3] > size && (size = value - low[i % 3]));
  // The odd offset keeps round coordinates, which are the common ones, away from the cells' walls.
  const cells = new Int32Array(positions.length).map((_, i) => (positions[i] - low[i % 3]) / (size * WELD) + 0.371);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(positions.length))).fill(-1);
  return new Int32Array(positions.length / 3).map((_, vertex) => {
    const x = cells[3 * vertex];
    const y = cells[3 * vertex + 1];
    const z = cells[3 * vertex + 2];
    const hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
    for (let probe = hash ^ (hash >>> 15); ; probe++) {
      const slot = probe & (slots.length - 1);
      const other = slots[slot];
      if (other < 0) return (slots[slot] = vertex);
      if (cells[3 * other] === x && cells[3 * other + 1] === y && cells[3 * other + 2] === z) return other;
    }
  });
}

const read = (out: number[], array: Float32Array, vertex: number) =>
  vec3.set(out, array[3 * vertex], array[3 * vertex + 1], array[3 * vertex + 2]);

/**
 * One normal for all the vertices at a position, so that a mesh pushed out along them does not tear at its hard edges.
 * Each corner counts by its angle, after Thürmer and Wüthrich, which makes the result the same however a face is cut up.
 */
export function smoothNormals({ positions, indices, normals, topology }: Mesh): Float32Array {
  const sums = new Float32Array(positions.length);
  if (topology) return sums;
  const first = weld(positions);
  const [corner, ahead, behind, normal]: number[][] = [[], [], [], []];
  for (let i = 0; i < indices.length - (indices.length % 3); i++) {
    const triangle = i - (i % 3);
    read(corner, positions, indices[i]);
    vec3.sub(ahead, read(ahead, positions, indices[triangle + ((i + 1) % 3)]), corner);
    vec3.sub(behind, read(behind, positions, indices[triangle + ((i + 2) % 3)]), corner);
    const angle = Math.atan2(vec3.length(vec3.cross(normal, ahead, behind)), vec3.dot(ahead, behind));
    // The artist's normals, where there are any, say more about the intended form than the faces do.
    if (normals && vec3.length(read(corner, normals, indices[i]))) vec3.copy(normal, corner);
    vec3.normalize(normal, normal);
    for (let axis = 0; axis < 3; axis++) sums[3 * first[indices[i]] + axis] += angle * normal[axis];
  }
  // Backwards, so that a first vertex still holds its sum when the others read it.
  for (let vertex = first.length - 1; vertex >= 0; vertex--) {
    sums.set(vec3.normalize(normal, read(normal, sums, first[vertex])), 3 * vertex);
  }
  return sums;
}
