import type { Polyline } from './shapes.js';

/** A shape that crosses rows more often than this is left to be routed from its pixels. */
const MAX_CROSSINGS = 2e6;

/** Writes `value` to the texels whose centres lie inside the lines. No anti-aliasing: the values are labels. */
export function fillLines(target: Int32Array, width: number, lines: Polyline[], evenOdd: boolean, value: number): void {
  const height = target.length / width;
  // A crossing packs its row, its column and its direction into one number, so one sort orders them all.
  const crossings: number[] = [];
  for (const { points } of lines) {
    for (let i = 0; i < points.length; i += 2) {
      const previous = (i || points.length) - 2;
      const x0 = points[previous];
      const y0 = points[previous + 1];
      const y1 = points[i + 1];
      if (crossings.length > MAX_CROSSINGS) return;
      const slope = (points[i] - x0) / (y1 - y0);
      const end = Math.min(height, Math.round(Math.max(y0, y1)));
      for (let y = Math.max(0, Math.round(Math.min(y0, y1))); y < end; y++) {
        const x = Math.max(0, Math.min(width, Math.round(x0 + (y + 0.5 - y0) * slope)));
        crossings.push(2 * (y * (width + 1) + x) + (y1 > y0 ? 1 : 0));
      }
    }
  }
  let winding = 0;
  let start = 0;
  for (const crossing of Int32Array.from(crossings).sort()) {
    const index = (crossing >> 1) - Math.floor((crossing >> 1) / (width + 1));
    if (evenOdd ? winding & 1 : winding) target.fill(value, start, index);
    winding += crossing & 1 ? 1 : -1;
    start = index;
  }
}
