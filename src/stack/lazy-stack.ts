import type { Definition } from './definition.js';
import { layerParams } from './layer-params.js';

/** A background or a thing mostly stands alone, so the code for stacks is loaded only when it does not. */
export const planStack: Definition['planStack'] = (root, scope) => {
  const { definition, element, layers } = root;
  if (!layers.length && !root.children.length && !scope.layout.content && !definition.joins?.(element)) {
    // Its plan comes first, because that may claim the name `strength`.
    const gates = scope.gates.length;
    const steps = scope.steps.length;
    const picture = definition.plan(root, scope);
    const values = root.valuesOf(layerParams);
    if (!picture || scope.derive(() => !values.mask && values.strength === 1 && !root.moves('strength')))
      return picture;
    scope.gates.length = gates;
    scope.steps.length = steps;
  }
  return scope.use('stack code', () => import('./plan-stack.js'))?.planStack(root, scope);
};
