import {
  backgroundBehind,
  shorterSide,
  stepped,
  toSrgb,
  turning,
  useBackdrop,
  useSoftened,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { isFramed } from '../../src/kit.js';
import fluted from './fluted.glsl';
import optics from './optics.glsl';
import { params } from './params.js';
import patterns from './patterns.glsl';

type GlassValues = Values<typeof params & SurfaceParams>;

/** On a background, a pane with content is a panel. One that holds only a picture is a filter on that picture. */
export const takesBox = (element: HTMLElement): boolean =>
  (!!element.textContent.trim() || !element.querySelector(':scope>:is(img,picture,svg,video,canvas)')) &&
  !!backgroundBehind(element);

export function defaults(values: GlassValues, subject: Subject): Preset<typeof params> {
  const { pattern } = values;
  if (subject.label && pattern === null) return { pattern: 'liquid', fringe: 0.3 };
  if (pattern === 'water') return { speed: 1 };
  if (pattern === 'lens' || pattern === 'liquid') return { fringe: 0.3 };
  if (pattern === 'frosted') return {};
  return { pattern: 'fluted', ...(!isFramed(subject, values) && subject.silhouette && { distortion: 0.25 }) };
}

export function setup(values: GlassValues, { scope, subject }: LayerContext): LayerSetup {
  const whole = subject.label;
  const unit = whole ? shorterSide(scope.size) : subject.unit;
  const background = whole ? backgroundBehind(scope.element) : undefined;
  // What is not framed is bent and blurred past its box.
  const framed = isFramed(subject, values);
  const suited = (): number => (background ? 12 : Math.min(12, 1 + unit / 50));
  const blur = (): number => values.blurRadius ?? (values.pattern === 'frosted' ? suited() : 0);
  const blurred = blur() > 0;
  const patterned = values.pattern === 'fluted' ? fluted : patterns;
  const turn = [Math.cos, Math.sin].map((of) => of((values.rotation * Math.PI) / 180));
  const dye = [...values.color.slice(0, 3).map(toSrgb), values.color[3]];
  return {
    ...turning(values, [0.07, -0.11, 0.17, 0.23], { unit, dye, turn, blurRadius: blur() }),
    glsl: `${optics}\n${patterned}`,
    features: {
      ...Object.fromEntries(params.pattern.choices!.map((name) => [name, name === values.pattern])),
      framed,
      whole,
      panel: !!background,
      prepared: blurred || !!background,
      split: values.fringe > 0,
      grainy: values.grain > 0,
      dyed: dye[3] > 0,
    },
    margin: framed ? 0 : stepped(8 + 2.5 * blur(), 16),
    // `behindAt()` reads the last of these that there is: the backdrop, and then its blur or the picture's.
    inputs(soFar) {
      const backdrop = background && useBackdrop(scope, soFar, 'behind', background);
      return [
        backdrop ?? { uniforms: { behindMap: soFar.target, behindPlace: [0, 0, 0, 0] } },
        ...(blurred ? [useSoftened(scope, backdrop ?? soFar, 'behind', { radius: blur, extend: framed })] : []),
      ];
    },
  };
}
