import earcut from 'earcut';
import { vec2 } from 'gl-matrix';
import type { Mesh } from '../model.js';
import { yieldIfDue } from '../../../core/slices.js';
import type { Corner, Polygon } from './outline.js';

/** Faces across each bevel, which is a quarter round. */
const BEVEL_STEPS = 3;
/** Edges that meet at more than about 38 degrees keep a crease between them. This is the cosine. */
const CREASE = 0.79;
/** The farthest that the point of a sharp corner reaches, in bevel widths. */
const MITRE_LIMIT = 3;

/** A line of vertices from the front face round to the back. */
interface Rib extends Corner {
  /** From the corner to the picture's edge, in bevel widths. */
  out: vec2;
  normal: vec2;
  /** A wall runs from here to the next rib. At a crease there are two ribs with none between them. */
  walled: boolean;
}

function ribsOf(ring: Corner[]): Rib[] {
  const edges = ring.map(({ at }, i) => {
    const [x, y] = vec2.sub([], ring[(i + 1) % ring.length].at, at);
    return { normal: vec2.normalize([], [-y, x]), length: Math.hypot(x, y) };
  });
  return ring.flatMap((corner, i) => {
    const before = edges.at(i - 1)!;
    const after = edges[i];
    const cos = vec2.dot(before.normal, after.normal);
    const out = vec2.normalize([], vec2.add([], before.normal, after.normal));
    vec2.scale(out, out, Math.min(Math.sqrt(2 / Math.max(1 + cos, 1e-6)), MITRE_LIMIT));
    if (cos < CREASE)
      return [before, after].map(({ normal }, walled) => ({ ...corner, out, normal, walled: !!walled }));
    // The longer edge counts for more, so a straight wall stays flat up to where a curve starts.
    const normal = vec2.scaleAndAdd([], vec2.scale([], before.normal, before.length), after.normal, after.length);
    return { ...corner, out, normal: vec2.normalize(normal, normal), walled: true };
  });
}

/**
 * Two faces, with bevelled walls between them. `size` is the picture's, which the UVs span, and `depth` is a share of the
 * shape's longer side. One unit is one texel.
 */
export async function buildSolid(
  polygons: Polygon[],
  size: { width: number; height: number },
  depth: number,
): Promise<Mesh> {
  const ribbed = polygons.map((polygon) => polygon.map(ribsOf));
  const low = vec2.fromValues(Infinity, Infinity);
  const high = vec2.fromValues(-Infinity, -Infinity);
  for (const { at, out, bevel } of ribbed.flat(2)) {
    vec2.min(low, low, vec2.scaleAndAdd([], at, out, bevel));
    vec2.max(high, high, vec2.scaleAndAdd([], at, out, bevel));
  }
  const half = (depth * Math.max(high[0] - low[0], high[1] - low[1])) / 2;
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  /** `angle` runs from 0 on a face to a quarter turn on the wall. `side` is 1 at the front and −1 at the back. */
  const addVertex = ({ at, bevel, out, normal }: Rib, angle: number, side: number): void => {
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);
    const [x, y] = vec2.scaleAndAdd([], at, out, bevel * sin);
    positions.push(x, -y, side * (half - Math.min(bevel, 0.8 * half) * (1 - cos)));
    normals.push(normal[0] * sin, -normal[1] * sin, side * cos);
    // A wall takes its colour from just inside the edge, where no other colour is mixed in.
    const [u, v] = vec2.scaleAndAdd([], at, out, Math.max(bevel - 1.5, 0) * sin);
    uvs.push(u / size.width, v / size.height);
  };
  const perRib = 2 * BEVEL_STEPS + 2;

  for (const rings of ribbed) {
    const flat: number[] = [];
    const holes: number[] = [];
    const fronts: number[] = [];
    for (const ribs of rings) {
      const first = positions.length / 3;
      if (flat.length) holes.push(flat.length / 2);
      ribs.forEach((rib, n) => {
        for (let step = 0; step < perRib; step++)
          addVertex(rib, (Math.min(step, perRib - 1 - step) * Math.PI) / 2 / BEVEL_STEPS, step > BEVEL_STEPS ? -1 : 1);
        if (!rib.walled) return;
        const own = first + n * perRib;
        const next = first + ((n + 1) % ribs.length) * perRib;
        for (let i = 0; i < perRib - 1; i++)
          indices.push(own + i, own + i + 1, next + i, next + i, own + i + 1, next + i + 1);
        flat.push(rib.at[0], -rib.at[1]);
        fronts.push(own);
      });
      await yieldIfDue();
    }
    // Earcut's triangles wind counter-clockwise.
    const face = earcut(flat, holes).map((corner) => fronts[corner]);
    for (const vertex of face) indices.push(vertex);
    for (const vertex of face.reverse()) indices.push(vertex + perRib - 1);
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    uvs: Float32Array.from(uvs),
    indices: (positions.length / 3 > 65535 ? Uint32Array : Uint16Array).from(indices),
  };
}
