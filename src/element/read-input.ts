// From what a user has written to a parameter's value.
import { nearestName } from '../core/nearest-name.js';
import { warnOnce } from '../core/warn-once.js';
import { functionNameOf, isMotion } from '../input/motions/grammar.js';
import { MOTION_KINDS } from '../input/motions/kinds.js';
import { attributeName, type Param } from '../params/param.js';

/** Whether a value must first be resolved by CSS. */
export const hasVar = (input: unknown, param: Param): input is string =>
  typeof input === 'string' && param.kind !== 'text' && /var\(/i.test(input);

/** Trims input, and gives `undefined` for "not set". An empty attribute is not set, unless its row gives that a meaning. */
export function tidyInput(name: string, param: Param, given: unknown): unknown {
  const trimmed = typeof given === 'string' && param.kind !== 'text' ? given.trim() : given;
  const input = trimmed === '' || trimmed === true ? (param.bare ?? trimmed) : trimmed;
  if (param.kind !== 'flag') return input === '' ? undefined : (input ?? undefined);
  // Flags are written as `paused="paused"` in XHTML and by some template engines.
  return input === attributeName(name, param) ? true : (input ?? undefined);
}

/** Parses tidy input, or gives `undefined` if it cannot be read. A motion and a `var()` stay as text. */
export function parseInput(param: Param, input: unknown, takesMotions: boolean): unknown {
  if (isMotion(input, param)) return takesMotions ? input : undefined;
  return hasVar(input, param) ? input : param.parse(input);
}

/** The motion whose name is mistyped in a value such as `hovr(1, 2)`. */
function motionMeant(written: string): string | undefined {
  const name = functionNameOf(written);
  const nearest = name && nearestName(name, Object.keys(MOTION_KINDS));
  return nearest === name ? undefined : nearest;
}

/** `alternative` completes the list of what was expected. */
export function warnUnreadable(tag: Element, name: string, param: Param, input: unknown, alternative = ''): void {
  const written = `${attributeName(name, param)}="${String(input).slice(0, 200)}"`;
  const meant = nearestName(String(input), param.choices ?? []) ?? motionMeant(String(input));
  const guess = meant ? ` Did you mean "${meant}"?` : '';
  warnOnce(tag, `cannot read ${written}: expected ${param.expects}${alternative}.${guess} Using the default.`);
}
