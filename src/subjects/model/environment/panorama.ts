// An equirectangular picture as a cube.
import type { Cube } from '../../../gl/environment-texture.js';
import type { Pixels } from '../../../gl/texture.js';
import { createContext } from '../../../media/vector.js';
import { toLinear } from '../../../params/srgb.js';
import { inBatches } from '../../../core/slices.js';
import { paintCube } from './cube.js';
import { LARGEST_SIDE } from './prefilter.js';

/** A picture of this width has about the cube's detail. */
const WIDTH = 4 * LARGEST_SIDE;
/** The most that the cube's format holds. */
const BRIGHTEST = 65000;
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte / 255));

function rawOf({ width, height, source }: Pixels) {
  if (ArrayBuffer.isView(source)) return { width, height, data: source };
  const across = Math.min(width, 2 * WIDTH);
  const down = Math.min(height, WIDTH);
  const context = createContext(across, down);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source as CanvasImageSource, 0, 0, across, down);
  return context.getImageData(0, 0, across, down);
}

/** Linear RGB, no larger than the cube needs. Every texel counts, so a sun of one texel keeps its strength. */
async function shrink(pixels: Pixels) {
  const { data, width: wide, height: high } = rawOf(pixels);
  const width = Math.min(wide, WIDTH);
  const height = Math.min(high, WIDTH / 2);
  const sums = new Float32Array(3 * width * height);
  const counts = new Float32Array(width * height);
  const float = data instanceof Float32Array;
  await inBatches(high, 8, (from, to) => {
    for (let y = from; y < to; y++) {
      for (let x = 0; x < wide; x++) {
        const texel = Math.floor((y * height) / high) * width + Math.floor((x * width) / wide);
        const share = 1 / ++counts[texel];
        for (let i = 0; i < 3; i++) {
          const value = data[4 * (y * wide + x) + i];
          const light = float ? Math.min(Math.max(value || 0, 0), BRIGHTEST) : LINEAR[value];
          sums[3 * texel + i] += share * (light - sums[3 * texel + i]);
        }
      }
    }
  });
  return { width, height, data: sums };
}

/** The picture's middle lies along −Z, and +X is a quarter of its width to the right of that. */
export async function panoramaCube(pixels: Pixels): Promise<Cube> {
  const { width, height, data } = await shrink(pixels);
  const side = Math.min(LARGEST_SIDE, 2 ** Math.ceil(Math.log2(Math.max(width / 4, height / 2, 32))));
  return paintCube(side, (rgb, x, y, z) => {
    const u = (Math.atan2(x, -z) / (2 * Math.PI) + 1.5) * width - 0.5;
    const v = Math.max((Math.acos(y) / Math.PI) * height - 0.5, 0);
    for (let corner = 0; corner < 4; corner++) {
      const column = (u | 0) + (corner & 1);
      const row = (v | 0) + (corner >> 1);
      const weight = (1 - Math.abs(column - u)) * (1 - Math.abs(row - v));
      const at = 3 * (Math.min(row, height - 1) * width + (column % width));
      for (let i = 0; i < 3; i++) rgb[i] += weight * data[at + i];
    }
  });
}
