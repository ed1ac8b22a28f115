import type { Params } from '../params/param.js';
import { withShared } from '../params/shared.js';
import { surfaceParams, type SurfaceParams } from '../subjects/params.js';
import type { Definition } from './definition.js';
import { codeOf, type LayerOptions } from './layer-options.js';
import { layerParams, type LayerParams } from './layer-params.js';
import { planStack, stackChunksOf } from './lazy-stack.js';
import { outcomeOf } from './outcome.js';

/** A surface effect: one that works on any subject, alone or stacked with others. */
export function layer<P extends Params, Name extends string = never>(
  options: LayerOptions<P, Name>,
): Definition<P & Omit<SurfaceParams & LayerParams, keyof P>, Name> {
  const { presets, size, stillTime, reveal } = options;
  const params = withShared(options.params, { ...layerParams, ...surfaceParams });
  const kind = codeOf(options as unknown as LayerOptions).stages.join() === 'finish' ? 'filter' : 'material';
  const definition = {
    params,
    presets,
    size,
    stillTime,
    reveal,
    kind,
    plan: planStack,
    planStack,
    stackChunksOf,
    outcomeOf,
    layer: options,
  };
  return definition as unknown as Definition<P & Omit<SurfaceParams & LayerParams, keyof P>, Name>;
}
