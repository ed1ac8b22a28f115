import type { Frame } from '../core/frame.js';

/** The fractional part, in 0..1 for negative numbers too. */
export const frac = (x: number): number => x - Math.floor(x);

/**
 * Splits a count of cycles into three floats for the GLSL function `cycles()`, which can then scale it by a per-pixel
 * factor and still move smoothly after millions of cycles. Each of the first two parts has 12 significant bits.
 */
export function splitCycles(out: Float32Array, count: number): void {
  const whole = Math.floor(count);
  out[0] = Math.floor(whole / 4096) * 4096;
  out[1] = whole - out[0];
  out[2] = frac(count);
}

/** For a rate that a shader scales for each pixel: writes the cycles in a period, or 0, and the share of it that has passed. */
export function splitLoop(out: Float32Array, { time, period }: Pick<Frame, 'time' | 'period'>, rate: number): void {
  out[0] = rate * period;
  out[1] = period && frac(time / period);
}
