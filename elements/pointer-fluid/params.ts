import { choice, colors, fraction, number, type CommonParams, type Values } from '../../src/index.js';

export const params = {
  /** `ink` and `smoke` are swirling dye, and `trail` is a ribbon. `ripples` and `smear` bend a picture. On a picture, `ripples` is the default. @group Pattern */
  pattern: choice('ink', ['ink', 'smoke', 'trail', 'ripples', 'smear']),
  /** The colours of the dye, which strokes take in turn. Each pattern has its own unless set. @group Colours */
  colors: colors(null),
  /** How wide a stroke is: 2 is twice the size. @group Pattern @slider 0.25 4 */
  scale: number(1, { min: 0.1, max: 8 }),
  /** How much dye a stroke leaves, or how far it bends a picture. @group Pattern @slider 0 3 */
  intensity: number(1, { min: 0, max: 8 }),
  /** How much the flow curls into small eddies. `ripples` has none. @group Pattern */
  swirl: fraction(0.5),
  /** How long it takes to settle after the last stroke. Each pattern has its own unless set. @group Pattern @slider 0.5 10 */
  lifetime: number(4, { min: 0.1, max: 60, unit: 's' }),
  /** How much it moves by itself. Unless set, 0.5 for a background, and 0 on a picture, on the page or when hidden. @group Motion */
  stir: fraction(0.5),
  /** Each number gives another way of stirring. @group Motion @slider 0 100 */
  seed: number(0, { min: -1e4, max: 1e4 }),
  /** `page` draws over the whole viewport, and leaves the tag with no box of its own. @group Pattern */
  area: choice('box', ['box', 'page']),
  /** How finely the dye is kept: 2 has twice the texels each way, at four times the cost. @group Quality @slider 0.25 2 */
  detail: number(1, { min: 0.1, max: 3 }),
};

export type FluidValues = Values<typeof params & CommonParams>;
