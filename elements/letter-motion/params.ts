import { choice, flag, fraction, number, text } from '../../src/index.js';
import { easing } from '../../src/kit.js';

// prettier-ignore
const PATTERNS = ['rise', 'fade', 'blur', 'slide', 'drop', 'flip', 'type', 'scramble', 'scatter', 'wave'] as const;

export const params = {
  /** What moves as one. Letters that the font joins stay together. @group Units */
  by: choice('word', ['letter', 'word', 'line']),
  /** Which unit comes first. `forward` is the reading order. @group Units */
  order: choice('forward', ['forward', 'backward', 'center', 'random']),
  /** Picks another `random` order, and other ways for `scatter`. @group Units @slider 0 20 */
  seed: number(0),
  /** How a unit arrives. `wave` never ends. @group Look */
  pattern: choice('rise', PATTERNS),
  /** How far a unit travels, as a multiple of the pattern's own way. @group Look @slider 0 3 */
  distance: number(1, { min: -8, max: 8 }),
  /** How blurred a unit starts. Unless set, only `blur` has any. @group Look */
  softness: number(null, { min: 0, max: 1 }),
  /** How much of a unit shows before its turn. @group Look */
  dim: fraction(0),
  /** How long one unit takes, or one swing of `wave`. Unless set, what suits the pattern. @group Timing @slider 0.1 3 */
  duration: number(null, { min: 0.01, max: 3600, unit: 's' }),
  /** The time from one unit to the next. Unless set, what suits the pattern, and less in a long text. @group Timing @slider 0 0.4 */
  stagger: number(null, { min: 0, max: 3600, unit: 's' }),
  /** A CSS easing, `spring` or `spring(0.3)`. Unless set, the pattern's own. @group Timing */
  easing: easing(),
  /** From 0, before the first unit, to 1, the page's own text. Unless it is set, the text plays in when it is first seen. @group Reveal */
  progress: number(null, { min: 0, max: 1 }),
  /** It plays out again after it has played in, over and over. @group Reveal */
  loop: flag(),
  /** Setting it plays the text out, and removing it plays it in. It wins over `progress` and `loop`. @group Reveal */
  gone: flag(),
  /** Words or phrases, parted by `|`, that take turns in place of the content. The line makes room for each. @group Words */
  words: text(),
  /** The time from one of `words` to the next. @group Words @slider 0.8 6 */
  interval: number(2.4, { min: 0.1, max: 3600, unit: 's' }),
};

export type PatternName = (typeof PATTERNS)[number];
