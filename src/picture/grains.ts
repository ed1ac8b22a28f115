import type { Frame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import type { Uniforms } from '../gl/program.js';
import fragment from './grains-fragment.glsl';
import vertex from './grains-vertex.glsl';
import { usePass } from './pass.js';

/** The most grains that one picture is drawn with. */
export const MAX_GRAINS = 200_000;
/** Grains in one instance. Software renderers pay for each instance, so it holds many. */
const BATCH = 1024;

/**
 * Gives a function that draws so many grains over what a frame holds. `glsl` defines `Grain grainOf(int index)`, with the
 * help of `chanceOf()` and `eddyAt()`; grains-vertex.glsl describes all three.
 */
export function useGrains(scope: Scope, glsl: string, uniforms: Uniforms): (frame: Frame, count: number) => void {
  const uGrains = new Float32Array(1);
  const uFrameBox = new Float32Array(4);
  const pass = usePass(scope, {
    vertex: `#define BATCH ${BATCH}\n${vertex}\n${glsl}`,
    fragment,
    uniforms: { ...uniforms, uGrains, uFrameBox },
    blend: 'over',
  });
  return (frame, count) => {
    const { box } = frame;
    uGrains[0] = count;
    uFrameBox.set([box.x, box.y, box.width, box.height]);
    if (count) pass(frame, Math.ceil(count / BATCH), Math.min(count, BATCH));
  };
}
