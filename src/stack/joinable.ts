import type { Params } from '../params/param.js';
import { withShared } from '../params/shared.js';
import type { Definition } from './definition.js';
import { layerParams, type LayerParams } from './layer-params.js';

/** A thing mostly stands alone, so the code for stacks is loaded only when it does not. */
const planStack: Definition['planStack'] = (root, scope) => {
  const { definition, element, layers } = root;
  const stacks = definition.kind || definition.joins?.(element) || layers.length;
  if (!stacks && !Object.keys(layerParams).some(root.isSet)) return definition.plan(root, scope);
  return scope.use('stack code', () => import('./plan-stack.js'))?.planStack(root, scope);
};

/** Lets a thing be a layer, while its `joins` says so. Its `redraw` then draws it. */
export const joinable = <P extends Params, Name extends string = never>(
  definition: Definition<P, Name> & Required<Pick<Definition<P, Name>, 'joins' | 'redraw'>>,
): Definition<P & Omit<LayerParams, keyof P>, Name> =>
  ({ ...definition, params: withShared(definition.params, layerParams), planStack }) as never;
