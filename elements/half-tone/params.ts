import { choice, colors, fraction, grain, number, patternParams, text, type Param } from '../../src/index.js';
import { charactersOf, MOST_CHARACTERS } from './characters.js';

const { speed, ...pattern } = patternParams();

const characters: Param<string, string> = {
  ...text('.:-=+*%#@'),
  expects: `up to ${MOST_CHARACTERS} different characters`,
  parse: (input) => (charactersOf(`${input}`).length <= MOST_CHARACTERS ? `${input}` : undefined),
};

export const params = {
  /** `dots` and `lines` print with one ink, `cmyk` with the four process inks, and `ascii` with `characters`. @group Print */
  pattern: choice('dots', ['dots', 'lines', 'cmyk', 'ascii']),
  /** The paper, then the ink. Several inks run from the finest marks to the heaviest. Unless set, they suit the subject. @group Print */
  colors: colors(null),
  /** How much of the subject's own colour the ink takes. @group Print */
  tint: fraction(0),
  /** What `ascii` prints with, in any order: they are sorted by how much ink they take. @group Print */
  characters,
  /** How far the subject's tones set the size of the marks. At 0 they are all alike. @group Print */
  detail: fraction(1),
  /** Above 1, marks go from fine to heavy over fewer tones. @group Print @slider 0 3 */
  contrast: number(1.1, { min: 0, max: 20 }),
  /** How far a wave swells the marks. Unless set, it is 0.4 on text and vector logos. @group Print */
  ripple: fraction(0),
  /** Roughens the ink and the paper. @group Print */
  grain: grain(),
  /** How fast the `ripple` passes. @group Pattern @slider -4 4 */
  speed: { ...speed, default: 0 },
  ...pattern,
};
