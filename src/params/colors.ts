import { readColorList } from './color-list.js';
import { toOklab } from './oklab.js';
import type { Optional, Param } from './param.js';

const MOST = 10;

/** Palette tools copy a list as an array of strings, or as hex digits with no `#` between dashes. */
const tidy = (input: unknown): string =>
  `${input}`
    .replace(/[[\]"']|;$/g, ' ')
    .replace(/(?<=^|[\s,])#?[\da-f]{6}(-#?[\da-f]{6})*(?=$|[\s,])/gi, (run) => run.replace(/(^|-)#?/g, ' #'))
    .trim();

/**
 * Up to ten CSS colours. A shader receives a `Colors`, to read with the functions of `colorsGlsl`: the count, and then
 * each colour in premultiplied OKLab, with the last one repeated to the end.
 */
export const colors = <D extends string | null>(
  initial: D,
): Param<Optional<string, D>, Optional<readonly number[], D>> => ({
  kind: 'colors',
  glsl: `vec4[${MOST + 1}]`,
  default: initial as Optional<string, D>,
  expects: `up to ${MOST} CSS colours, separated by commas or spaces`,
  parse(input) {
    const count = readColorList(tidy(input))?.length;
    return (count && count <= MOST ? `${input}` : undefined) as Optional<string, D>;
  },
  resolve(value, css) {
    const list = readColorList(tidy(value))!.map((color) => toOklab(css.color(color)));
    const padded = Array.from({ length: MOST }, (_, i) => list[i] ?? list.at(-1));
    return [list.length, 0, 0, 0, ...padded.flat()];
  },
});
