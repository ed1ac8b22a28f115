import { readColorList } from './color-list.js';
import { toSrgb } from './srgb.js';
import type { MapParam, RawImage } from './map.js';
import { fraction, integer } from './number.js';
import type { Css } from './param.js';

const MAX_COLORS = 256;

/** PICO-8's is by Joseph White, and Sweetie 16 by GrafxKid. */
const NAMED: Record<string, string> = {
  mono: '000000 ffffff',
  'game-boy': '081820 346856 88c070 e0f8d0',
  cga: '000000 55ffff ff55ff ffffff',
  'pico-8':
    '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa',
  'sweetie-16':
    '1a1c2c 5d275d b13e53 ef7d57 ffcd75 a7f070 38b764 257179 29366f 3b5dc9 41a6f6 73eff7 f4f4f4 94b0c2 566c86 333c57',
};

/** A name is known however it is spaced, and palette files write their colours without a `#`. */
function readPalette(source: string): string[] | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/\W/g, '');
  const name = Object.keys(NAMED).find((key) => letters(key) === letters(source));
  const colors = readColorList((name ? NAMED[name] : source).replace(/(?<=^|[\s,])[\da-f]{6}(?=$|[\s,])/gi, '#$&'));
  return colors && colors.length <= MAX_COLORS ? colors : undefined;
}

/** One sRGB texel for each colour. */
export function colorRow(colors: string[], css: Css): RawImage {
  const bytes = colors.flatMap((color) =>
    css.color(color).map((value, channel) => 255 * (channel < 3 ? toSrgb(value) : value)),
  );
  const data = new Uint8ClampedArray(bytes);
  return { width: colors.length, height: 1, data, key: `${data}` };
}

/** A colour list or a named palette. It reaches a shader as a map with one texel for each colour. */
export const palette = (): MapParam => ({
  kind: 'gradient',
  lookup: true,
  nearest: true,
  default: null,
  expects: `a list of up to ${MAX_COLORS} colours, or one of ${Object.keys(NAMED).join(', ')}`,
  parse: (input) => readPalette(`${input}`) && `${input}`,
  resolve: (value, css) => colorRow(readPalette(value as string)!, css),
});

/** The rows that the GLSL function `coarsen()` takes. */
export const coarsenParams = () => ({
  /** Steps for each sRGB channel and alpha, which become `floor(c·levels)/levels`; 0 is off. @group Colours @slider 0 32 */
  levels: integer(16, { min: 0, max: 255 }),
  /** The only colours to use, in place of `levels`: a colour list, `pico-8`, `sweetie-16`, `game-boy`, `cga` or `mono`. @group Colours */
  palette: palette(),
  /** How much an ordered pattern mixes neighbouring colours. Without a value it is 1. @group Colours */
  dither: { ...fraction(0), bare: 1 },
});
