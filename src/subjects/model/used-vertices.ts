import type { Mesh } from './model.js';
import { inBatches } from '../../core/slices.js';

const found = new WeakMap<Mesh, Uint32Array>();

/**
 * The vertices that a mesh draws, in order. Exporters leave others behind, and let meshes share one list of them.
 * A triangle with a corner twice, as joins two strips, draws nothing.
 */
export async function usedVertices(mesh: Mesh): Promise<Uint32Array> {
  if (found.has(mesh)) return found.get(mesh)!;
  const { indices, topology, positions } = mesh;
  const used = new Uint8Array(positions.length / 3);
  const corners = topology === 'points' ? 1 : topology ? 2 : 3;
  await inBatches(Math.floor(indices.length / corners), 2e5, (from, to) => {
    for (let i = corners * from; i < corners * to; i += corners) {
      const a = indices[i];
      const b = indices[i + (corners >> 1)];
      const c = indices[i + corners - 1];
      if (topology || (a !== b && b !== c && c !== a)) {
        used[a] = 1;
        used[b] = 1;
        used[c] = 1;
      }
    }
  });
  const list = new Uint32Array(used.length);
  let count = 0;
  for (let vertex = 0; vertex < used.length; vertex++) if (used[vertex]) list[count++] = vertex;
  const vertices = list.slice(0, count);
  found.set(mesh, vertices);
  return vertices;
}
