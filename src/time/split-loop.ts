import type { Frame } from '../core/frame.js';
import { frac } from './frac.js';

/** For a rate that a shader scales for each pixel: writes the cycles in a period, or 0, and the share of it that has passed. */
export function splitLoop(out: Float32Array, { time, period }: Pick<Frame, 'time' | 'period'>, rate: number): void {
  out[0] = rate * period;
  out[1] = period && frac(time / period);
}
