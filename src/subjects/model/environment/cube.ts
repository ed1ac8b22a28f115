import type { Cube } from '../../../gl/environment-texture.js';
import { inBatches } from '../../../core/slices.js';

/** Adds the light that comes from the unit direction x, y, z to `rgb`. */
export type Radiance = (rgb: Float64Array, x: number, y: number, z: number) => void;

/** Calls `visit` for the texels in some rows of a cube, counted through all faces. `area` is in proportion to its solid angle. */
export function eachTexel(
  size: number,
  from: number,
  to: number,
  visit: (texel: number, x: number, y: number, z: number, area: number) => void,
): void {
  for (let row = from; row < to; row++) {
    const face = Math.floor(row / size);
    const sign = face & 1 ? -1 : 1;
    const down = (2 * (row % size) + 1) / size - 1;
    for (let column = 0; column < size; column++) {
      const across = (2 * column + 1) / size - 1;
      const scale = 1 / Math.sqrt(1 + across * across + down * down);
      const x = face < 2 ? sign : face < 4 ? across : sign * across;
      const y = face >> 1 === 1 ? sign : -down;
      const z = face < 2 ? -sign * across : face < 4 ? sign * down : sign;
      visit(row * size + column, x * scale, y * scale, z * scale, scale * scale * scale);
    }
  }
}

export async function paintCube(size: number, radiance: Radiance): Promise<Cube> {
  const data = new Float32Array(18 * size * size);
  const rgb = new Float64Array(3);
  const paint = (texel: number, x: number, y: number, z: number) => {
    rgb[0] = 0;
    rgb[1] = 0;
    rgb[2] = 0;
    radiance(rgb, x, y, z);
    for (let i = 0; i < 3; i++) data[3 * texel + i] = rgb[i];
  };
  await inBatches(6 * size, 4, (from, to) => eachTexel(size, from, to, paint));
  return { size, data };
}

export function halve({ size, data }: Cube): Cube {
  const half = new Float32Array(data.length / 4);
  for (let row = 0, to = 0; row < 6 * size; row += 2) {
    for (let column = 0; column < size; column += 2) {
      for (let at = 3 * (row * size + column), end = at + 3; at < end; at++)
        half[to++] = (data[at] + data[at + 3] + data[at + 3 * size] + data[at + 3 * size + 3]) / 4;
    }
  }
  return { size: size / 2, data: half };
}

/** Adds `weight` times the light in a direction to `rgb`, filtered within one face. */
export function addSample(
  rgb: Float64Array,
  { size, data }: Cube,
  x: number,
  y: number,
  z: number,
  weight: number,
): void {
  const reach = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  const face = reach === Math.abs(x) ? +(x < 0) : reach === Math.abs(y) ? 2 + +(y < 0) : 4 + +(z < 0);
  const sign = face & 1 ? -1 : 1;
  const across = face < 2 ? -sign * z : face < 4 ? x : sign * x;
  const down = face >> 1 === 1 ? sign * z : -y;
  const u = Math.min(Math.max(((across / reach + 1) * size - 1) / 2, 0), size - 1.001);
  const v = Math.min(Math.max(((down / reach + 1) * size - 1) / 2, 0), size - 1.001);
  const right = u - (u | 0);
  const below = v - (v | 0);
  const corner = 3 * ((face * size + (v | 0)) * size + (u | 0));
  for (let i = 0; i < 3; i++) {
    const at = corner + i;
    const upper = data[at] + right * (data[at + 3] - data[at]);
    const lower = data[at + 3 * size] + right * (data[at + 3 * size + 3] - data[at + 3 * size]);
    rgb[i] += weight * (upper + below * (lower - upper));
  }
}
