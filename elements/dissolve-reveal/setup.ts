import {
  cyclesAt,
  frac,
  turning,
  type Frame,
  type LayerContext,
  type LayerSetup,
  type Reveal,
  type Values,
} from '../../src/index.js';
import { params } from './params.js';

/** A loop rests at whole for this share of its time. */
const REST = 0.2;
/** In CSS pixels. A share of the whole reveal would be a thick band on a large subject. */
const WIDEST_RING = 24;
const RATES = [0.09, 0.13, 0.2, 0.05] as const;

function progressAt(frame: Frame, { progress, loop, duration }: Values<typeof params>): number {
  if (progress !== null) return progress;
  // Paper shows all that is only waiting to be seen.
  if (frame.urgent && !frame.exported) return 1;
  if (!loop) return Math.min(1, Math.max(0, frame.age / duration));
  const turn = frac(cyclesAt(frame, (1 - REST) / (2 * duration)));
  return Math.min(1, (1 - Math.abs(2 * turn - 1)) / (1 - REST));
}

export const reveal = (values: Values<typeof params>): Reveal => ({
  presence: (frame) => progressAt(frame, values),
  animated: values.progress === null,
  until: values.progress === null && !values.loop ? values.duration : undefined,
});

export function setup(
  values: Values<typeof params> & { preset?: unknown },
  { scope, subject, isSet }: LayerContext,
): LayerSetup {
  const { pattern, progress } = values;
  const current = new Float32Array(1);
  const radius = Math.hypot(scope.size.width, scope.size.height) / scope.size.pixelRatio / 2;
  const widest = pattern === 'iris' && !isSet('edgeWidth') ? WIDEST_RING / radius : 1;
  const moving = turning(values, RATES, { progress: current, edgeWidth: Math.min(values.edgeWidth, widest) });
  const automatic = pattern === 'draw' && !values.traceMap && subject.silhouette;
  const churns = pattern === 'noise' || (values.distortion > 0 && (pattern === 'wipe' || pattern === 'iris'));
  return {
    ...moving,
    features: {
      ...Object.fromEntries(params.pattern.choices!.map((name) => [name, name === pattern])),
      solid: subject.solid,
      inked: pattern === 'draw' && !values.preset && !isSet('colors'),
    },
    maps: automatic ? { traceMap: subject.traceMap?.({ order: 'sequence' }) } : {},
    // The route runs over a logo alone, which this lifts off its ground.
    relief: automatic && !!subject.ground,
    translucent: true,
    // Whole or gone, it has nothing to draw again.
    animated: progress === null || (progress > 0 && progress < 1 && churns && moving.animated),
    until: reveal(values).until,
    animate(frame) {
      moving.animate!(frame);
      current[0] = progressAt(frame, values);
    },
  };
}
