// A list of colours as a CSS gradient. It needs no DOM, so a server can write one too.
import { splitOutsideParentheses, tidyColorList } from './color-list.js';

const COLOR =
  /^(#[\da-f]+|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark|var)\([\w\s#%.,()/+-]*\))$/i;
/** The keyword, a hex colour with alpha, or a function with alpha below 1. */
const SEE_THROUGH =
  /transparent|#(\w{3}[^f\W]|\w{6}(?!ff)\w\w)\b|(\/|(rgb|hsl)a?\(([^,]+,){3})(?!\s*(1|1\.0+|100%)\s*\))/i;

/** Whether the first parenthesis closes only at the end, so that nothing can follow the colour. */
const isOneValue = (text: string): boolean =>
  splitOutsideParentheses(`${text.replaceAll(')', ') ')} end`, /\s/).length === 2;

const isOpaqueColor = (text: string): boolean => COLOR.test(text) && isOneValue(text) && !SEE_THROUGH.test(text);

/**
 * The first colour is the ground. `coverage`, from 0 to 1, is how much of the others is mixed into it. There is no
 * gradient for a list that lets the page show through, or that cannot be read.
 */
export function stillGradient(list: unknown, coverage = 1): string | undefined {
  const colors = splitOutsideParentheses(tidyColorList(list), /[\s,]/);
  if (colors.length < 2 || !colors.every(isOpaqueColor)) return;
  const [ground, ...others] = colors;
  const thinned = (color: string): string => `color-mix(in oklab, ${color} ${Math.round(100 * coverage)}%, ${ground})`;
  return `linear-gradient(135deg, ${[ground, ...(coverage < 1 ? others.map(thinned) : others)].join(', ')})`;
}
