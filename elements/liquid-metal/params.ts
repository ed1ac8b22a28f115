import { colors, fraction, number, patternParams } from '../../src/index.js';

export const params = {
  /** The metal, from its darkest reflection to its brightest. @group Metal */
  colors: colors('#090a10, #424a5e, #98a3b8, #dde4f0, #fff'),
  /** How much of the subject's own colour the metal takes. @group Metal */
  tint: fraction(0),
  /** How far the edges of reflections split into colours. @group Metal */
  fringe: fraction(0.3),
  /** 0 is a mirror, and 1 is satin. @group Metal */
  softness: fraction(0.15),
  /** How far the liquid bends its reflections. @group Metal */
  distortion: fraction(0.5),
  /** How far the subject's own lights and darks show in the metal. Unless set, it is 0.75 on a photo. @group Metal */
  detail: fraction(0.25),
  /** The width of the rim on a button or a card. Unless set, it is 2 to 3.5, by the box's size. @group Metal @slider 1 16 */
  rimWidth: number(null, { min: 0, max: 1000, unit: 'px' }),
  ...patternParams(),
};
