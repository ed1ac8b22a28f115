import { choice, colors, fraction, grain, patternParams } from '../../src/index.js';

export const params = {
  /** `crt` is a picture tube, `tape` is a worn video cassette, and `glitch` breaks up in short bursts. @group Screen */
  pattern: choice('crt', ['crt', 'tape', 'glitch']),
  /** Makes it a one-colour screen, from black to full brightness. @group Screen */
  colors: colors(null),
  /** How far the picture wavers, tears or breaks up. @group Screen */
  distortion: fraction(0.5),
  /** How far red and blue miss green. @group Screen */
  fringe: fraction(0.35),
  /** How dark the gaps between lines are. Unless set, it is 0.25 for `tape` and 0 for `glitch`. @group Screen */
  scanlines: fraction(0.6),
  /** How far the glass bulges and its corners darken. Unless set, only a `crt` that shows a picture is curved. @group Screen */
  curvature: fraction(0),
  /** How far bright parts shine into their surroundings. Unless set, it is 0.5 for `crt`. @group Screen */
  glow: fraction(0),
  /** Noise in the signal. Unless set, it is 0.35 for `tape`. @group Screen */
  grain: grain(0.1),
  ...patternParams(),
};
