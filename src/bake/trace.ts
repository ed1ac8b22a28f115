// A trace map from outlines: R is the position along the route, G the second position at a crossing and otherwise the
// same, and B the picture's coverage.
import { inSlices, type Steps } from '../core/slices.js';
import type { Outlines, Polyline } from './shapes.js';
import { createRouteMap, eachSpan, type BakedMap, type RouteMap } from './route-map.js';
import { routeFills } from './fills.js';
import { growInside, growMargin } from './grow.js';
import { findPatches } from './patches.js';
import { fillLines } from './scanline.js';
import { routeStrokes, type Stroke } from './strokes.js';

export interface TraceOptions {
  /** `together`: every route takes the whole cycle. `sequence`: they share it by length, one after another. */
  order?: 'together' | 'sequence';
  /**
   * The filled shapes that light circles: all for `outline`, and compact ones for `round`. It runs through the others
   * from tip to tip. `auto` is `round`, but in a sequence it circles none.
   */
  fill?: 'auto' | 'round' | 'outline';
}

/** Coverage (of 255) that is surely ink. Fainter texels would join letters that only come close. */
const INK = 96;
/** The paint order of ink that no shape explains. */
const ON_TOP = 2 ** 30;

function areaOf({ points }: Polyline): number {
  let sum = 0;
  for (let i = 0; i < points.length; i += 2) {
    const previous = (i || points.length) - 2;
    sum += points[previous] * points[i + 1] - points[i] * points[previous + 1];
  }
  return Math.abs(sum / 2);
}

/** The strokes in texels, and the paint order of the topmost fill at each texel. */
function layOut(outlines: Outlines, { width, height }: RouteMap) {
  const scales = [width / outlines.width, height / outlines.height];
  const strokes: Stroke[] = [];
  let labels: Int32Array | undefined;
  let shape = 0;
  let paint = '';
  for (const { lines, fill, evenOdd, strokeWidth, butt } of outlines.shapes()) {
    // Neighbours of one paint read as one shape, so they share a label.
    if (strokeWidth || fill !== paint) shape++;
    paint = strokeWidth ? '' : fill;
    const scaled = lines.map((line) => ({ ...line, points: line.points.map((value, i) => value * scales[i & 1]) }));
    if (fill) {
      labels ??= new Int32Array(width * height);
      fillLines(labels, width, scaled, evenOdd, shape);
    }
    const radius = (strokeWidth / 2) * Math.sqrt(scales[0] * scales[1]);
    for (const line of radius ? scaled : []) {
      // The border of a filled shape lights with that shape.
      if (!fill || !line.closed || areaOf(line) < 4 * radius * radius) strokes.push({ ...line, radius, butt, shape });
    }
  }
  return { strokes, labels };
}

const clamp = (position: number) => Math.min(Math.max(position, 0), 1);

/** Turns positions along routes into positions in the cycle, in place. */
function finish(map: RouteMap, margin: number[], order: TraceOptions['order']): void {
  const { data, coverage, routes } = map;
  const scales = new Float64Array(routes.length + 1);
  const offsets = new Float64Array(routes.length + 1);
  const shown = routes.map((route, index) => ({ ...route, number: index + 1 })).filter(({ from, to }) => to > from);
  const total = shown.reduce((sum, { length, from, to }) => sum + length * (to - from), 0);
  let start = 0;
  for (const { number, length, from, to } of shown.sort((a, b) => a.shape - b.shape || a.rank - b.rank)) {
    scales[number] = order === 'sequence' ? length / total : 1 / (to - from);
    offsets[number] = start - from * scales[number];
    if (order === 'sequence') start += (to - from) * scales[number];
  }
  const convert = (from: number, to: number) => {
    for (let texel = from; texel < to; texel++) {
      const at = 4 * texel;
      const first = data[at + 2] | 0;
      const second = (data[at + 3] | 0) - 1;
      data[at] = clamp(offsets[first] + data[at] * scales[first]);
      data[at + 1] = second ? clamp(offsets[second] + data[at + 1] * scales[second]) : data[at];
      data[at + 2] = coverage[texel] / 255;
      data[at + 3] = 1;
    }
  };
  eachSpan(map, convert);
  for (const texel of margin) convert(texel, texel + 1);
}

function* traceSteps(
  outlines: Outlines,
  picture: HTMLCanvasElement,
  { order = 'together', fill = 'auto' }: TraceOptions = {},
): Steps<BakedMap> {
  // In a sequence a circled fill ends at another time than it starts, which would cut a wedge into it.
  const usualFill = order === 'sequence' ? 'none' : 'round';
  const map = createRouteMap(picture, fill === 'auto' ? usualFill : fill);
  const { width, height, data } = map;
  const rank = outlines.rank ?? ((x: number) => x);

  const { strokes, labels } = layOut(outlines, map);
  yield;
  if (strokes.length) yield routeStrokes(map, strokes, labels);
  if (labels) yield* routeFills(map, findPatches(map, labels, 1), labels, rank);

  // Edges, mitres and shadows follow what they touch. Other ink (text, images, markers) is routed from its pixels.
  for (const least of [INK, 1]) {
    if (map.routes.length && growInside(map)) break;
    const rest = new Int32Array(width * height);
    // What is left touches no route, so a span is routed either wholly or not at all.
    eachSpan(map, (start, end) => {
      if (!data[4 * start + 2]) rest.fill(ON_TOP, start, end);
    });
    yield* routeFills(map, findPatches(map, rest, least), rest, rank);
  }
  yield;
  finish(map, growMargin(map), order);
  return { width, height, data };
}

/** `picture` is the vector rasterized at the size that the map should have. */
export const bakeTrace = (outlines: Outlines, picture: HTMLCanvasElement, options?: TraceOptions): Promise<BakedMap> =>
  inSlices(traceSteps(outlines, picture, options));
