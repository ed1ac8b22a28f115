// Display P3 has sRGB's white and transfer curve, and more saturated primaries. These work on linear light.
import { fromOklab, toOklab } from './oklab.js';
import type { Rgba } from './param.js';

/** The same colour, in the primaries of Display P3. */
export const toP3 = ([r, g, b, alpha]: readonly number[]): Rgba => [
  0.822462 * r + 0.177538 * g,
  0.033194 * r + 0.966806 * g,
  0.017083 * r + 0.072397 * g + 0.91052 * b,
  alpha,
];

/** The same for a value of `colors()`: a count, and then colours in OKLab. */
export function colorListToP3(list: readonly number[]): number[] {
  const converted = list.slice(0, 4);
  for (let i = 4; i < list.length; i += 4) converted.push(...toOklab(toP3(fromOklab(list.slice(i, i + 4)))));
  return converted;
}

/** How far a Display P3 colour lies outside sRGB, in its worst channel. It is 0 or less for one inside. */
export function beyondSrgb(r: number, g: number, b: number): number {
  const red = 1.22494 * r - 0.22494 * g;
  const green = -0.042057 * r + 1.042057 * g;
  const blue = -0.019638 * r - 0.078636 * g + 1.098274 * b;
  return Math.max(-Math.min(red, green, blue), Math.max(red, green, blue) - 1);
}
