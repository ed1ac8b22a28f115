import { choice, colors, focalPoint, fraction, patternParams } from '../../src/index.js';

export const params = {
  /** `foil` is a rainbow sheet, `glitter` is flakes, `shine` is a band that passes, `spotlight` is a lamp at `focal-point`, and `shimmer` is a quiet sweep along words. @group Foil */
  pattern: choice('foil', ['foil', 'glitter', 'shine', 'spotlight', 'shimmer']),
  /** The colours that the light breaks into, in order. `shimmer` has none. @group Foil */
  colors: colors('#ff6ec7, #ffc46b, #b9f57a, #4fe3f0, #6f8cff, #c77dff'),
  /** How far it covers the subject. Unless set, it is 0.95 on text and logos, or 0.65 for `spotlight`. @group Foil */
  intensity: fraction(0.5),
  /** Where the light is, as fractions of the box. Moving it is like tilting a card. @group Foil */
  focalPoint: focalPoint(0.35, 0.25),
  ...patternParams(),
};
