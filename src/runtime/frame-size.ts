import { sizeFrame, type MutableFrame, type Size } from '../core/frame.js';
import { gpu } from '../gl/context.js';

/** The side of a square as large as any frame may be. Past about 33 megapixels, a browser shrinks a buffer unasked. */
export const LARGEST_SQUARE = 5600;

/** The largest scale at which the device can draw a box and its bleed. */
export function largestScale({ width, height, pixelRatio }: Size, bleed = 0): number {
  const margins = 2 * bleed * pixelRatio;
  const across = width + margins;
  const down = height + margins;
  // Rounding a margin up can add a pixel on each side.
  const longest = bleed ? gpu.maxSize - 4 : gpu.maxSize;
  return Math.min(longest / Math.max(across, down), LARGEST_SQUARE / Math.sqrt(across * down));
}

/** Sizes a frame for a box and its bleed, at `wanted` of their size or as near to that as the device allows. */
export function fitFrame(frame: MutableFrame, size: Size, bleed = 0, wanted = 1): void {
  const scale = Math.min(wanted, largestScale(size, bleed));
  const width = Math.round(size.width * scale) || 1;
  const height = Math.round(size.height * scale) || 1;
  sizeFrame(frame, width, height, size.pixelRatio * scale, bleed);
}
