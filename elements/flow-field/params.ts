import { choice, fieldParams, fraction, grain, number } from '../../src/index.js';

export const params = {
  /** What flows. @group Pattern */
  pattern: choice('silk', ['silk', 'marble', 'smoke', 'contours', 'caustics', 'swirl', 'strands', 'neural']),
  ...fieldParams(),
  /** How strongly the flow bends the pattern. @group Shape */
  distortion: fraction(0.5),
  /** Multiplies the number of folds, bands, lines or arms, or the fineness of smoke and filaments. @group Shape @slider 0.25 3 */
  density: number(1, { min: 0.1, max: 8 }),
  /** Under 1, the colours of `marble`, `smoke` and `swirl` part into bands, whose edges are sharp at 0. @group Shape */
  softness: fraction(1),
  /** The width of the lines of `contours` and `strands`. @group Shape @slider 0.5 6 */
  thickness: number(1, { min: 0, max: 100, unit: 'px' }),
  /** How far the arms of `swirl` wind. At 0 they are straight, and less winds them the other way. @group Shape @slider -4 4 */
  twist: number(1, { min: -20, max: 20 }),
  /** Still film grain. @group Colours */
  grain: grain(),
};
