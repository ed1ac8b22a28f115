// Positions along strokes. Discs are stamped along each centre line. A texel that consecutive discs touch is on one
// "pass" of the route, and takes their weighted mean position (moving least squares), which is exact on a straight
// run and turns a corner without a crease. A second pass over the same texel is a crossing.
import type { Polyline } from './shapes.js';
import type { RouteMap, Route } from './route-map.js';

export interface Stroke extends Polyline {
  /** Half the width, in texels like the points. */
  radius: number;
  butt: boolean;
  /** Paint order, from 1. */
  shape: number;
}

/** The radius of a disc and the distance between two, in stroke radii. */
const REACH = 1.25;
const SPACING = 0.65;
/** A loop is stamped this many disc radii past each end, so that the passes at its closing are whole. */
const OVERRUN = 3;
/** Texel visits in one bake: far more than a real drawing takes. Ink past that follows the routes that it touches. */
const BUDGET = 1e8;

/** Distances along a line to each of its points, and back to the first if it is closed. */
function measure({ points, closed }: Polyline): number[] {
  const marks = [0];
  for (let i = 2; i < points.length + (closed ? 2 : 0); i += 2) {
    const next = i % points.length;
    marks.push(marks.at(-1)! + Math.hypot(points[next] - points[i - 2], points[next + 1] - points[i - 1]));
  }
  return marks;
}

/** A ring too small to have a hole is a dot, which light crosses and does not circle. */
function simplifyDot(stroke: Stroke): Stroke {
  const length = stroke.closed ? measure(stroke).at(-1)! : Infinity;
  if (length > 2 * Math.PI * REACH * Math.max(stroke.radius, 1) * 1.1) return stroke;
  const [x, y] = [0, 1].map((axis) => {
    const values = stroke.points.filter((_, i) => i % 2 === axis);
    return values.reduce((sum, value) => sum + value) / values.length;
  });
  return { ...stroke, points: [x, y, x, y], closed: false, butt: false, radius: stroke.radius + length / 6 };
}

/** Points at equal steps from `start` to `end`. Distances past the ends of a loop go round again. */
function resample({ points }: Polyline, marks: number[], start: number, end: number, steps: number): number[] {
  const length = marks.at(-1)!;
  const samples = [];
  for (let step = 0, at = 0; step <= steps; step++) {
    let distance = start + ((end - start) * step) / steps;
    if (start < 0) distance = (distance + 2 * length) % length;
    if (distance < marks[at]) at = 0;
    while (at < marks.length - 2 && marks[at + 1] < distance) at++;
    const t = (distance - marks[at]) / (marks[at + 1] - marks[at]) || 0;
    const a = 2 * at;
    const b = (2 * at + 2) % points.length;
    samples.push(points[a] + (points[b] - points[a]) * t, points[a + 1] + (points[b + 1] - points[a + 1]) * t);
  }
  return samples;
}

/** One stroke being stamped. Lengths are in texels. */
interface Brush {
  map: RouteMap;
  /** The paint order of the topmost fill at each texel, which hides the strokes beneath it. */
  owner: Int32Array | undefined;
  route: Route;
  loop: boolean;
  radius: number;
  /** The distances along between which the stroke has a body: finite where its ends are flat. */
  start: number;
  end: number;
  /** Where each texel's open pass lies in `passes`, or 0. */
  slots: Int32Array;
  /** Five numbers a pass: its texel, its last disc, Σ weight, Σ weight·along, and the least distance² to the line. */
  passes: Float32Array;
  used: number;
}

function closePass({ map: { data, routes }, passes, route, loop, radius }: Brush, slot: number): void {
  const position = passes[slot + 3] / passes[slot + 2] / route.length;
  // Only the stroke's own width claims a texel, so its light never spills onto a stroke that it meets.
  if (passes[slot + 4] > radius * radius || (loop && (position < 0 || position >= 1))) return;
  if (position < route.from) route.from = position;
  if (position > route.to) route.to = position;
  // Where three meet, the lowest gives way.
  const at = (4 * passes[slot]) | 0;
  data[at + 1] = data[at];
  data[at + 3] = data[at + 2] + 1;
  data[at] = position;
  data[at + 2] = routes.length;
}

