import { isColor } from './color.js';

/** Splits at every `separator` character that is outside parentheses. */
export function splitOutsideParentheses(source: string, separator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of source) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (!depth && separator.test(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Palette tools copy a list as an array of strings, or as hex digits with no `#` between dashes. */
export const tidyColorList = (input: unknown): string =>
  `${input}`
    .replace(/[[\]"']|;$/g, ' ')
    .replace(/(?<=^|[\s,])#?[\da-f]{6}(-#?[\da-f]{6})*(?=$|[\s,])/gi, (run) => run.replace(/(^|-)#?/g, ' #'))
    .trim();

/** The CSS colours of a list separated by commas or spaces, or `undefined` if anything else is in it. */
export function readColorList(source: string): string[] | undefined {
  const colors = splitOutsideParentheses(source, /[\s,]/);
  return colors.length && colors.every(isColor) ? colors : undefined;
}
