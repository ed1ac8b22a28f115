import { choice, fieldParams, grain, number } from '../../src/index.js';

export const params = {
  /** The form that the light takes. @group Pattern */
  pattern: choice('rays', ['rays', 'panels', 'aurora', 'ring']),
  ...fieldParams(),
  /** How bright the light is. @group Light @slider 0 3 */
  intensity: number(1, { min: 0, max: 10 }),
  /** Multiplies the number of rays, panels or streaks. @group Light @slider 0.25 3 */
  density: number(1, { min: 0.1, max: 6 }),
  /** Multiplies how far the light reaches. @group Light @slider 0.25 3 */
  reach: number(1, { min: 0.05, max: 10 }),
  /** Still film grain. @group Colours */
  grain: grain(),
};
