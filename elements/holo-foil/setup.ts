import {
  turning,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type Values,
} from '../../src/index.js';
import { choiceFeatures, pageTone } from '../../src/kit.js';
import { params } from './params.js';

export function defaults({ pattern }: Values<typeof params>, subject: Subject): Preset<typeof params> {
  if (pattern === 'spotlight') return { colors: '#8b7bff', intensity: subject.silhouette ? 0.65 : undefined };
  return subject.silhouette && pattern !== 'shimmer' ? { intensity: 0.95 } : {};
}

export function setup(values: Values<typeof params>, { subject, isSet }: LayerContext): LayerSetup {
  const { unit, solid, lettering } = subject;
  // Light that bent round each stroke of a small figure would break up, and a card is a flat sheet.
  const bent = subject.silhouette ? Math.min(1, unit / 240) : 1;
  const rounded = subject.label ? 0 : bent;
  // How far a shine lifts each channel of black ink. Lifted evenly it is a brown grey, so it turns steel blue.
  const blackRise = isSet('colors') ? [0.4, 0.4, 0.4] : [0.27, 0.44, 0.85];
  const turns = turning(values, [0.06, -0.09, 0.12, 0.3], { pageTone: pageTone(subject), unit, rounded, blackRise });
  // Only its colours go round, so a lamp of one colour is at rest.
  const [colorCount] = values.pattern === 'spotlight' ? values.colors : [];
  return {
    ...turns,
    animated: turns.animated && colorCount !== 1,
    features: {
      ...choiceFeatures(params.pattern, values.pattern),
      solid,
      figure: subject.silhouette,
    },
    relief: values.pattern !== 'shimmer' || !lettering,
  };
}
