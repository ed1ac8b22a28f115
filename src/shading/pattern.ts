import type { Frame } from '../core/frame.js';
import { phaseOffset } from '../params/moving.js';
import { frac } from '../time/cycles.js';
import { cyclesAt } from '../time/period.js';
import source from './pattern.glsl';
import type { LayerSetup } from './stack.js';

/** `patternAt`, `wave`, `loopNoise`, `randoms`, `cellRandoms`, `dithered` and `grained`. */
export const patternGlsl: string = source;

/**
 * Writes how far round each of some cycles is, in 0..1, from its rate in turns a second at `speed` 1. They repeat under
 * a `period`, and stay smooth at any time. Each whole `seed` starts them somewhere else. `offset` is the
 * speed's `phaseOffset()`.
 */
export function writeTurns(
  out: Float32Array,
  frame: Frame,
  rates: readonly number[],
  speed = 1,
  seed = 0,
  offset = 0,
): void {
  for (let i = 0; i < rates.length; i++)
    out[i] = frac(cyclesAt(frame, rates[i] * speed) + rates[i] * offset + seed * frac(Math.sqrt(i + 0.4)));
}

/** The part of a layer's setup that keeps `p.turns` going: four cycles, at these turns a second at `speed` 1. */
export function turning(
  values: { readonly speed: number; readonly seed: number },
  rates: readonly [number, number, number, number],
  uniforms?: LayerSetup['uniforms'],
): LayerSetup {
  const turns = new Float32Array(4);
  return {
    uniforms: { turns, ...uniforms },
    animate: (frame) => writeTurns(turns, frame, rates, values.speed, values.seed, phaseOffset(values)),
    animated: !!values.speed,
  };
}
