import type { Optional, Param } from './param.js';

/** Each unit that a parameter can be in, with the suffixes it takes and their size in that unit. */
const UNITS = {
  '': { '%': 0.01 },
  px: { px: 1 },
  s: { s: 1, ms: 0.001 },
  hz: { hz: 1, khz: 1000, fps: 1 },
  deg: { deg: 1, '°': 1, turn: 360, rad: 180 / Math.PI, grad: 0.9 },
  turn: { turn: 1, '%': 0.01, deg: 1 / 360, rad: 0.5 / Math.PI },
  'rad/s': { 'rad/s': 1, rad: 1, hz: 2 * Math.PI, turn: 2 * Math.PI, deg: Math.PI / 180, 'deg/s': Math.PI / 180 },
  '%/s': { '%': 1, '%/s': 1 },
};

export interface NumberOptions {
  min?: number;
  max?: number;
  /** What a bare number means. Without a unit, `50%` reads as 0.5. */
  unit?: keyof typeof UNITS;
}

/** Keeps unbounded values, and products of a few of them, finite in a 32-bit uniform. */
const LARGEST = 1e9;

export function readNumber(
  input: unknown,
  { min = -LARGEST, max = LARGEST, unit = '' }: NumberOptions,
): number | undefined {
  let value = typeof input === 'number' ? input : NaN;
  const match =
    typeof input === 'string' &&
    /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([a-z%°/]*)$/.exec(input.toLowerCase().replace('−', '-'));
  if (match) value = Number(match[1]) * (match[2] ? (UNITS[unit] as Record<string, number>)[match[2]] : 1);
  return isNaN(value) ? undefined : Math.min(max, Math.max(min, value));
}

/** A number, clamped to its range. */
export const number = <D extends number | null>(
  initial: D,
  options: NumberOptions = {},
): Param<Optional<number, D>, Optional<number, D>> => ({
  ...options,
  kind: 'number',
  glsl: 'float',
  default: initial as Optional<number, D>,
  expects: `a number such as 1.5${options.unit ?? ' or 50%'}`,
  parse: (input) => readNumber(input, options) as Optional<number, D>,
});

/** A number from 0 to 1. */
export const fraction = (initial: number): Param<number, number> => number(initial, { min: 0, max: 1 });

/** A whole number; others are rounded. */
export const integer = <D extends number | null>(
  initial: D,
  options: NumberOptions = {},
): Param<Optional<number, D>, Optional<number, D>> => ({
  ...number(initial, options),
  kind: 'integer',
  glsl: 'int',
  expects: 'a whole number',
  parse(input) {
    const value = readNumber(input, options);
    return (value && Math.round(value)) as Optional<number, D>;
  },
});
