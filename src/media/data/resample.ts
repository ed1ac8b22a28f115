import { sideLimit } from '../../gl/side-limit.js';
import type { Steps } from '../../core/slices.js';

type Samples = Uint8Array | Float32Array;

export interface Numbers<Source extends Samples = Samples> {
  width: number;
  height: number;
  source: Source;
  precise: true;
}

/** The largest half float, which is what a filtered map is stored as. */
const LARGEST = 65504;

/** NaN and infinity would spread through every formula that reads them. */
export const finite = (value: number): number => Math.min(LARGEST, Math.max(-LARGEST, value || 0));

/**
 * RGBA rows from the top down, within the device's texture size. `read` gives one channel of one of the file's pixels.
 * Pixels are left out and never averaged, which would invent ids and modes that a map does not have.
 */
export function* resample<Source extends Samples>(
  size: { width: number; height: number },
  Type: new (length: number) => Source,
  read: (x: number, y: number, channel: number) => number,
): Steps<Numbers<Source>> {
  const side = Math.max(size.width, size.height);
  const scale = sideLimit(side) / side;
  const [width, height] = [size.width, size.height].map((length) => Math.max(1, Math.round(length * scale)));
  const source = new Type(width * height * 4);
  for (let row = 0, to = 0; row < height; row++) {
    const y = Math.floor(((row + 0.5) * size.height) / height);
    for (let column = 0; column < width; column++) {
      const x = Math.floor(((column + 0.5) * size.width) / width);
      for (let channel = 0; channel < 4; channel++) source[to++] = read(x, y, channel);
    }
    yield;
  }
  return { width, height, source, precise: true };
}
