import { choice, colors, flag, focalPoint, fraction, map, number, patternParams } from '../../src/index.js';

export const params = {
  /** From 0, gone, to 1, whole. Unless it is set, the subject appears by itself when it is first seen. @group Reveal */
  progress: number(null, { min: 0, max: 1 }),
  /** How long it takes to appear or to go. @group Reveal @slider 0.2 6 */
  duration: number(2, { min: 0.01, max: 3600, unit: 's' }),
  /** It vanishes again after it has appeared by itself, over and over. @group Reveal */
  loop: flag(),
  /** Setting it plays the subject out, and removing it plays it in. It wins over `progress` and `loop`. @group Reveal */
  gone: flag(),
  /** The order in which its parts appear. `draw` follows the strokes of text and logos, and `dust` blows away in grains. @group Reveal */
  pattern: choice('noise', ['noise', 'wipe', 'iris', 'blocks', 'draw', 'dust']),
  /** Where `iris` opens, as fractions of the subject. @group Reveal */
  focalPoint: focalPoint(),
  /** A route for `draw`, in place of the automatic one. R is the progress at which a point appears. @group Reveal */
  traceMap: map({ nearest: true }),
  /** The edge, from its front to where it has cooled into the subject. Unless set, `draw` takes the subject's own colour. @group Edge */
  colors: colors('#fff3b0, #ffa21f, #f0350f, #5c0d12'),
  /** The share of the reveal for which a point glows; 0 is no edge. Unless set, the edge of `iris` is at most 24 pixels wide. @group Edge */
  edgeWidth: fraction(0.2),
  /** How gradually a point fades in; 0 is a clean cut. @group Edge */
  softness: fraction(0),
  /** How ragged the front of `wipe` and `iris` is, and how scattered `blocks` are. @group Edge */
  distortion: fraction(0.3),
  ...patternParams(),
};
