// What every tag knows of motions: which values are one, and how a timing is written.
import { splitOutsideParentheses } from '../../params/color-list.js';
import { readNumber } from '../../params/number.js';
import type { Param } from '../../params/param.js';
import type { Timing } from '../../time/transition.js';
import { MOTION_KINDS, type MotionName } from './kinds.js';

const DEFAULT_BOUNCE = 0.15;
const MOST_BOUNCE = 0.8;
/** A spring that is given no duration takes at least this many seconds, or its swing would be lost. */
const SPRING_DURATION = 0.7;
/** Text and file names may look like a motion, and a box's size cannot move. */
const KINDS_WITHOUT_MOTION = ['text', 'map', 'size', 'audio'];

/** The name in a value that is written as a function, such as `hover(1, 2)`. */
export const functionNameOf = (text: string): string | undefined => /^([a-z-]+)\s*\(/i.exec(text)?.[1].toLowerCase();

export function kindOf(text: string): MotionName | undefined {
  const name = functionNameOf(text);
  return name && Object.hasOwn(MOTION_KINDS, name) ? (name as MotionName) : undefined;
}

/** Whether a value is meant as a motion, be it well written or not. */
export const isMotion = (input: unknown, param: Param): input is string =>
  typeof input === 'string' && !KINDS_WITHOUT_MOTION.includes(param.kind) && kindOf(input) !== undefined;

const isEasing = (word: string): boolean =>
  /^(ease|linear|step|cubic)/i.test(word) && CSS.supports('animation-timing-function', word);

/** How far `spring` or `spring(0.3)` overshoots; `undefined` for any other word. */
function readBounce(word: string): number | undefined {
  const [spring, bounce] = /^spring(?:\(([^]*)\))?$/i.exec(word) ?? [];
  if (spring) return bounce?.trim() ? readNumber(bounce.trim(), { min: 0, max: MOST_BOUNCE }) : DEFAULT_BOUNCE;
}

/** A duration, an easing and a delay, as in a CSS transition: in any order, with the duration before the delay. */
export function readWords(text: string, usual: Pick<Timing, 'duration' | 'easing'>): Timing | undefined {
  const times: number[] = [];
  const easings: string[] = [];
  for (const word of splitOutsideParentheses(text, /\s/)) {
    const seconds = readNumber(word, { unit: 's' });
    if (seconds !== undefined) times.push(seconds);
    else if (isEasing(word) || readBounce(word) !== undefined) easings.push(word);
    else return;
  }
  const [easing = usual.easing] = easings;
  const bounce = readBounce(easing);
  const usualDuration = bounce === undefined ? usual.duration : Math.max(usual.duration, SPRING_DURATION);
  const [duration = usualDuration, delay = 0] = times;
  if (times.length > 2 || easings.length > 1 || duration < 0) return;
  return bounce === undefined ? { duration, easing, delay } : { duration, easing, delay, bounce };
}

/** The value of `glide`. It gives `undefined` for `none` too. */
export const readGlide = (text: string): Timing | undefined => readWords(text, { duration: 0.4, easing: 'ease-out' });
