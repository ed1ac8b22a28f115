import { colors, focalPoint, fraction, grain, number, patternParams } from '../../src/index.js';

const { speed, ...pattern } = patternParams();

/** The rows that each change the picture by themselves. */
export const grades = {
  /** A gradient map, from the shadows to the highlights. Two colours make a duotone. @group Colour */
  colors: colors(null),
  /** Brightens or darkens, in stops. @group Colour @slider -2 2 */
  exposure: number(0, { min: -10, max: 10 }),
  /** Above 1, tones move away from the middle grey. @group Colour @slider 0 2 */
  contrast: number(1, { min: 0, max: 20 }),
  /** 0 is black and white. @group Colour @slider 0 2 */
  saturation: number(1, { min: 0, max: 10 }),
  /** Towards amber above 0, and towards blue below. @group Colour */
  warmth: number(0, { min: -1, max: 1 }),
  /** Lifts the blacks and dulls the whites, as in an old print. @group Colour */
  fade: fraction(0),
  /** Film grain. @group Texture */
  grain: grain(),
  /** Prints it on creased, fibrous paper. @group Texture */
  paper: fraction(0),
  /** Darkens it away from `focal-point`. @group Texture */
  vignette: fraction(0),
};

export const params = {
  ...grades,
  /** How far `colors` replace the picture's own. @group Colour */
  tint: fraction(1),
  /** The middle of the vignette, as fractions of the box. @group Texture */
  focalPoint: focalPoint(),
  /** How fast the grain changes: 1 is 24 times a second. @group Pattern @slider 0 2 */
  speed: { ...speed, default: 0 },
  ...pattern,
};
