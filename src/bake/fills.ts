import type { Steps } from '../core/slices.js';
import type { RouteMap, Route } from './route-map.js';
import { circle, flow, type Grid } from './fill-grids.js';
import { outlineOf, type Patch } from './patches.js';

/** 4π·area / perimeter², which is 1 for a disc, 0.79 for a square and about 0.2 for a bold S. Light goes round a rounder patch. */
const LEAST_ROUNDNESS = 0.5;

/** `Math.atan2` in turns from 0 to 1, within 2e-6 (Hastings's polynomial) and several times as fast. */
function turnOf(x: number, y: number): number {
  const steep = Math.abs(y) > Math.abs(x);
  const t = Math.abs(steep ? x / y : y / x) || 0;
  const s = t * t;
  let turn = (t * (0.999866 + s * (-0.3302995 + s * (0.180141 + s * (-0.085133 + s * 0.0208351))))) / (2 * Math.PI);
  if (steep) turn = 0.25 - turn;
  if (x < 0) turn = 0.5 - turn;
  return y < 0 ? 1 - turn : turn;
}

/** Reads the grid bilinearly for one run of texels. */
function paintRun(map: RouteMap, { runs, left, top }: Patch, run: number, grid: Grid, route: Route, round: boolean) {
  const { width, data, routes } = map;
  const { cell, columns, nodes } = grid;
  const v = (runs[run] - top + 0.5) / cell + 0.5;
  const down = v - (v | 0);
  const rowStart = runs[run] * width;
  for (let x = runs[run + 1]; x < runs[run + 2]; x++) {
    const at = 4 * (rowStart + x);
    if (data[at + 2]) continue;
    const u = (x - left + 0.5) / cell + 0.5;
    const across = u - (u | 0);
    const n = 2 * ((v | 0) * columns + (u | 0));
    const m = n + 2 * columns;
    const w3 = across * down;
    const w2 = down - w3;
    const w1 = across - w3;
    const w0 = 1 - across - w2;
    const a = w0 * nodes[n] + w1 * nodes[n + 2] + w2 * nodes[m] + w3 * nodes[m + 2];
    const b = w0 * nodes[n + 1] + w1 * nodes[n + 3] + w2 * nodes[m + 1] + w3 * nodes[m + 3];
    const position = round ? turnOf(a, b) : a / b;
    if (position < route.from) route.from = position;
    if (position > route.to) route.to = position;
    data[at] = position;
    data[at + 2] = routes.length;
  }
}

/** Gives each patch a route, except where a stroke lies on top. `labels` is overwritten. */
export function* routeFills(
  map: RouteMap,
  patches: Patch[],
  labels: Int32Array,
  rank: (x: number, y: number) => number,
): Steps<void> {
  const { width, height, routes } = map;
  for (const patch of patches) {
    yield;
    const { runs, left, top, right, bottom } = patch;
    const order = rank((left + right) / 2 / width, (top + bottom) / 2 / height);
    const number = routes.length + 1;
    for (let i = 0; i < runs.length; i += 3) {
      labels.fill(-number, runs[i] * width + runs[i + 1], runs[i] * width + runs[i + 2]);
    }
    const outline = outlineOf(patch, (x, y) => x >= 0 && x < width && labels[y * width + x] === -number);
    const compact = 4 * Math.PI * outline.area > LEAST_ROUNDNESS * outline.length ** 2;
    const round = map.circled === 'outline' || (map.circled === 'round' && compact);
    const grid = round ? circle(patch, outline) : flow(patch, outline, Math.max(width, height));
    const route = round
      ? { shape: patch.label, rank: order, length: outline.length, from: 0, to: 1 }
      : { shape: patch.label, rank: order, length: grid.cell, from: Infinity, to: -Infinity };
    routes.push(route);
    for (let i = 0; i < runs.length; i += 3) paintRun(map, patch, i, grid, route, round);
  }
}
