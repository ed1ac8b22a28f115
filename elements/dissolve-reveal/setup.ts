import { turning, type LayerContext, type LayerSetup, type Values } from '../../src/index.js';
import { choiceFeatures } from '../../src/kit.js';
import { params } from './params.js';
import { reveal } from './reveal.js';

/** In CSS pixels. A share of the whole reveal would be a thick band on a large subject. */
const WIDEST_RING = 24;
const RATES = [0.09, 0.13, 0.2, 0.05] as const;

export function setup(
  values: Values<typeof params> & { preset?: unknown },
  { scope, subject, element, isSet }: LayerContext,
): LayerSetup {
  const { pattern, progress } = values;
  const { presence, animated, until } = reveal(values, element);
  const current = new Float32Array(1);
  const radius = Math.hypot(scope.size.width, scope.size.height) / scope.size.pixelRatio / 2;
  const widest = pattern === 'iris' && !isSet('edgeWidth') ? WIDEST_RING / radius : 1;
  const automatic = pattern === 'draw' && !values.traceMap && subject.silhouette;
  // The wide parts of a logo are reached at different times, and a fine tip would leave steps between them.
  const pen = subject.lettering ? 0.08 : 0.16;
  // The share of the route over which a stroke fades in. A pen's tip is finer than a brush's.
  const tip = isSet('softness') || values.traceMap || subject.solid ? 0.004 : automatic ? pen : 0.18;
  const moving = turning(values, RATES, { progress: current, tip, edgeWidth: Math.min(values.edgeWidth, widest) });
  const churns = pattern === 'noise' || (values.distortion > 0 && (pattern === 'wipe' || pattern === 'iris'));
  const partial = progress !== null && progress > 0 && progress < 1;
  return {
    ...moving,
    features: {
      ...choiceFeatures(params.pattern, pattern),
      solid: subject.solid,
      inked: pattern === 'draw' && !values.preset && !isSet('colors'),
    },
    maps: automatic ? { traceMap: subject.traceMap?.({ order: 'sequence' }) } : {},
    // The route runs over a logo alone, which this lifts off its ground.
    relief: automatic && !!subject.ground,
    translucent: true,
    // Whole or gone, it has nothing to draw again.
    animated: animated || (partial && churns && moving.animated),
    until,
    animate(frame) {
      moving.animate!(frame);
      current[0] = presence(frame);
    },
  };
}
