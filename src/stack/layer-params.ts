import { choice } from '../params/keywords.js';
import { map } from '../params/map.js';
import { fraction, number } from '../params/number.js';
import { shared } from '../params/shared.js';
import { contentParams } from '../subjects/params.js';

/** What every tag that can be a layer has. */
export const layerParams = shared('layer', {
  /** How much of the effect shows. At 0 the subject is as it would be without it. @group Layer */
  strength: fraction(1),
  /** Multiplies `strength` by this map's red and alpha. @group Layer */
  mask: map(),
  /** The [contrast](../guides/contrast.md) that words keep, on the picture or filled by it; 0 is off. Unless set, built-in surface tags keep 4.5 for a label, and 3 on average for text. @group Layer @slider 0 12 */
  minContrast: number(null, { min: 0, max: 21 }),
});

export const backgroundParams = {
  ...layerParams,
  ...contentParams,
  ...shared('background', {
    /** How it meets what lies under it, when it is a layer. @group Layer */
    blend: choice('normal', ['normal', 'add', 'multiply', 'screen', 'overlay']),
  }),
};

export type LayerParams = typeof layerParams;
export type BackgroundParams = typeof backgroundParams;
