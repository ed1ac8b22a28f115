// A rounded body from a silhouette. Solving ∇²u = −1 with u = 0 outside and taking the height √(2u) inflates a stem
// into a half cylinder and a disc into a dome, whatever their size and with no crease along the middle (Sýkora and
// others, "Ink-and-Ray", 2014).
import type { Steps } from '../core/slices.js';
import { free, signedDistance } from './distance.js';
import type { BakedMap } from './route-map.js';

function relax(u: Float32Array, gain: Float32Array, stride: number): void {
  for (let at = stride; at < u.length - stride; at++) {
    if (gain[at]) u[at] = gain[at] * (1 + u[at - 1] + u[at + 1] + u[at - stride] + u[at + stride]);
  }
}

/**
 * Solves (4 + leak)·u − Σ neighbours = 1 by a cascade from coarse grids to fine. Grids have a border of one empty
 * texel. `leak` pulls u to 0, and its strength in a partly covered texel places the edge between texels. It uses up
 * `coverage`.
 */
function* inflate(coverage: Float32Array, width: number, height: number): Steps<Float32Array> {
  const stride = width + 2;
  const u = new Float32Array(coverage.length);
  const small = Math.min(width, height) < 12;
  if (!small) {
    const columns = Math.ceil(width / 2);
    const rows = Math.ceil(height / 2);
    const coarse = new Float32Array((columns + 2) * (rows + 2));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        coarse[((y >> 1) + 1) * (columns + 2) + (x >> 1) + 1] += coverage[(y + 1) * stride + x + 1] / 4;
      }
    }
    const guess = yield* inflate(coarse, columns, rows);
    for (let y = 0; y < height; y++) {
      const down = y & 1 ? columns + 2 : -columns - 2;
      for (let x = 0; x < width; x++) {
        const at = ((y >> 1) + 1) * (columns + 2) + (x >> 1) + 1;
        const across = x & 1 ? 1 : -1;
        const texel = (y + 1) * stride + x + 1;
        // Bilinear weights in sixteenths, times 4 because u is an area.
        const sum = 9 * guess[at] + 3 * (guess[at + across] + guess[at + down]) + guess[at + across + down];
        if (coverage[texel]) u[texel] = sum / 4;
      }
    }
    free(guess);
  }
  const gain = coverage.map((alpha) => alpha && 1 / (4 + (2 * (1 - alpha)) / (alpha * alpha)));
  const sweeps = small ? 100 : Math.max(12, Math.min(60, Math.round(1e6 / u.length)));
  for (let sweep = 0; sweep < sweeps; sweep++) yield relax(u, gain, stride);
  free(coverage, gain);
  return u;
}

/** A 1-2-1 blur along both axes. The border stays as it is. `before` is room for a copy. */
function soften(values: Float32Array, before: Float32Array, stride: number): void {
  for (const step of [1, stride]) {
    before.set(values);
    for (let row = stride; row < values.length - stride; row += stride) {
      for (let at = row + 1; at < row + stride - 1; at++) {
        values[at] = (before[at - step] + 2 * before[at] + before[at + step]) / 4;
      }
    }
  }
}

/**
 * R and G are the normal's x (right) and y (up), from −1 to 1; outside the silhouette they point away from it, with
 * length 1. B is the distance to the silhouette in picture heights, positive inside. A is the body's height, likewise.
 */
export function* bakeRelief(coverage: Uint8Array, width: number, height: number): Steps<BakedMap> {
  const stride = width + 2;
  // A picture that is translucent all over still has a silhouette.
  const solid = coverage.reduce((most, alpha) => Math.max(most, alpha), 1);
  const alpha = new Float32Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) alpha[(y + 1) * stride + x + 1] = coverage[y * width + x] / solid;
  }
  const distance = yield* signedDistance(alpha, stride);
  // Glass and soft shadows are inside or outside. Only at an edge does alpha mean a part of a texel.
  const u = yield* inflate(
    distance.map((texels) => Math.max(0, Math.min(1, texels + 0.5))),
    width,
    height,
  );

  // Slopes are smoothed among the texels inside, which hides the staircase of the edge.
  const slopeX = new Float32Array(u.length);
  const slopeY = new Float32Array(u.length);
  const weight = new Float32Array(u.length);
  for (let at = stride; at < u.length - stride; at++) {
    if (!u[at]) continue;
    weight[at] = Math.max(0.01, Math.min(1, distance[at]));
    slopeX[at] = (weight[at] * (u[at - 1] - u[at + 1])) / 2;
    slopeY[at] = (weight[at] * (u[at + stride] - u[at - stride])) / 2;
  }
  const smooth = distance.slice();
  for (const values of [slopeX, slopeY, weight, slopeX, slopeY, weight, smooth, smooth, smooth])
    yield soften(values, alpha, stride);

  const data = new Float32Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (y + 1) * stride + x + 1;
      const out = 4 * (y * width + x);
      const near = weight[at] > 0;
      const nx = near ? slopeX[at] / weight[at] : smooth[at - 1] - smooth[at + 1];
      const ny = near ? slopeY[at] / weight[at] : smooth[at + stride] - smooth[at - stride];
      const size = Math.sqrt(nx * nx + ny * ny + 2 * u[at]) || 1;
      data[out] = nx / size;
      data[out + 1] = ny / size;
      data[out + 2] = distance[at] / height;
      data[out + 3] = Math.sqrt(2 * u[at]) / height;
    }
  }
  free(alpha, distance, u, slopeX, slopeY, weight, smooth);
  return { width, height, data };
}
