import {
  shorterSide,
  turning,
  useSoftened,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import crt from './crt.glsl';
import type { params } from './params.js';

type ScreenValues = Values<typeof params & SurfaceParams>;

/** A photo is a screen, with edges and dark gaps. Text, a logo or a model floats, and the page shows in its gaps. */
const isFramed = ({ fit }: ScreenValues, { kind }: Subject): boolean => kind === 'picture' || fit === 'cover';

export function defaults(values: ScreenValues, subject: Subject): Preset<typeof params> {
  const { pattern } = values;
  if (pattern === 'crt') return { glow: 0.5, curvature: isFramed(values, subject) && !subject.content ? 0.4 : 0 };
  return pattern === 'tape' ? { scanlines: 0.25, grain: 0.35 } : { scanlines: 0 };
}

export function setup(values: ScreenValues, { scope, subject }: LayerContext): LayerSetup {
  const unit = subject.unit ?? shorterSide(scope.size);
  const framed = isFramed(values, subject);
  const { pattern } = values;
  const glowing = values.glow > 0;
  return {
    ...turning(values, [0.125, 0.17, 0.25, 0.5], { unit }),
    glsl: pattern === 'crt' ? crt : scope.use('screen faults', () => import('./faults.js'))?.[pattern],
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
