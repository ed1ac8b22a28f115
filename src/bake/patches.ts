// Connected patches of equal labels, and their outlines.
import { eachSpan, type RouteMap } from './route-map.js';

export interface Patch {
  label: number;
  /** Row, first column and one past the last, for each run of texels, from the top left. */
  runs: number[];
  area: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Joins runs that touch, also at a corner. Label 0, and coverage under `least`, belong to no patch. */
export function findPatches(map: RouteMap, labels: Int32Array, least: number): Patch[] {
  const { width, coverage } = map;
  const runs: { label: number; y: number; start: number; end: number; parent: number }[] = [];
  const find = (index: number) => {
    while (runs[index].parent !== index) {
      // Path halving keeps later searches short.
      const grandparent = runs[runs[index].parent].parent;
      runs[index].parent = grandparent;
      index = grandparent;
    }
    return index;
  };
  let above = 0;
  const add = (label: number, y: number, start: number, end: number) => {
    const index = runs.push({ label, y, start, end, parent: runs.length }) - 1;
    while (runs[above].y < y - 1 || (runs[above].y < y && runs[above].end < start)) above++;
    for (let other = above; runs[other].y < y && runs[other].start <= end; other++) {
      if (runs[other].label === label) runs[find(index)].parent = find(other);
    }
  };
  eachSpan(map, (from, to) => {
    const y = Math.floor(from / width);
    for (let at = from; at < to;) {
      const label = labels[at];
      const start = at;
      while (at < to && labels[at] === label && coverage[at] >= least) at++;
      if (at === start) at++;
      else if (label) add(label, y, start - y * width, at - y * width);
    }
  });

  const patches = new Map<number, Patch>();
  runs.forEach(({ label, y, start, end }, index) => {
    const root = find(index);
    const patch = patches.get(root) ?? { label, runs: [], area: 0, left: start, top: y, right: end, bottom: y };
    patches.set(root, patch);
    patch.runs.push(y, start, end);
    patch.area += end - start;
    patch.left = Math.min(patch.left, start);
    patch.right = Math.max(patch.right, end);
    patch.bottom = y + 1;
  });
  return [...patches.values()];
}

export interface Outline {
  /** x, y and the distance along, for each point. Clockwise from the patch's top left. */
  points: number[];
  length: number;
  /** With the holes filled. */
  area: number;
}

/** Walks the outer edge of a patch between texels, then irons out the staircase, whose length is not the curve's. */
export function outlineOf({ runs: [top, left] }: Patch, inside: (x: number, y: number) => boolean): Outline {
  const xs: number[] = [];
  const ys: number[] = [];
  let x = left;
  let y = top;
  let dx = 1;
  let dy = 0;
  let area = 0;
  do {
    xs.push(x);
    ys.push(y);
    x += dx;
    y += dy;
    area += x * dy;
    // The patch is on the right hand. Look at the two texels ahead.
    const leftAhead = inside(x + ((dx + dy - 1) >> 1), y + ((dy - dx - 1) >> 1));
    const rightAhead = inside(x + ((dx - dy - 1) >> 1), y + ((dy + dx - 1) >> 1));
    if (leftAhead) [dx, dy] = [dy, -dx];
    else if (!rightAhead) [dx, dy] = [-dy, dx];
  } while (x !== left || y !== top);

  const count = xs.length;
  const mean = (list: number[], i: number) =>
    (list[i % count] + list[(i + 1) % count] + list[(i + count - 1) % count] + list[(i + count - 2) % count]) / 4;
  const points = [];
  let length = 0;
  for (let i = 0; i < count; i += 2) {
    const px = mean(xs, i);
    const py = mean(ys, i);
    points.push(px, py, length);
    length += Math.hypot(mean(xs, i + 2) - px, mean(ys, i + 2) - py);
  }
  return { points, length: length || 1, area };
}
