import { fromOklab, toOklab } from '../../params/oklab.js';
import type { Css, Param, Rgba } from '../../params/param.js';
import { toSrgb } from '../../params/srgb.js';

/** One stop of a motion, ready to mix. */
export interface Stop {
  readonly parsed: unknown;
  readonly value: unknown;
  /** The colours in it, in the order in which they were resolved, in OKLab. */
  readonly colors: number[][];
}

export function readStop(param: Param, parsed: unknown, css: Css): Stop {
  const colors: number[][] = [];
  const color = (text: string): Rgba => {
    const rgba = css.color(text);
    colors.push(toOklab(rgba));
    return rgba;
  };
  return { parsed, colors, value: param.resolve ? param.resolve(parsed!, { color }) : parsed };
}

/** Whether its values can glide. A gradient or a palette is an image, which would be made anew for every frame. */
export const isMixable = ({ kind }: Param): boolean =>
  ['number', 'integer', 'vector', 'color', 'colors'].includes(kind);

function numbersIn(value: unknown): number {
  const parts = [value].flat();
  return parts.every((part) => typeof part === 'number') ? parts.length : 0;
}

/** Whether there is a way from each stop to the next: they have as many colours, or as many numbers. */
export function canMix(stops: Stop[]): boolean {
  const all = (count: (stop: Stop) => number): boolean =>
    stops.every((stop) => count(stop) && count(stop) === count(stops[0]));
  return all(({ colors }) => colors.length) || all(({ value }) => numbersIn(value));
}

/** Whether `blendStops()` can take both. */
export const areAlike = (one: Stop, other: Stop): boolean =>
  (one.colors.length > 0 && other.colors.length > 0) || canMix([one, other]);

const lerp = (from: number, to: number, share: number): number => (share === 1 ? to : from + (to - from) * share);

const inRange = ({ min = -Infinity, max = Infinity }: Param, value: number): number =>
  Math.min(max, Math.max(min, value));

const mixColors = (from: Stop, to: Stop, share: number): Rgba[] =>
  from.colors.map((color, n) => fromOklab(color.map((part, i) => lerp(part, to.colors[n][i], share))));

const inColors = (from: Stop, to: Stop): boolean => from.colors.length > 0 && from.colors.length === to.colors.length;

/** The value that drawing code gets, `share` of the way between two stops. An easing may overshoot, but not the range. */
export function mixValues(param: Param, from: Stop, to: Stop, share: number): unknown {
  if (share === 0 || share === 1) return (share ? to : from).value;
  if (inColors(from, to)) {
    // Resolving the first stop again, with the mixed colours in place of its own, gives them the parameter's form.
    const colors = mixColors(from, to, share);
    return param.resolve!(from.parsed!, { color: () => colors.shift()! });
  }
  if (typeof from.value !== 'number')
    return (from.value as number[]).map((part, i) => inRange(param, lerp(part, (to.value as number[])[i], share)));
  const mixed = inRange(param, lerp(from.value, to.value as number, share));
  return param.kind === 'integer' ? Math.round(mixed) : mixed;
}

/** A list of colours spread over `count` places, so that it makes the same ramp. */
function spread(colors: number[][], count: number): number[][] {
  if (colors.length === count) return colors;
  return Array.from({ length: count }, (_, place) => {
    const along = (place * (colors.length - 1)) / (count - 1);
    const next = colors[Math.ceil(along)];
    return colors[Math.floor(along)].map((part, i) => lerp(part, next[i], along % 1));
  });
}

const weightedSum = (lists: number[][], weights: number[]): number[] =>
  lists[0].map((_, i) => lists.reduce((sum, list, n) => sum + list[i] * weights[n], 0));

/** The value that drawing code gets for stops whose weights add up to 1. Lists of colours may differ in length. */
export function blendStops(param: Param, stops: Stop[], weights: number[]): unknown {
  const longest = stops.reduce((found, stop) => (stop.colors.length > found.colors.length ? stop : found));
  if (longest.colors.length) {
    const lists = stops.map((stop) => spread(stop.colors, longest.colors.length).flat());
    const channels = weightedSum(lists, weights);
    return param.resolve!(longest.parsed!, { color: () => fromOklab(channels.splice(0, 4)) });
  }
  const lists = stops.map(({ value }) => [value].flat() as number[]);
  const parts = weightedSum(lists, weights).map((part) => inRange(param, part));
  if (typeof longest.value !== 'number') return parts;
  return param.kind === 'integer' ? Math.round(parts[0]) : parts[0];
}

/** The same as `mixValues()`, as a property gives it, with colours as CSS. */
export function mixProperties(param: Param, from: Stop, to: Stop, share: number): unknown {
  if (!inColors(from, to)) return mixValues(param, from, to, share);
  const css = ([r, g, b, alpha]: Rgba): string =>
    `rgb(${[r, g, b].map((part) => +(255 * toSrgb(part)).toFixed(2)).join(' ')}${alpha < 1 ? ` / ${+alpha.toFixed(4)}` : ''})`;
  return mixColors(from, to, share).map(css).join(', ');
}
