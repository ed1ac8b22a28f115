// The Euclidean distance transform of Felzenszwalb and Huttenlocher, to edge points that lie between texels.
import type { Steps } from '../core/slices.js';

/** Gives arrays' memory back at once. A page of bakes would pile up tens of megabytes before the next collection. */
export function free(...arrays: ArrayBufferView[]): void {
  for (const { buffer } of arrays) (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}

/** Gives each texel the index of the nearest seed. A seed holds its own index, and any other texel −1. */
function spreadSeeds(nearest: Int32Array, width: number): void {
  for (let x = 0; x < width; x++) {
    for (let at = x + width; at < nearest.length; at += width) if (nearest[at] < 0) nearest[at] = nearest[at - width];
    for (let at = nearest.length - 2 * width + x; at >= 0; at -= width) {
      const below = nearest[at + width];
      if (below > at && (nearest[at] < 0 || below - at < at - nearest[at])) nearest[at] = below;
    }
  }
  // Along a row, the lower envelope of parabolas: each one's seed, column, lift, and where it takes over.
  const seeds = new Float64Array(width);
  const columns = new Float64Array(width);
  const lifts = new Float64Array(width);
  const starts = new Float64Array(width);
  for (let row = 0; row < nearest.length; row += width) {
    let top = -1;
    for (let x = 0; x < width; x++) {
      const seed = nearest[row + x];
      if (seed < 0) continue;
      const lift = ((seed - row - x) / width) ** 2 + x * x;
      let start = 0;
      for (; top >= 0; top--) {
        start = (lift - lifts[top]) / (2 * (x - columns[top]));
        if (start > starts[top]) break;
      }
      top++;
      seeds[top] = seed;
      columns[top] = x;
      lifts[top] = lift;
      starts[top] = top ? start : -Infinity;
    }
    for (let x = 0, k = 0; x < width && top >= 0; x++) {
      while (k < top && starts[k + 1] < x) k++;
      nearest[row + x] = seeds[k];
    }
  }
}

/** Texels to where `alpha` crosses one half, positive inside. The border must be empty. */
export function* signedDistance(alpha: Float32Array, width: number): Steps<Float32Array> {
  const nearest = new Int32Array(alpha.length).fill(-1);
  // From each seed to the edge: half covered is on it, and the slope of alpha says which way it lies.
  const offsets = new Float32Array(2 * alpha.length);
  for (let at = width; at < alpha.length - width; at++) {
    if (alpha[at] < 0.5) continue;
    const least = Math.min(alpha[at - 1], alpha[at + 1], alpha[at - width], alpha[at + width]);
    if (least >= 0.5) continue;
    const dx = alpha[at - 1] - alpha[at + 1];
    const dy = alpha[at - width] - alpha[at + width];
    const size = Math.hypot(dx, dy);
    const depth = (alpha[at] - 0.5) / (alpha[at] - least);
    // The crossing was measured along an axis, which is longer than along the slope.
    const scale = size && (depth * Math.max(Math.abs(dx), Math.abs(dy))) / (size * size);
    nearest[at] = at;
    offsets[2 * at] = dx * scale;
    offsets[2 * at + 1] = dy * scale;
  }
  yield;
  yield spreadSeeds(nearest, width);
  const distance = new Float32Array(alpha.length).fill(-width);
  for (let at = 0; at < alpha.length; at++) {
    const seed = nearest[at];
    if (seed < 0) continue;
    const dx = (seed % width) - (at % width) + offsets[2 * seed];
    const dy = ((seed / width) | 0) - ((at / width) | 0) + offsets[2 * seed + 1];
    distance[at] = (alpha[at] < 0.5 ? -1 : 1) * Math.sqrt(dx * dx + dy * dy);
  }
  yield free(nearest, offsets);
  return distance;
}
