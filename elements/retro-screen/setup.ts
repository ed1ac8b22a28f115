import {
  turning,
  useSoftened,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { isFramed } from '../../src/kit.js';
import crt from './crt.glsl';
import glitch from './glitch.glsl';
import type { params } from './params.js';
import tape from './tape.glsl';

type ScreenValues = Values<typeof params & SurfaceParams>;

const PATTERNS = { crt, tape, glitch };

export function defaults(values: ScreenValues, subject: Subject): Preset<typeof params> {
  const { pattern } = values;
  if (pattern === 'crt')
    return { glow: 0.5, curvature: isFramed(subject, values) && !subject.label && !subject.lettering ? 0.4 : 0 };
  return pattern === 'tape' ? { scanlines: 0.25, grain: 0.35 } : { scanlines: 0 };
}

export function setup(values: ScreenValues, { scope, subject }: LayerContext): LayerSetup {
  const { unit } = subject;
  // What is framed is a screen, with edges and dark gaps. Otherwise the page shows in the gaps.
  const framed = isFramed(subject, values);
  const { pattern } = values;
  const glowing = values.glow > 0;
  return {
    ...turning(values, [0.125, 0.17, 0.25, 0.5], { unit }),
    glsl: PATTERNS[pattern],
    features: {
      crt: pattern === 'crt',
      tape: pattern === 'tape',
      framed,
      glowing,
      mono: !!values.colors,
    },
    margin: framed ? 0 : 24,
    inputs: (soFar) => [
      glowing
        ? useSoftened(scope, soFar, 'halation', { radius: () => Math.min(8, 2 + unit / 40), extend: framed })
        : { uniforms: { halationMap: soFar.target, halationPlace: [0, 0, 0, 0] } },
    ],
  };
}
