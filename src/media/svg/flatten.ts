import svgpath from 'svgpath';
import type { Polyline, Shape } from '../../bake/shapes.js';
import type { Steps } from '../../core/slices.js';
import type { Box } from './svg-viewport.js';

const MAX_STEPS = 128;

/** Long data is read in pieces of about this many characters. */
const PIECE = 8192;

/** A piece starts at a command that needs no more of what went before than the pen's place. */
function* piecesOf(data: string): Generator<string> {
  const start = /[mlhvcqa]/gi;
  for (let from = 0; from < data.length;) {
    start.lastIndex = from + PIECE;
    const to = start.exec(data)?.index ?? data.length;
    yield data.slice(from, to);
    from = to;
  }
}

/** Path data as polylines, after `matrix`, that stray from its curves by no more than `tolerance`. */
export function* flatten(data: string, { a, b, c, d, e, f }: DOMMatrixReadOnly, tolerance: number): Steps<Polyline[]> {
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
      const w0 = u * u * u;
      const w1 = 3 * u * u * t;
      const w2 = 3 * u * t * t;
      const w3 = t * t * t;
      add(w0 * x0 + w1 * x1 + w2 * x2 + w3 * x3, w0 * y0 + w1 * y1 + w2 * y2 + w3 * y3);
    }
  };

  /** Takes the pen to the start of its subpath and then to its place, for the next piece. */
  let lead = '';
  for (const piece of piecesOf(data)) {
    let startX = 0;
    let startY = 0;
    let moved = false;
    // The last move shows where the pen has come to. A move ends a line only once something follows it.
    const path = svgpath(`${lead}${piece} m0 0`);
    const skipped = lead ? 2 : 0;
    path
      .abs()
      .unshort()
      .unarc()
      .iterate(([command, ...values], index, x, y) => {
        const [p, q, r, s] = values as number[];
        if (command === 'M') {
          lead = `M${startX} ${startY}L${x} ${y}`;
          startX = p;
          startY = q;
        }
        if (index < skipped) return;
        if (moved) line = undefined;
        moved = command === 'M';
        if (moved) return;
        if (!line) {
          line = { points: [], closed: false };
          lines.push(line);
          add(x, y);
        }
        if (command === 'L') add(p, q);
        else if (command === 'H') add(p, y);
        else if (command === 'V') add(x, p);
        else if (command === 'C') cubic(x, y, values);
        else if (command === 'Q')
          cubic(x, y, [(x + 2 * p) / 3, (y + 2 * q) / 3, (r + 2 * p) / 3, (s + 2 * q) / 3, r, s]);
        else {
          line.closed = true;
          line = undefined;
        }
      });
    if (path.err) break;
    yield;
  }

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

/** The box around some shapes and their strokes. */
export function boundsOf(shapes: Pick<Shape, 'lines' | 'strokeWidth'>[]): Box | undefined {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { lines, strokeWidth } of shapes) {
    const reach = strokeWidth / 2;
    for (const { points } of lines) {
      for (let i = 0; i < points.length; i += 2) {
        left = Math.min(left, points[i] - reach);
        right = Math.max(right, points[i] + reach);
        top = Math.min(top, points[i + 1] - reach);
        bottom = Math.max(bottom, points[i + 1] + reach);
      }
    }
  }
  return right > left || bottom > top ? [left, top, right - left, bottom - top] : undefined;
}
