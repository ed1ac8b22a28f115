import { vec2 } from 'gl-matrix';

export type Point = [x: number, y: number];

/** How far a straight edge may stray from the traced one, in texels. */
const TOLERANCE = 0.2;
/** Tracing rounds a corner into edges that are together no longer than this. */
const ROUNDING = 4.5;

/** The points of a ring that matter, by the method of Ramer, Douglas and Peucker. */
function simplify(ring: Point[]): Point[] {
  // The point farthest from any other is a corner, if the ring has one, and so a good place to cut it open.
  const farthest = (from: Point) =>
    ring.reduce((best, point, i) => (vec2.sqrDist(point, from) > vec2.sqrDist(ring[best], from) ? i : best), 0);
  const start = farthest(ring[0]);
  const line = [...ring.slice(start), ...ring.slice(0, start + 1)];
  const kept = new Set([0]);
  const spans = [[0, ring.length]];
  for (const [from, to] of spans) {
    const [x, y] = line[from];
    const length = vec2.dist(line[from], line[to]);
    const alongX = (line[to][0] - x) / length;
    const alongY = (line[to][1] - y) / length;
    let worst = TOLERANCE;
    let at = 0;
    for (let i = from + 1; i < to; i++) {
      const apart = length
        ? Math.abs((line[i][0] - x) * alongY - (line[i][1] - y) * alongX)
        : vec2.dist(line[i], line[from]);
      if (apart > worst) {
        worst = apart;
        at = i;
      }
    }
    if (at) spans.push([from, at], [at, to]);
    kept.add(at);
  }
  return line.filter((_, i) => kept.has(i));
}

/** Where the line from a through b meets the one from d through c, if that is near to both b and c. */
function meeting(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const cross = (p: vec2, q: vec2) => p[0] * q[1] - p[1] * q[0];
  const first = vec2.sub([], b, a);
  const second = vec2.sub([], d, c);
  const point = vec2.scaleAndAdd([], b, first, cross(vec2.sub([], c, b), second) / cross(first, second)) as Point;
  return Math.max(vec2.dist(point, b), vec2.dist(point, c)) < 1.5 * ROUNDING ? point : undefined;
}

/** A traced ring with few points on its straight edges, enough on its curves, and its corners sharp again. */
export function straighten(traced: Point[]): Point[] {
  const ring = simplify(traced);
  const point = (i: number) => ring[i % ring.length];
  const long = [...ring.keys()].filter((i) => vec2.dist(point(i), point(i + 1)) > ROUNDING);
  if (long.length < 3) return ring;
  return long.flatMap((edge, n) => {
    const next = long[n + 1] ?? long[0] + ring.length;
    const between = Array.from({ length: next - edge }, (_, i) => point(edge + 1 + i));
    const rounded = between.length > 1 && vec2.dist(between[0], point(next)) < ROUNDING && between.length < 5;
    const corner = rounded && meeting(point(edge), between[0], point(next), point(next + 1));
    return corner ? [corner] : between;
  });
}
