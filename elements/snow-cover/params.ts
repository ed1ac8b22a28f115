import { color, flag, fraction, number, vector } from '../../src/index.js';

export const params = {
  /** How far down the snow reaches: 0 is none, 0.5 is to a sphere's equator, and 1 is everywhere. @group Cover */
  amount: fraction(0.3),
  /** How abruptly the snow ends. @group Cover @slider 0.5 30 */
  sharpness: number(8, { min: 0.01, max: 1000 }),
  /** Where the snow comes from, in the subject's space. @group Cover @slider -1 1 */
  direction: vector([0, 1, 0]),
  /** Makes the snow's edge ragged; 0 is off. @group Cover */
  noise: fraction(0.3),
  /** The snow's thickness, as a fraction of a model's radius, a picture's height or a line of text. On a flat subject it starts as 0.045. @group Cover @slider 0 0.12 */
  depth: number(0, { min: 0, max: 0.5 }),
  /** Thins the caps on thin strokes of a flat subject. @group Cover */
  proportional: flag(true),
  /** Grows frost inwards from the whole outline of a flat subject, in place of a cover from above. @group Cover */
  rime: flag(),
  /** Shapes the snow on a model into drifts with shaded sides. Unless set it is 0.75, or 0 with a `color` of your own. @group Cover @slider 0 1 */
  drifts: number(null, { min: 0, max: 1 }),
  /** The snow's colour. @group Colour */
  color: color('white'),
  /** Its colour where it is seen edge-on. @group Colour */
  fresnelColor: color('#a9c6f2'),
  /** How much of that colour shows. @group Colour @slider 0 3 */
  fresnel: number(0.6, { min: 0, max: 100 }),
  /** A higher power keeps that colour closer to the edge. @group Colour @slider 0.2 8 */
  fresnelPower: number(3, { min: 0, max: 100 }),
  /** Glints that come and go; 0 is off. @group Weather */
  sparkle: fraction(0),
  /** How thickly flakes fall; 0 is off. @group Weather */
  snowfall: fraction(0),
  /** The time that the snow takes to build up to `amount`; 0 is at once. @group Weather @slider 0 20 */
  accumulate: number(0, { min: 0, unit: 's' }),
};
