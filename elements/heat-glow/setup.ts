import {
  shorterSide,
  stepped,
  turning,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { inputsOf } from './inputs.js';
import type { params } from './params.js';

export const defaults = (_: unknown, { fillsBox, silhouette }: Subject): Preset<typeof params> | undefined =>
  fillsBox && !silhouette ? undefined : { detail: 0.15 };

export function setup(values: Values<typeof params & SurfaceParams>, { scope, subject }: LayerContext): LayerSetup {
  const side = shorterSide(scope.size);
  const reach = (): number => values.reach ?? 3 * Math.sqrt(subject.unit);
  const smoke = values.pattern === 'smoke';
  const { solid, ground } = subject;
  const needed = reach() * (smoke ? 1.5 : 1) - (solid ? 0 : values.inset * side);
  const margin = Math.max(0, stepped(needed, 16));
  return {
    ...turning(values, [0.11, 0.08, -0.13, 0.21], { reach: reach(), margin, ground: ground ?? [0, 0, 0] }),
    features: { smoke, solid, grainy: values.grain > 0, grounded: !!ground },
    margin,
    skip: solid ? [] : ['emit'],
    inputs: inputsOf(scope, values, reach, ground),
  };
}
