import type { Mesh } from './model.js';
import { inBatches } from '../../core/slices.js';

const CORNERS = { points: 1, lines: 2, triangles: 3 };

/** How many indices each point, line or triangle of a mesh takes. */
export const cornersOf = ({ topology }: Mesh): number => CORNERS[topology ?? 'triangles'];

const found = new WeakMap<Mesh, Uint32Array>();

/**
 * The vertices that a mesh draws, in order. Exporters leave others behind, and let meshes share one list of them.
 * A triangle with a corner twice, as joins two strips, draws nothing.
 */
export async function usedVertices(mesh: Mesh): Promise<Uint32Array> {
  if (found.has(mesh)) return found.get(mesh)!;
  const { indices, topology, positions } = mesh;
  const used = new Uint8Array(positions.length / 3);
  const corners = cornersOf(mesh);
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
