import { phaseOffset } from '../params/moving.js';
import type { LayerSetup } from './stack.js';
import source from './finish.glsl';
import { writeTurns } from './pattern.js';

/** `lumaOf`, `markOf`, `facingOf`, `stirred` and `fringed`, for layers. It follows `patternGlsl`. */
export const finishGlsl: string = source;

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
