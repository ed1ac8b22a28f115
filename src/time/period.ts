import type { Frame } from '../core/frame.js';
import { frac } from './cycles.js';

/**
 * The cycles that something going round `rate` times a second has made by a frame. Under a `period` the rate is rounded
 * to whole cycles, and what is too slow for one swings there and back, so the fractional part repeats exactly.
 */
export function cyclesAt({ time, period }: Pick<Frame, 'time' | 'period'>, rate: number): number {
  if (!period) return rate * time;
  const whole = Math.sign(rate) * Math.round(Math.abs(rate * period));
  const turns = frac(time / period);
  return whole ? whole * turns : ((rate * period) / (2 * Math.PI)) * Math.sin(2 * Math.PI * turns);
}
