import type { Optional, Param } from './param.js';

/** On or off. As an attribute it is on when present, unless it says `false`. */
export const flag = (initial = false): Param<boolean, boolean> => ({
  kind: 'flag',
  glsl: 'bool',
  default: initial,
  expects: 'no value, "true" or "false"',
  parse(input) {
    if (/^(true|on|yes|1|)$/i.test(`${input}`)) return true;
    if (/^(false|off|no|0)$/i.test(`${input}`)) return false;
  },
});

/** One keyword of a list. A shader receives its index, or -1 when none is set. */
export const choice = <const C extends string, const D extends NoInfer<C> | null>(
  initial: D,
  choices: readonly C[],
): Param<Optional<C, D>, Optional<C, D>> => ({
  kind: 'choice',
  glsl: 'int',
  default: initial as Optional<C, D>,
  choices,
  expects: `one of ${choices.join(', ')}`,
  parse: (input) => choices.find((keyword) => keyword === `${input}`.toLowerCase()) as Optional<C, D>,
});

/** A layer's `features` for a choice: one for each keyword, of which only the chosen is on. */
export const choiceFeatures = (
  { choices = [] }: Pick<Param, 'choices'>,
  chosen: string | null,
): Record<string, boolean> => Object.fromEntries(choices.map((keyword) => [keyword, keyword === chosen]));

/** Text, taken as it is. */
export const text = (initial = ''): Param<string, string> => ({
  kind: 'text',
  default: initial,
  expects: 'text',
  parse: (input) => `${input}`,
});
