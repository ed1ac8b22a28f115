import svgpath from 'svgpath';
import type { Polyline } from '../../bake/shapes.js';

const MAX_STEPS = 128;

/** Path data as polylines, after `matrix`, that stray from its curves by no more than `tolerance`. */
export function flatten(data: string, { a, b, c, d, e, f }: DOMMatrixReadOnly, tolerance: number): Polyline[] {
  const lines: Polyline[] = [];
  let line: Polyline | undefined;
  const add = (x: number, y: number) => line!.points.push(a * x + c * y + e, b * x + d * y + f);
  const scale = Math.max(Math.hypot(a, b), Math.hypot(c, d));

  const cubic = (x0: number, y0: number, [x1, y1, x2, y2, x3, y3]: number[]) => {
    // Wang's formula: the second differences of the control points bound the error of equal steps.
    const bend = Math.max(
      Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
      Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3),
    );
    const steps = Math.min(MAX_STEPS, Math.ceil(Math.sqrt((0.75 * bend * scale) / tolerance)) || 1);
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const u = 1 - t;
      const [w0, w1, w2, w3] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
      add(w0 * x0 + w1 * x1 + w2 * x2 + w3 * x3, w0 * y0 + w1 * y1 + w2 * y2 + w3 * y3);
    }
  };

  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...values], _index, x, y) => {
      if (command === 'M') return void (line = undefined);
      if (!line) {
        lines.push((line = { points: [], closed: false }));
        add(x, y);
      }
      const [p, q, r, s] = values as number[];
      if (command === 'L') add(p, q);
      else if (command === 'H') add(p, y);
      else if (command === 'V') add(x, p);
      else if (command === 'C') cubic(x, y, values);
      else if (command === 'Q') cubic(x, y, [(x + 2 * p) / 3, (y + 2 * q) / 3, (r + 2 * p) / 3, (s + 2 * q) / 3, r, s]);
      else [line.closed, line] = [true, undefined];
    });

  // A subpath that ends where it began is a loop, with or without a Z.
  for (const each of lines) {
    const { points } = each;
    if (points.length > 6 && Math.hypot(points[0] - points.at(-2)!, points[1] - points.at(-1)!) <= 4 * tolerance) {
      points.length -= 2;
      each.closed = true;
    }
  }
  return lines.filter(({ points }) => points.every(Number.isFinite));
}

/** Why this is not path data, or an empty string. */
export const pathError = (data: string) => svgpath(data).err.replace('SvgPath: ', '');
