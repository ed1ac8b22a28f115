import { readColorList, splitOutsideParentheses } from './color-list.js';
import { isColor } from './color.js';
import { toSrgb } from './srgb.js';
import type { Css } from './param.js';

interface Stop {
  /** Absent in a hint, which only says where the halfway colour lies. */
  color?: string;
  /** 0 to 1, or NaN until stops without a position are spread out. */
  at: number;
}

export interface Gradient {
  stops: Stop[];
  /** A CSS interpolation method such as `in oklch`. */
  space?: string;
}

/** Wide enough that filtering between texels adds no visible error, and hard stops stay hard. */
const TEXELS = 512;
const STEPS_BETWEEN_STOPS = 16;

function readStops(parts: string[]): Stop[] | undefined {
  const stops: Stop[] = [];
  for (const part of parts) {
    const words = splitOutsideParentheses(part, /\s/);
    const color = words.find(isColor);
    const positions = words.filter((word) => word !== color);
    if (positions.length > 2 || !positions.every((word) => /^(0|[+-]?\d*\.?\d+%)$/.test(word))) return;
    for (const position of positions.length ? positions : ['']) stops.push({ color, at: parseFloat(position) / 100 });
  }
  const first = stops[0];
  const last = stops.at(-1)!;
  if (!first?.color || !last.color) return;
  if (isNaN(first.at)) first.at = 0;
  if (isNaN(last.at)) last.at = 1;
  for (let i = 1; i < stops.length; i++) {
    const before = stops[i - 1].at;
    const gaps = stops.slice(i).findIndex(({ at }) => !isNaN(at));
    stops[i].at = before + Math.max(0, stops[i + gaps].at - before) / (gaps + 1);
  }
  return stops;
}

/** Reads `linear-gradient(…)` or a colour list. A plain list returns to its first colour, because 1D maps repeat. */
export function readGradient(source: string): Gradient | undefined {
  const colors = readColorList(source);
  const inner = /^linear-gradient\(([^]*)\);?$/i.exec(source)?.[1];
  const parts = colors ? [...colors, colors[0]] : splitOutsideParentheses(inner ?? source, /,/);
  // The direction means nothing in one dimension.
  const header = inner && /^(to\s|in\s|[+-]?[\d.]+(deg|turn|g?rad))/i.test(parts[0]) ? parts.shift()! : '';
  const space = /\bin\s+[\w-]+(\s+\w+\s+hue)?/i.exec(header)?.[0];
  const stops = readStops(parts);
  return stops && (!space || isColor(`color-mix(${space},red,red)`)) ? { stops, space } : undefined;
}

/** One row of sRGB texels with straight alpha, interpolated as CSS does. */
export function paintGradient({ stops, space }: Gradient, css: Css): Uint8Array {
  const premultiplied = (color: string): number[] => {
    const rgba = css.color(color);
    return rgba.map((value, channel) => (channel < 3 ? toSrgb(Math.min(value, 1)) * rgba[3] : value));
  };
  const colored = stops.filter((stop) => stop.color);
  const steps = space ? STEPS_BETWEEN_STOPS : 1;
  const spans = colored.map((from, i) => {
    const to = colored[i + 1] ?? from;
    const hint = stops[stops.indexOf(from) + 1];
    const halfway = hint && !hint.color ? (hint.at - from.at) / (to.at - from.at) : 0.5;
    const colors = Array.from({ length: steps + 1 }, (_, step) =>
      premultiplied(
        space ? `color-mix(${space},${from.color},${to.color} ${(100 * step) / steps}%)` : [from, to][step].color!,
      ),
    );
    return {
      from: from.at,
      to: to.at,
      colors,
      exponent: Math.log(0.5) / Math.log(Math.min(0.999, Math.max(0.001, halfway || 0))),
    };
  });
  const row = new Uint8Array(TEXELS * 4);
  for (let x = 0; x < TEXELS; x++) {
    const at = (x + 0.5) / TEXELS;
    const { from, to, colors, exponent } = spans.findLast((span) => span.from <= at) ?? spans[0];
    const along = (at > from && to > from ? ((at - from) / (to - from)) ** exponent : 0) * steps;
    const step = Math.floor(along);
    const mixed = colors[step].map((value, channel) => value + (colors[step + 1][channel] - value) * (along - step));
    row.set(
      mixed.map((value, channel) => Math.round(255 * (channel < 3 ? value / mixed[3] : value))),
      x * 4,
    );
  }
  return row;
}
