import { integer, number, text } from '../../src/index.js';

export const params = {
  /** The child that shows, counted from 0. Setting it starts a transition, and it wraps round. @group Slides @slider 0 8 */
  index: integer(0),
  /** The seconds from one child to the next in a slideshow, the transition included; 0 is off. @group Slides @slider 0 10 */
  interval: number(0, { min: 0, unit: 's' }),
  /** The seconds that a transition takes. @group Slides @slider 0 4 */
  duration: number(1.2, { min: 0, unit: 's' }),
  /** How far it is from the child at `index` to the next. Past 1 it goes on to further children. While it is set, `interval` is off. @group Slides @slider 0 1 */
  progress: number(null),
  /** The GLSL of a transition in the gl-transitions format. It wins over `shader`, and that over `preset`. @group Source */
  code: text(),
  /** The URL of a file in that format. @group Source */
  shader: text(),
};
