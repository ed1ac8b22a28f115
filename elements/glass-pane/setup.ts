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
  type Offscreen,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { choiceFeatures, cssSizeOf, isFramed, isTag, TREE } from '../../src/kit.js';
import fluted from './fluted.glsl';
import optics from './optics.glsl';
import { canBend, FROST, useSheet } from './over-page.js';
import { params } from './params.js';
import patterns from './patterns.glsl';

type GlassValues = Values<typeof params & Omit<SurfaceParams, 'subject'>>;

const RATES = [0.07, -0.11, 0.17, 0.23] as const;
const NO_FEATURES = { framed: false, panel: false, prepared: false, split: false, grainy: false, dyed: false };

const turnOf = ({ rotation }: GlassValues): number[] =>
  [Math.cos, Math.sin].map((of) => of((rotation * Math.PI) / 180));

const dyeOf = ({ color }: GlassValues): number[] => [...color.slice(0, 3).map(toSrgb), color[3]];

/** The shader declares what `behindAt()` reads even where it never calls that, so those uniforms need some value. */
const nothingBehind = ({ target }: Offscreen) => ({ uniforms: { behindMap: target, behindPlace: [0, 0, 0, 0] } });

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

/** Over the page, the browser shows what is behind, and the shader draws only the rim and the tint. */
function overPage(values: GlassValues, { scope, subject }: LayerContext): LayerSetup {
  const [width, height] = cssSizeOf(scope.size);
  const unit = shorterSide(scope.size);
  const frosted = values.pattern === 'frosted' || !canBend();
  const sheet = useSheet(scope);
  const slab = {
    width,
    height,
    corners: subject.corners!,
    rim: Math.min(28 * values.scale, 0.4 * unit),
    distortion: values.distortion,
    blur: values.blurRadius ?? (frosted ? FROST : 3),
  };
  // Clear glass would leave its label on whatever passes behind it, so it is a little of the page's own colour.
  const milk = [...(subject.page ?? [1, 1, 1]).slice(0, 3).map(toSrgb), 0.5];
  const dye = values.color[3] ? dyeOf(values) : milk;
  sheet?.show(slab);
  return {
    ...turning(values, RATES, { unit, dye, turn: turnOf(values), blurRadius: 0 }),
    glsl: `${optics}\n${patterns}`,
    features: { ...choiceFeatures(params.pattern, 'liquid'), ...NO_FEATURES, whole: true, clear: true },
    translucent: true,
    inputs: (soFar) => [nothingBehind(soFar)],
  };
}

export function setup(values: GlassValues, context: LayerContext): LayerSetup {
  const { scope, subject } = context;
  if (subject.corners && isTag(scope.element) && scope.element[TREE].tag!.subject === 'backdrop')
    return overPage(values, context);
  const whole = subject.label;
  const unit = whole ? shorterSide(scope.size) : subject.unit;
  const background = whole ? backgroundBehind(scope.element) : undefined;
  // What is not framed is bent and blurred past its box.
  const framed = isFramed(subject, values);
  const suited = (): number => (background ? 12 : Math.min(12, 1 + unit / 50));
  const blur = (): number => values.blurRadius ?? (values.pattern === 'frosted' ? suited() : 0);
  const blurred = blur() > 0;
  const patterned = values.pattern === 'fluted' ? fluted : patterns;
  const dye = dyeOf(values);
  return {
    ...turning(values, RATES, { unit, dye, turn: turnOf(values), blurRadius: blur() }),
    glsl: `${optics}\n${patterned}`,
    features: {
      ...choiceFeatures(params.pattern, values.pattern),
      clear: false,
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
        backdrop ?? nothingBehind(soFar),
        ...(blurred ? [useSoftened(scope, backdrop ?? soFar, 'behind', { radius: blur, extend: framed })] : []),
      ];
    },
  };
}
