// Keeps text that an effect fills readable against the page.
import type { Scope } from '../core/scope.js';
import type { RenderTarget } from '../gl/render-target.js';
import type { Rgba } from '../params/param.js';
import { toSrgb } from '../params/srgb.js';
import { useOffscreen, useTarget } from '../picture/offscreen.js';
import { usePass, type Pass } from '../picture/pass.js';
import { combine, withinBleed, type Picture } from '../picture/picture.js';
import srgb from '../picture/srgb.glsl';
import contrastGlsl from './contrast.glsl';
import type { ContrastRequest } from './label-contrast.js';
import glsl from './text-contrast.glsl';

/** The side of the target in which the average is gathered. */
const SAMPLES_SIDE = 8;
/** An average is taken from samples, so it aims this much higher. */
const SAMPLING_MARGIN = 1.08;

/**
 * `shaded` is the text under its materials, and `plain` without them. An explicit ratio holds at every pixel. A default
 * holds on average, which leaves room for highlights: the average is taken on the GPU, and moves all of the text alike.
 */
export function withTextContrast(
  scope: Scope,
  shaded: Picture,
  plain: Picture,
  page: Rgba,
  { ratio, explicit, keepsAlpha }: ContrastRequest,
): Picture {
  const withEffects = useOffscreen(scope, withinBleed(shaded), { matched: true });
  const without = useOffscreen(scope, withinBleed(plain), { matched: true });
  const samples = useTarget(scope);
  const average = useTarget(scope);
  const useStep = (step: string, measured: RenderTarget): Pass =>
    usePass(scope, {
      fragment: `#define ${step}\n${srgb}\n${contrastGlsl}\n${glsl}`,
      uniforms: {
        uShaded: withEffects.target,
        uPlain: without.target,
        uMeasured: measured,
        uBox: without.box,
        uPage: page.slice(0, 3).map(toSrgb),
        uRatio: explicit ? ratio : ratio * SAMPLING_MARGIN,
        uKeepsAlpha: keepsAlpha,
      },
    });
  const measuring = explicit ? undefined : { sample: useStep('SAMPLE', average), gather: useStep('AVERAGE', samples) };
  const correct = useStep(explicit ? 'EVERYWHERE' : 'ON_AVERAGE', average);
  return combine([shaded], {
    draw(frame) {
      without.update(frame);
      if (withEffects.update(frame) && measuring) {
        samples.begin(SAMPLES_SIDE, SAMPLES_SIDE);
        measuring.sample(samples);
        average.begin(1, 1);
        measuring.gather(average);
      }
      correct(frame);
    },
  });
}
