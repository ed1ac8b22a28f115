import { readNumber } from './number.js';
import type { Param } from './param.js';

export interface RegionsParam extends Param<string, number[][]> {
  /** It needs no CSS, so maps can be baked without a tag. */
  resolve(value: string): number[][];
}

/** Regions of each kind in one layer. */
const MAX_REGIONS = 8;

/**
 * Regions separated by semicolons or line breaks. Each is `count` numbers, then optionally a speed and one of `words`.
 * It resolves to rows of those numbers, the word's index and the speed.
 */
function regions(count: number, words: string[], expects: string): RegionsParam {
  const read = (input: string): number[][] =>
    input
      .toLowerCase()
      .split(/[;\n]/)
      .filter((entry) => entry.trim())
      .map((entry) => {
        const parts = entry.trim().split(/\s*,\s*|\s+/);
        const word = parts.findIndex((part) => words.includes(part));
        const way = word < 0 ? 0 : words.indexOf(parts.splice(word, 1)[0]);
        const [speed = 1, ...extra] = parts
          .splice(count)
          .map((part) => readNumber(part, { min: -100, max: 100 }) ?? NaN);
        const place = parts.map((part) => readNumber(part, {}) ?? NaN);
        // Pixels, or percentages without their sign, would cover the whole picture.
        const usable = place.length === count && !extra.length && place.every((n, i) => n <= 2 && n > (i < 2 ? -2 : 0));
        return [...place, (way + (speed < 0 ? words.length / 2 : 0)) % words.length, usable ? Math.abs(speed) : NaN];
      });
  return {
    kind: 'regions',
    default: '',
    max: MAX_REGIONS,
    expects: `up to ${MAX_REGIONS} of "${expects}", in fractions or percentages, separated by semicolons`,
    parse(input) {
      const rows = read(`${input}`);
      return rows.length > MAX_REGIONS || rows.flat().some(isNaN) ? undefined : `${input}`;
    },
    resolve: read,
  };
}

/** Rows of left, top, width, height, quarter turns counter-clockwise from the right, and speed. */
export const scrollRegions = (): RegionsParam =>
  regions(4, ['right', 'up', 'left', 'down'], 'x y width height [left|right|up|down] [speed]');

/** Rows of the centre's x and y, the radius as a fraction of the shorter side, 1 if counter-clockwise, and speed. */
export const rotateRegions = (): RegionsParam => regions(3, ['cw', 'ccw'], 'x y radius [cw|ccw] [speed]');
