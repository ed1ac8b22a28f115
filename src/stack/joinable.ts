import type { Params } from '../params/param.js';
import { withShared } from '../params/shared.js';
import { contentOf } from '../subjects/child-content.js';
import type { Definition } from './definition.js';
import { layerParams, type LayerParams } from './layer-params.js';
import { planStack } from './lazy-stack.js';

/** Lets a thing be a layer, while its `joins` says so. Its `redraw` then draws it. */
export const joinable = <P extends Params, Name extends string = never>(
  definition: Definition<P, Name> & Required<Pick<Definition<P, Name>, 'joins' | 'redraw'>>,
): Definition<P & Omit<LayerParams, keyof P>, Name> =>
  ({ ...definition, params: withShared(definition.params, layerParams), planStack, contentOf }) as never;
