import { sizeFrame, type MutableFrame, type Size } from '../core/frame.js';
import { gpu } from '../gl/context.js';

/** The side of a square as large as any frame may be. Past about 33 megapixels, a browser shrinks a buffer unasked. */
export const LARGEST_SQUARE = 5600;

/** A hidden tag still loads its files, as an image does, and plans for this size. */
export const UNMEASURED: Size = { width: 64, height: 64, pixelRatio: 1 };

/** Sizes a frame for a box and its bleed, at `scale` or as near to that as the device allows. */
export function fitFrame(frame: MutableFrame, { width, height, pixelRatio }: Size, bleed = 0, scale = 1): void {
  // Rounding a margin up can add a pixel on each side.
  const margins = bleed && 2 * bleed * pixelRatio;
  const across = width + margins;
  const down = height + margins;
  const longest = gpu.maxSize - (bleed && 4);
  scale = Math.min(scale, longest / Math.max(across, down), LARGEST_SQUARE / Math.sqrt(across * down));
  sizeFrame(frame, Math.round(width * scale) || 1, Math.round(height * scale) || 1, pixelRatio * scale, bleed);
}

/** The most pixels that each may draw, so that all together keep to `budget`. The largest give way first. */
export function fairShare(pixels: number[], budget: number): number {
  let left = pixels.length;
  for (const each of pixels.toSorted((a, b) => a - b)) {
    if (each * left > budget) return budget / left;
    budget -= each;
    left--;
  }
  return Infinity;
}
