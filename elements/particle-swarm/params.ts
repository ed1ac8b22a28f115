import { fraction, integer, number, type CommonParams, type Values } from '../../src/index.js';
import { MAX_GRAINS } from '../../src/kit.js';

export const params = {
  /** How many particles make up the subject. Unless set, it suits the subject and the box. @group Particles @slider 100 50000 */
  count: integer(null, { min: 1, max: MAX_GRAINS }),
  /** A factor on the count, while `count` is not set. @group Particles @slider 0.05 4 */
  density: number(1, { min: 0.01, max: 100 }),
  /** A particle's width, as a factor on the distance between neighbours. From about 1.6 they close up, which is the default on a photo. @group Particles @slider 0.2 3 */
  size: number(1.15, { min: 0, max: 16 }),
  /** The most that chance takes off a particle's size. @group Particles */
  variation: fraction(0.3),
  /** Each number gives another arrangement. @group Particles @slider 0 100 */
  seed: integer(0),
  /** At 0 the particles are scattered and gone, and at 1 they have gathered. @group Motion */
  progress: fraction(1),
  /** How far from a pointer particles give way; 0 is off. Unless set, it suits the subject. @group Motion @slider 0 200 */
  radius: number(null, { min: 0, max: 2000, unit: 'px' }),
  /** How much particles swing to and fro as they spring back. @group Motion */
  bounce: fraction(0.4),
  /** How far particles wander by themselves. With 0, the tag rests when nothing else moves. @group Motion @slider 0 20 */
  drift: number(0, { min: 0, max: 200, unit: 'px' }),
  /** How long the particles take to fly to a new subject. @group Motion @slider 0 4 */
  duration: number(1.2, { min: 0, max: 60, unit: 's' }),
};

export type SwarmValues = Values<typeof params & CommonParams>;
