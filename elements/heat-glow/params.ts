import { choice, colors, fraction, grain, number, patternParams } from '../../src/index.js';

export const params = {
  /** `heat` is a heat map that pulses through the shape, and `smoke` swirls in it and drifts off. @group Glow */
  pattern: choice('heat', ['heat', 'smoke']),
  /** From the coldest to the hottest. The coldest fades into the page. Unless set, they start from a pale yellow on a light page. @group Glow */
  colors: colors('#1b0f7a, #2b4bff, #23c6f5, #ffe873, #ff8a1e, #f5264f'),
  /** How far the glow reaches past the shape. Unless set, it grows with the subject: 30 on a headline, 75 on a large logo. @group Glow @slider 4 200 */
  reach: number(null, { min: 1, max: 600, unit: 'px' }),
  /** How hot the shape is inside. @group Glow */
  innerGlow: fraction(0.5),
  /** How hot the air round it is. @group Glow */
  outerGlow: fraction(0.42),
  /** How far the subject's light parts are hotter than its dark ones. Unless set, it is 0.15 on text, models and logos. @group Glow */
  detail: fraction(0.7),
  /** Still film grain. @group Glow */
  grain: grain(),
  ...patternParams(),
};
