import {
  toSrgb,
  turning,
  useSoftened,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { params } from './params.js';

type GlassValues = Values<typeof params & SurfaceParams>;

/** The margin grows in steps of this many CSS pixels, so a `blur-radius` in motion seldom needs a new plan. */
const MARGIN_STEP = 16;

export function defaults({ pattern, fit }: GlassValues, subject: Subject): Preset<typeof params> {
  if (pattern === 'fluted') return subject.kind === 'vector' && fit !== 'cover' ? { distortion: 0.25 } : {};
  if (pattern === 'water') return { speed: 1 };
  return pattern === 'frosted' ? {} : { fringe: 0.3 };
}

export function setup(values: GlassValues, { scope, subject }: LayerContext): LayerSetup {
  const { width, height, pixelRatio } = scope.size;
  const unit = subject.unit ?? Math.min(width, height) / pixelRatio;
  // A photo keeps its straight edges. Text, a logo or a model is bent and blurred past its box.
  const framed = subject.kind === 'picture' || values.fit === 'cover';
  const blur = (): number => values.blurRadius ?? (values.pattern === 'frosted' ? Math.min(12, 1 + unit / 50) : 0);
  const blurred = blur() > 0;
  return {
    ...turning(values, [0.07, -0.11, 0.17, 0.23], {
      unit,
      blurRadius: blur(),
      dye: [...values.color.slice(0, 3).map(toSrgb), values.color[3]],
      corners: [0, 0, 0, 0],
    }),
    features: {
      ...Object.fromEntries(params.pattern.choices!.map((name) => [name, name === values.pattern])),
      framed,
      blurred,
      split: values.fringe > 0,
      grainy: values.grain > 0,
      whole: false,
    },
    margin: framed ? 0 : Math.ceil((8 + 2.5 * blur()) / MARGIN_STEP) * MARGIN_STEP,
    inputs: (soFar) => [
      blurred
        ? useSoftened(scope, soFar, 'frosted', { radius: blur, extend: framed })
        : { uniforms: { frostedMap: soFar.target, frostedPlace: [0, 0, 0, 0] } },
    ],
  };
}
