import { color, flag, fraction, map, number } from '../../src/index.js';

export const params = {
  /** The colour of the light on the edges. Unless set, a coloured logo gets a paler tone of its own. @group Rim */
  color: color('#45c8ff'),
  /** Its brightness. @group Rim @slider 0 5 */
  intensity: number(1, { min: 0, max: 1000 }),
  /** A higher power keeps the light closer to the edge. On text it starts as 1.4. @group Rim @slider 0.2 8 */
  power: number(2.5, { min: 0, max: 100 }),
  /** How far the light replaces pale colours and a logo's bright ones, on which adding it would not show. @group Rim */
  cover: fraction(1),
  /** How far in from a flat subject's outline the light ends, as a fraction of its shorter side; 0 is no limit. It starts as 0.2 on a box or a photo, 0.04 on text, and 0 on text under 36 pixels. @group Rim @slider 0 0.5 */
  reach: number(0.13, { min: 0, max: 1 }),
  /** Multiplies the light, channel by channel. @group Rim */
  mask: map(),
  /** Leaves the subject opaque only at its edges, like ice. @group Rim */
  translucent: flag(),
  /** How clear the middle of a translucent subject is. It starts as 0.1 on a box, 0.3 on text, and 0.45 on other flat subjects. @group Rim */
  clarity: fraction(1),
};
