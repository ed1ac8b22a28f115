import { readColorList, tidyColorList } from './color-list.js';
import { toOklab } from './oklab.js';
import type { Optional, Param } from './param.js';

const MOST = 10;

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
    const count = readColorList(tidyColorList(input))?.length;
    return (count && count <= MOST ? `${input}` : undefined) as Optional<string, D>;
  },
  resolve(value, css) {
    const list = readColorList(tidyColorList(value))!.map((color) => toOklab(css.color(color)));
    const padded = Array.from({ length: MOST }, (_, i) => list[i] ?? list.at(-1));
    return [list.length, 0, 0, 0, ...padded.flat()];
  },
});
