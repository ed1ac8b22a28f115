import { vec3 } from 'gl-matrix';
import type { Mesh, Model } from './model.js';
import { inBatches } from '../../core/slices.js';
import { usedVertices } from './used-vertices.js';

/** Vertices this close, as a share of the mesh's size, are one. Seams made by sines and cosines differ in the last bits. */
const WELD = 2 ** -16;
const STEP = 2e4;

const read = (out: number[], array: Float32Array, vertex: number) =>
  vec3.set(out, array[3 * vertex], array[3 * vertex + 1], array[3 * vertex + 2]);

/** For each vertex in use, the first one at its position. A hash table in typed arrays: a mesh may have millions. */
async function weld(positions: Float32Array, used: Uint32Array): Promise<Int32Array> {
  const low = Array(3).fill(Infinity);
  const high = Array(3).fill(-Infinity);
  await inBatches(used.length, STEP, (from, to) => {
    for (let i = 3 * from; i < 3 * to; i++) {
      const value = positions[3 * used[Math.floor(i / 3)] + (i % 3)];
      if (value < low[i % 3]) low[i % 3] = value;
      if (value > high[i % 3]) high[i % 3] = value;
    }
  });
  const cell = WELD * Math.max(...high.map((most, axis) => most - low[axis]));
  const cells = new Int32Array(positions.length);
  const first = new Int32Array(positions.length / 3);
  // A slot holds a vertex plus one, so that the table starts out empty.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * used.length + 1)));
  // The odd offset keeps round coordinates, which are the common ones, away from the cells' walls.
  const cellOf = (vertex: number, axis: number) => ((positions[3 * vertex + axis] - low[axis]) / cell + 0.371) | 0;
  await inBatches(used.length, STEP, (from, to) => {
    for (let i = from; i < to; i++) {
      const vertex = used[i];
      const x = cellOf(vertex, 0);
      const y = cellOf(vertex, 1);
      const z = cellOf(vertex, 2);
      cells[3 * vertex] = x;
      cells[3 * vertex + 1] = y;
      cells[3 * vertex + 2] = z;
      const hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
      for (let probe = hash ^ (hash >>> 15); ; probe++) {
        const slot = probe & (slots.length - 1);
        slots[slot] ||= vertex + 1;
        const other = slots[slot] - 1;
        first[vertex] = other;
        if (cells[3 * other] === x && cells[3 * other + 1] === y && cells[3 * other + 2] === z) break;
      }
    }
  });
  return first;
}

/**
 * One normal for all the vertices at a position, so that a mesh pushed out along them does not tear at its hard edges.
 * Each corner counts by its angle, after Thürmer and Wüthrich, which makes the result the same however a face is cut up.
 */
export async function smoothNormals(mesh: Mesh): Promise<Float32Array> {
  const { positions, indices, normals, topology } = mesh;
  const sums = new Float32Array(positions.length);
  if (topology) return sums;
  const used = await usedVertices(mesh);
  const first = await weld(positions, used);
  const corner: number[] = [];
  const ahead: number[] = [];
  const behind: number[] = [];
  const normal: number[] = [];
  await inBatches(indices.length - (indices.length % 3), STEP, (from, to) => {
    for (let i = from; i < to; i++) {
      const triangle = i - (i % 3);
      const next = indices[triangle + ((i + 1) % 3)];
      const last = indices[triangle + ((i + 2) % 3)];
      if (next === last || next === indices[i] || last === indices[i]) continue;
      read(corner, positions, indices[i]);
      vec3.sub(ahead, read(ahead, positions, next), corner);
      vec3.sub(behind, read(behind, positions, last), corner);
      const angle = Math.atan2(Math.sqrt(vec3.sqrLen(vec3.cross(normal, ahead, behind))), vec3.dot(ahead, behind));
      // The artist's normals, where there are any, say more about the intended form than the faces do.
      if (normals && vec3.sqrLen(read(corner, normals, indices[i]))) vec3.copy(normal, corner);
      vec3.normalize(normal, normal);
      for (let axis = 0; axis < 3; axis++) sums[3 * first[indices[i]] + axis] += angle * normal[axis];
    }
  });
  // A first vertex is made a unit vector before the others read it, which does not change what they get.
  await inBatches(used.length, STEP, (from, to) => {
    for (let i = from; i < to; i++) {
      vec3.normalize(normal, read(normal, sums, first[used[i]]));
      for (let axis = 0; axis < 3; axis++) sums[3 * used[i] + axis] = normal[axis];
    }
  });
  return sums;
}

/** The smooth normals of the meshes that have needed them. They take time and memory, so a mesh starts without. */
export const weldedNormals = new WeakMap<Mesh, Float32Array>();

/** Gives each mesh of a model its `weldedNormals`. */
export async function weldModel({ parts }: Model): Promise<void> {
  for (const { mesh } of parts) if (!weldedNormals.has(mesh)) weldedNormals.set(mesh, await smoothNormals(mesh));
}