/** Stamps the disc around the chord between two samples, whose middle is `centre` along the stroke. */
function stamp(brush: Brush, samples: number[], disc: number, centre: number): void {
  const { map, owner, slots, passes } = brush;
  const { width, height, coverage } = map;
  const shape = brush.route.shape;
  const chordX = samples[2 * disc] - samples[2 * disc - 2];
  const chordY = samples[2 * disc + 1] - samples[2 * disc - 1];
  const half = Math.sqrt(chordX * chordX + chordY * chordY) / 2;
  const tx = half ? chordX / 2 / half : 1;
  const ty = half ? chordY / 2 / half : 0;
  const cx = samples[2 * disc] - chordX / 2 - 0.5;
  const cy = samples[2 * disc + 1] - chordY / 2 - 0.5;
  const reach = brush.radius * REACH + half / 2;
  const behind = brush.start - centre;
  const ahead = brush.end - centre;
  if (cx < -reach || cy < -reach || cx > width + reach || cy > height + reach) return;

  const bottom = Math.floor(Math.min(height - 1, cy + reach)) | 0;
  for (let y = Math.max(0, Math.ceil(cy - reach)) | 0; y <= bottom; y++) {
    const dy = y - cy;
    const span = Math.sqrt(Math.max(0, reach * reach - dy * dy));
    const right = Math.floor(Math.min(width - 1, cx + span)) | 0;
    for (let x = Math.max(0, Math.ceil(cx - span)) | 0; x <= right; x++) {
      const texel = y * width + x;
      if (!coverage[texel] || (owner && owner[texel] > shape)) continue;
      let slot = slots[texel];
      if (!slot || passes[slot + 1] < disc - 2) {
        if (slot) {
          closePass(brush, slot);
        } else {
          brush.used += 5;
          slot = brush.used;
          slots[texel] = slot;
        }
        passes[slot] = texel;
        passes[slot + 2] = 0;
        passes[slot + 3] = 0;
        passes[slot + 4] = Infinity;
      }
      const dx = x - cx;
      const along = dx * tx + dy * ty;
      const squared = dx * dx + dy * dy;
      const weight = (reach * reach - squared) * (reach * reach - squared) + 1e-6;
      const past = Math.abs(along) - half;
      const toChord = squared - along * along + (past > 0 ? past * past : 0);
      passes[slot + 1] = disc;
      passes[slot + 2] += weight;
      passes[slot + 3] += weight * (centre + along);
      if (toChord < passes[slot + 4] && along >= behind && along <= ahead) passes[slot + 4] = toChord;
    }
  }
}

function closeAll(brush: Brush): void {
  for (let slot = 5; slot <= brush.used; slot += 5) {
    closePass(brush, slot);
    brush.slots[brush.passes[slot] | 0] = 0;
  }
}

export function routeStrokes(map: RouteMap, strokes: Stroke[], owner?: Int32Array): void {
  const slots = new Int32Array(map.coverage.length);
  // Memory that is never written costs nothing, and one stroke seldom covers much of the picture.
  const passes = new Float32Array(5 * slots.length + 5);
  let budget = BUDGET + 10 * slots.length;
  for (const stroke of strokes.map(simplifyDot)) {
    const { shape, closed: loop } = stroke;
    const radius = Math.max(stroke.radius + 0.1, 0.75);
    const marks = measure(stroke);
    const length = marks.at(-1)!;
    const overrun = loop ? OVERRUN * REACH * radius : 0;
    const steps = Math.ceil((length + 2 * overrun) / (radius * SPACING)) || 1;
    const cost = steps * (20 + Math.min(slots.length, (2 * REACH * radius) ** 2));
    if (!(cost < budget)) continue;
    budget -= cost;
    const samples = resample(stroke, marks, -overrun, length + overrun, steps);

    const [from, to] = loop ? [0, 1] : [Infinity, -Infinity];
    const route = { shape, rank: map.routes.length, length: length || 1, from, to };
    map.routes.push(route);
    const [start, end] = stroke.butt && !loop ? [-0.5, length + 0.5] : [-Infinity, Infinity];
    const brush = { map, owner, route, loop, radius, start, end, slots, passes, used: 0 };
    for (let disc = 1; disc <= steps; disc++) {
      stamp(brush, samples, disc, ((disc - 0.5) * (length + 2 * overrun)) / steps - overrun);
    }
    closeAll(brush);
  }
}
