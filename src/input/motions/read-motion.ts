// Takes a motion apart: `kind(stop, stop, … / timing)`.
import { splitOutsideParentheses } from '../../params/color-list.js';
import type { Timing } from '../../time/transition.js';
import { kindOf, readWords } from './grammar.js';
import { givesPoint, MOTION_KINDS, type MotionName } from './kinds.js';

export interface Motion {
  readonly kind: MotionName;
  /** Each as the attribute would take it. */
  readonly stops: string[];
  /** What stands after the slash. */
  readonly timing: string;
}

const MOST_STOPS = 64;
/** The slash of a unit such as `rad/s` separates nothing. */
const SLASH_IN_UNIT = /(?<=%|deg|rad)\/(?=s(?![\w-]))/gi;

/** Gives `undefined` for text that is not a whole motion. */
export function readMotion(text: string): Motion | undefined {
  const kind = kindOf(text.trim());
  const inner = /^[^(]*\(([^]*)\);?$/.exec(text.trim())?.[1];
  if (!kind || inner === undefined) return;
  // The commas keep an empty side from being dropped.
  const sides = splitOutsideParentheses(`,${inner.replace(SLASH_IN_UNIT, '\0')},`, /\//);
  const stops = splitOutsideParentheses(sides[0], /,/).map((stop) => stop.replaceAll('\0', '/'));
  const rightCount = givesPoint(kind) ? stops.length === 0 : stops.length >= 2 && stops.length <= MOST_STOPS;
  if (!rightCount || sides.length > 2) return;
  return { kind, stops, timing: sides[1]?.slice(0, -1).trim() ?? '' };
}

/** What stands after a motion's slash. */
export function readTiming(name: MotionName, text: string): Timing | undefined {
  const kind = MOTION_KINDS[name];
  const timing = readWords(text, kind);
  return kind.cyclic && timing?.duration === 0 ? undefined : timing;
}
