import type { Params } from '../params/param.js';
import { withShared } from '../params/shared.js';
import { contentOf } from '../subjects/child-content.js';
import type { Definition } from './definition.js';
import { backgroundParams, type BackgroundParams } from './layer-params.js';
import { planStack } from './lazy-stack.js';

/** Makes a definition a background: alone it fills its box, and as a layer it fills the subject's shape. */
export const background = <P extends Params, Name extends string = never>(
  definition: Definition<P, Name>,
): Definition<P & Omit<BackgroundParams, keyof P>, Name> =>
  ({
    ...definition,
    params: withShared(definition.params, backgroundParams),
    kind: 'background',
    planStack,
    contentOf,
  }) as never;
