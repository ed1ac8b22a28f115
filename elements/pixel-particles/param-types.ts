import { colorRow, gradient, number, readColorList, type MapParam, type Param } from '../../src/index.js';

export const MAX_STOPS = 8;

/** Numbers spread evenly over a particle's life. */
export const curve = (initial: readonly number[]): Param<readonly number[], readonly number[]> => ({
  kind: 'list',
  default: initial,
  expects: `1 to ${MAX_STOPS} numbers, separated by spaces or commas`,
  parse(input) {
    const stops = `${input}`.split(/\s*,\s*|\s+/).map(number(0, { min: 0, max: 100 }).parse);
    return stops.length <= MAX_STOPS && !stops.includes(undefined) ? (stops as number[]) : undefined;
  },
});

/** A 1D map in which a plain colour list makes hard steps, as a pixel artist's ramp does. */
export const ramp = (): MapParam => ({
  ...gradient(),
  resolve(value, css) {
    const colors = typeof value === 'string' && readColorList(value);
    return colors ? colorRow(colors, css) : gradient().resolve!(value, css);
  },
});
