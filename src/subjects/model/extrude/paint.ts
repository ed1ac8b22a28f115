import type { RawImage } from '../../../params/map.js';
import { inBatches } from '../../../core/slices.js';

/** The largest alpha of RGBA bytes, and at least 1. */
export function strongestAlpha(data: Uint8ClampedArray): number {
  let strongest = 1;
  for (let at = 3; at < data.length; at += 4) if (data[at] > strongest) strongest = data[at];
  return strongest;
}

/**
 * The picture with no transparency: each faint or empty texel takes the colour of the nearest ink. Filtering and mipmaps
 * then mix nothing foreign into the edges.
 */
export async function spreadColors({ width, height, data }: ImageData): Promise<RawImage> {
  const count = width * height;
  const strongest = strongestAlpha(data);
  const colors = Uint8Array.from(data);
  const texels = new Uint32Array(colors.buffer);
  const queue = new Int32Array(count);
  const reached = new Uint8Array(count);
  let queued = 0;
  const enqueue = (texel: number): void => {
    queue[queued++] = texel;
    reached[texel] = 1;
  };
  await inBatches(count, 1e5, (from, to) => {
    for (let texel = from; texel < to; texel++) {
      if (2 * data[4 * texel + 3] < strongest) continue;
      colors[4 * texel + 3] = 255;
      enqueue(texel);
    }
  });
  const pass = (texel: number, next: number): void => {
    if (reached[next] !== 0) return;
    texels[next] = texels[texel];
    enqueue(next);
  };
  await inBatches(count, 5e4, (from, to) => {
    for (let i = from; i < Math.min(to, queued); i++) {
      const texel = queue[i];
      if (texel % width) pass(texel, texel - 1);
      if ((texel + 1) % width) pass(texel, texel + 1);
      if (texel >= width) pass(texel, texel - width);
      if (texel < count - width) pass(texel, texel + width);
    }
  });
  return { width, height, data: colors };
}
