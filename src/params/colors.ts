import { readColorList } from './color-list.js';
import type { Optional, Param, Rgba } from './param.js';

const MOST = 10;

/** Björn Ottosson's OKLab, premultiplied by alpha so that a transparent colour tints no neighbour. */
function toLab([r, g, b, alpha]: Rgba): number[] {
  const l = Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const m = Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const s = Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return [
    0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s,
    1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s,
    0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s,
    1,
  ].map((channel) => channel * alpha);
}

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
    const list = readColorList(tidy(value))!.map((color) => toLab(css.color(color)));
    const padded = Array.from({ length: MOST }, (_, i) => list[i] ?? list.at(-1));
    return [list.length, 0, 0, 0, ...padded.flat()];
  },
});
