import { choice, fieldParams, fraction, grain, number } from '../../src/index.js';

export const params = {
  /** `mesh` gives each colour a drifting spot. `radial` runs from the last colour at `focal-point` out to the first, and `waves` from the first at the top to the last. @group Pattern */
  pattern: choice('mesh', ['mesh', 'radial', 'waves']),
  ...fieldParams(),
  /** How far the colours are bent out of their plain shapes. @group Shape */
  distortion: fraction(0.5),
  /** Winds the colours round `focal-point`, by this many turns at its middle. @group Shape @slider -1 1 */
  swirl: number(0, { min: -2, max: 2, unit: 'turn' }),
  /** Soft creases, like those of sheets that overlap. @group Shape */
  folds: fraction(0.5),
  /** Still film grain. @group Colours */
  grain: grain(),
};
