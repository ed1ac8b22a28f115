// An easing as a value of its own, written as in a motion's timing.
import type { Param } from '../../params/param.js';
import { paceOf } from '../../time/transition.js';
import { readGlide } from './grammar.js';

/** A CSS easing function, `spring` or `spring(0.3)`. It is not set unless given. */
export const easing = (): Param<string | null, string | null> => ({
  kind: 'text',
  default: null,
  expects: 'an easing such as ease-out, cubic-bezier(0.2, 0.8, 0.2, 1) or spring',
  parse(input) {
    const written = `${input}`.trim();
    return readGlide(written)?.easing === written ? written : undefined;
  },
});

/** The function for an easing that is well written. */
export const easeOf = (written: string): ((progress: number) => number) => paceOf(readGlide(written)!).ease;
