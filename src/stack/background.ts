import type { Params } from '../params/param.js';
import { withShared } from '../params/shared.js';
import type { Definition } from './definition.js';
import { backgroundParams, layerParams, type BackgroundParams, type LayerParams } from './layer-params.js';
import { planStack, stackChunksOf } from './lazy-stack.js';
import { outcomeOf } from './outcome.js';

/** Makes a definition a background: alone it fills its box, and as a layer it fills the subject's shape. */
export function background<P extends Params, Name extends string = never>(
  definition: Definition<P, Name>,
): Definition<P & Omit<BackgroundParams, keyof P>, Name> {
  return { ...withRows(definition, backgroundParams), kind: 'background' };
}

/** Lets a standalone effect work on a subject, as a filter does, whenever its `joins` returns true. Its `redraw` then draws it. */
export function joinable<P extends Params, Name extends string = never>(
  definition: Definition<P, Name> & Required<Pick<Definition<P, Name>, 'joins' | 'redraw'>>,
): Definition<P & Omit<LayerParams, keyof P>, Name> {
  return withRows(definition, layerParams);
}

/** The definition with a shared table's rows, and the means to be part of a stack. */
function withRows<P extends Params, Name extends string, Rows extends Params>(
  definition: Definition<P, Name>,
  rows: Rows,
): Definition<P & Omit<Rows, keyof P>, Name> {
  const params = withShared(definition.params, rows);
  return { ...definition, params, planStack, stackChunksOf, outcomeOf } as unknown as Definition<
    P & Omit<Rows, keyof P>,
    Name
  >;
}
