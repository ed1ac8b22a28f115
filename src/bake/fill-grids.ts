// Positions inside filled shapes. Giving each texel the nearest point of the outline would crease the light along
// every medial axis, so each patch gets a smooth field instead, solved on a coarse grid.
import type { Outline, Patch } from './patches.js';

/** Two numbers a node. Node (1, 1) is the centre of the patch's top left cell, which leaves a border of spare nodes. */
export interface Grid {
  cell: number;
  columns: number;
  rows: number;
  nodes: Float32Array;
}

function createGrid({ left, top, right, bottom }: Patch, cell: number): Grid {
  const [columns, rows] = [right - left, bottom - top].map((side) => Math.ceil(side / cell) + 2);
  return { cell, columns, rows, nodes: new Float32Array(2 * columns * rows) };
}

/** Once round the outline, carried inwards as a unit vector by Shepard's inverse-distance weights. */
export function circle(patch: Patch, { points, length, area }: Outline): Grid {
  const thickness = (2 * area) / length;
  const extent = Math.sqrt((patch.right - patch.left) * (patch.bottom - patch.top));
  const grid = createGrid(patch, Math.max(2, Math.round(Math.max(thickness / 12, extent / 100))));
  const { cell, columns, rows, nodes } = grid;
  // Outline points are two texels apart. Each reaches across its own part of the patch, and a few reach everywhere.
  const stride = 3 * Math.ceil(cell / 2);
  const everywhere = stride * Math.ceil(points.length / stride / 8);
  for (let i = 0; i < points.length; i += stride) {
    const angle = (2 * Math.PI * points[i + 2]) / length;
    const share = (points[i + stride + 2] ?? length) - points[i + 2];
    const cos = Math.cos(angle) * share;
    const sin = Math.sin(angle) * share;
    const x = (points[i] - patch.left) / cell + 0.5;
    const y = (points[i + 1] - patch.top) / cell + 0.5;
    const reach = i % everywhere ? (2.5 * thickness) / cell + 3 : columns + rows;
    for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(rows, y + reach); row++) {
      for (let column = Math.max(0, Math.ceil(x - reach)); column < Math.min(columns, x + reach); column++) {
        const squared = (column - x) * (column - x) + (row - y) * (row - y) + 1;
        const weight = Math.max(0, 1 / (squared * squared) - 1 / (reach * reach * reach * reach));
        nodes[2 * (row * columns + column)] += cos * weight;
        nodes[2 * (row * columns + column) + 1] += sin * weight;
      }
    }
  }
  for (let at = 0; at < nodes.length; at += 2) {
    const size = Math.hypot(nodes[at], nodes[at + 1]) || 1;
    nodes[at] /= size;
    nodes[at + 1] /= size;
  }
  return grid;
}

/** Distances from one cell within the patch, by Dial's buckets over 5-7 chamfer steps. Lists the nearest first. */
function spread({ nodes, columns }: Grid, cells: number[], start: number): number[] {
  for (const at of cells) nodes[at] = Infinity;
  const row = 2 * columns;
  const offsets = [2, -2, row, -row, row + 2, row - 2, 2 - row, -2 - row];
  const buckets: number[][] = [[start], [], [], [], [], [], [], []];
  const order = [];
  nodes[start] = 0;
  for (let distance = 0, waiting = 1; waiting; distance++) {
    const bucket = buckets[distance & 7];
    for (; bucket.length; waiting--) {
      const at = bucket.pop()!;
      if (nodes[at] < distance) continue;
      order.push(at);
      for (let side = 0; side < 8; side++) {
        const next = at + offsets[side];
        const further = distance + (side < 4 ? 5 : 7);
        // Nodes outside the patch hold 0, so they are never entered.
        if (nodes[next] <= further) continue;
        nodes[next] = further;
        buckets[further & 7].push(next);
        waiting++;
      }
    }
  }
  return order;
}

/**
 * Chamfer fronts stay slanted after a bend. Their order is right, though, so one pass of the eikonal update of fast
 * marching turns them into true distances in cells, and a little relaxing rounds the places where two fronts meet.
 */
function straighten({ nodes, columns, cell }: Grid, order: number[]): void {
  const row = 2 * columns;
  const known = (at: number) => (nodes[at + 1] ? nodes[at] : Infinity);
  for (const at of order) nodes[at] = at === order[0] ? 0 : Infinity;
  for (const at of order.slice(1)) {
    const a = Math.min(known(at - 2), known(at + 2));
    const b = Math.min(known(at - row), known(at + row));
    const corner = Math.min(known(at - row - 2), known(at - row + 2), known(at + row - 2), known(at + row + 2));
    const gap = Math.abs(a - b);
    nodes[at] = Math.min(corner + Math.SQRT2, gap < 1 ? (a + b + Math.sqrt(2 - gap * gap)) / 2 : Math.min(a, b) + 1);
  }
  for (let round = 0; round < (cell > 1 ? 4 : 1); round++) {
    for (const at of order.reverse()) {
      const sum = nodes[at] + nodes[at - 2] + nodes[at + 2] + nodes[at - row] + nodes[at + row];
      nodes[at] = sum / (1 + nodes[at - 1] + nodes[at + 3] + nodes[at - row + 1] + nodes[at + row + 1]);
    }
  }
}

/** From tip to tip along both sides of the outline at once. A node holds a distance, and 1 if it is in the patch. */
export function flow(patch: Patch, outline: Outline, longest: number): Grid {
  const { runs, left, top } = patch;
  const thickness = (2 * patch.area) / outline.length;
  const grid = createGrid(patch, Math.max(1, Math.round(Math.min(thickness / 4, longest / 150))));
  const { cell, columns, nodes } = grid;
  const cells: number[] = [];
  for (let i = 0; i < runs.length; i += 3) {
    const row = (Math.floor((runs[i] - top) / cell) + 1) * columns + 1;
    const last = row + Math.floor((runs[i + 2] - 1 - left) / cell);
    for (let node = row + Math.floor((runs[i + 1] - left) / cell); node <= last; node++) {
      if (!nodes[2 * node + 1]) cells.push(2 * node);
      nodes[2 * node + 1] = 1;
    }
  }

  // Two searches find the two tips that lie farthest apart. Light starts at the one nearer the top left.
  let order = spread(grid, cells, spread(grid, cells, cells.at(-1)!).at(-1)!);
  const lateness = (at: number) => ((at / 2) % columns) + at / 2 / columns / 2;
  if (lateness(order.at(-1)!) < lateness(order[0])) order = spread(grid, cells, order.at(-1)!);
  straighten(grid, order);
  return grid;
}
