import { choice, color, focalPoint, fraction, grain, number, patternParams } from '../../src/index.js';
import { contentParams } from '../../src/kit.js';

const { speed, ...pattern } = patternParams();

export const params = {
  /** What of the content the glass works on. `backdrop` is whatever the page shows behind it, and the default for a pane that is fixed, sticky or padded. @group Subject */
  subject: { ...contentParams.subject, ...choice(null, ['text', 'box', 'element', 'backdrop']) },
  /** The glass. `liquid` has a flat middle and a rim that bends. Unless set, it is `liquid` on a box and `fluted` on all else. @group Glass */
  pattern: choice(null, ['fluted', 'frosted', 'lens', 'water', 'liquid']),
  /** How far the glass bends what is behind it. Unless set, `fluted` bends text and vector logos half as far. @group Glass */
  distortion: fraction(0.5),
  /** Blurs what is behind it, as CSS's `blur()` does. Unless set, only `frosted` blurs, as much as suits the subject. @group Glass @slider 0 40 */
  blurRadius: number(null, { min: 0, max: 200, unit: 'px' }),
  /** How far bent light splits into colours. Unless set, it is 0.3 for `lens` and `liquid`. @group Glass */
  fringe: fraction(0),
  /** The strength of highlights, shadows and caustics. @group Glass */
  shine: fraction(0.5),
  /** The colour of the glass. Its alpha says how far it covers what is behind. @group Glass */
  color: color('transparent'),
  /** The middle of `lens` and `liquid`, as fractions of the box. @group Glass */
  focalPoint: focalPoint(),
  /** Still grain, as of etched glass. @group Glass */
  grain: grain(),
  /** How fast the glass drifts or the water moves. Unless set, it is 1 for `water`. @group Pattern @slider -4 4 */
  speed: { ...speed, default: 0 },
  ...pattern,
};
