import { turning, type LayerContext, type LayerSetup, type Values } from '../../src/index.js';
import { grades, type params } from './params.js';
import { presets } from './presets.js';

export function setup(values: Values<typeof params>, { css, isSet }: LayerContext): LayerSetup {
  // A tag that has been told nothing still shows a grade.
  const bare = !isSet('preset') && !Object.keys(grades).some(isSet);
  const colors = values.colors ?? grades.colors.resolve!(presets.dusk.colors, css)!;
  return {
    ...turning(values, [0.25, 0, 0, 0], { colors }),
    animated: !!(values.speed && values.grain),
    features: { mapped: bare || !!values.colors, grainy: values.grain > 0, creased: values.paper > 0 },
  };
}
