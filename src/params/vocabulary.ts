import { fraction, number } from './number.js';
import { vector } from './vector.js';

/** The rows that mean the same on every tag with a pattern. */
export const patternParams = () => ({
  /** How fast the pattern moves: 0 holds it, and less runs it backwards. To change pace without a jump, use `playback-rate`. @group Pattern @slider -4 4 */
  speed: number(1, { min: -100, max: 100 }),
  /** How large the pattern is: 2 is twice the size. @group Pattern @slider 0.25 4 */
  scale: number(1, { min: 0.05, max: 50 }),
  /** Turns the pattern clockwise. @group Pattern @slider -180 180 */
  rotation: number(0, { unit: 'deg' }),
  /** Each number gives another arrangement of the same look. @group Pattern @slider 0 100 */
  seed: number(0, { min: -1e4, max: 1e4 }),
});

/** A point as fractions of the box, from its top left. It may lie outside. */
export const focalPoint = (x = 0.5, y = 0.5) => vector([x, y] as readonly number[], { min: -10, max: 10 });

/** The amount that the GLSL function `grained()` takes. */
export const grain = (initial = 0) => fraction(initial);
