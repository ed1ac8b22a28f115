// The grammar of motions: `kind(stop, stop, … / timing)`.
import { splitOutsideParentheses } from './color-list.js';
import { readNumber } from './number.js';

export interface Timing {
  /** Seconds: of a transition, of a loop's whole round, or that a following value takes to catch up. */
  readonly duration: number;
  /** A CSS easing function. */
  readonly easing: string;
  readonly delay: number;
}

// prettier-ignore
const KINDS = {
  hover:       { duration: 0.3,  easing: 'ease' },
  press:       { duration: 0.15, easing: 'ease-out' },
  view:        { duration: 1.2,  easing: 'ease-out' },
  scroll:      { duration: 0,    easing: 'linear' },
  'pointer-x': { duration: 0.35, easing: 'linear' },
  'pointer-y': { duration: 0.35, easing: 'linear' },
  pointer:     { duration: 0.35, easing: 'linear' },
  loop:        { duration: 4,    easing: 'ease-in-out' },
};

export type MotionKind = keyof typeof KINDS;

export interface Motion {
  readonly kind: MotionKind;
  /** Each as the attribute would take it. */
  readonly stops: string[];
  /** What stands after the slash. */
  readonly timing: string;
}

const MOST_STOPS = 64;

/** Gives `undefined` for text that is not a whole motion. */
export function readMotion(text: string): Motion | undefined {
  const [, name, inner] = /^([a-z-]+)\s*\(([^]*)\);?$/i.exec(text.trim()) ?? [];
  const kind = name?.toLowerCase() as MotionKind;
  if (!Object.hasOwn(KINDS, kind)) return;
  // The slash of a unit such as `rad/s` separates nothing. The commas keep an empty side from being dropped.
  const sides = splitOutsideParentheses(`,${inner.replace(/(?<=%|deg|rad)\/(?=s(?![\w-]))/gi, '\0')},`, /\//);
  const stops = splitOutsideParentheses(sides[0], /,/).map((stop) => stop.replaceAll('\0', '/'));
  const counted = kind === 'pointer' ? !stops.length : stops.length >= 2 && stops.length <= MOST_STOPS;
  return counted && sides.length <= 2 ? { kind, stops, timing: sides[1]?.slice(0, -1).trim() ?? '' } : undefined;
}

/** A duration, an easing and a delay, as in a CSS transition: in any order, with the duration before the delay. */
export function readTiming(kind: MotionKind, text: string): Timing | undefined {
  const times: number[] = [];
  const easings: string[] = [];
  for (const word of splitOutsideParentheses(text, /\s/)) {
    const seconds = readNumber(word, { unit: 's' });
    if (seconds !== undefined) times.push(seconds);
    else if (/^(ease|linear|step|cubic)/i.test(word) && CSS.supports('animation-timing-function', word))
      easings.push(word);
    else return;
  }
  const [duration = KINDS[kind].duration, delay = 0] = times;
  const usable = times.length <= 2 && easings.length <= 1 && (kind === 'loop' ? duration > 0 : duration >= 0);
  return usable ? { duration, easing: easings[0] ?? KINDS[kind].easing, delay } : undefined;
}
