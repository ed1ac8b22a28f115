import type { Params } from '../params/param.js';
import { withShared } from '../params/shared.js';
import { surfaceParams, type SurfaceParams } from '../subjects/params.js';
import { contentOf } from '../subjects/child-content.js';
import type { Definition } from './definition.js';
import { codeOf, type LayerOptions } from './layer-options.js';
import { layerParams, type LayerParams } from './layer-params.js';
import { planStack } from './plan-stack.js';

/** A surface effect: one that works on any subject, alone or stacked with others. */
export function layer<P extends Params, Name extends string = never>(
  options: LayerOptions<P, Name>,
): Definition<P & Omit<SurfaceParams & LayerParams, keyof P>, Name> {
  const { presets, size, stillTime } = options;
  const params = withShared(options.params, { ...layerParams, ...surfaceParams });
  const kind = codeOf(options as unknown as LayerOptions).stages.join() === 'finish' ? 'filter' : 'material';
  return { params, presets, size, stillTime, kind, plan: planStack, planStack, contentOf, layer: options } as never;
}
