import {
  stepped,
  turning,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type Values,
} from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import type { params } from './params.js';

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** A photo must stay recognisable. */
export const defaults = (_: unknown, { fillsBox, silhouette }: Subject): Preset<typeof params> | undefined =>
  fillsBox && !silhouette ? { detail: 0.75 } : undefined;

/** The CSS pixels from one band of light to the next. */
function spanOf({ lettering, label, unit }: Subject): number {
  if (lettering) return 48 + 0.85 * unit;
  return label ? 36 + 1.3 * unit : 0.95 * unit;
}

/** The part of `colors` that a figure shows, which leaves out what would merge with the page. */
function rangeOf(subject: Subject, tint: number): number[] {
  const tone = pageTone(subject);
  // Small letters have no room for a wide range: a dark or a bright band would swallow one whole.
  const size = clamp(subject.unit / 96, 0, 1);
  if (subject.lettering) return tone > 0 ? [0.14 - 0.1 * size, 0.35 + 0.28 * size] : [0.48 - 0.16 * size, 1];
  if (subject.label) return tone > 0 ? [0.18, 0.7] : [0.2, 1];
  // Dye keeps bright metal apart from the page, and on dull metal it looks like tarnish.
  if (tone > 0) return [0.06 + 0.28 * tint, 0.68 + 0.15 * tint];
  return tone < 0 ? [0.2, 1] : [0.1, 0.95];
}

export function setup(values: Values<typeof params>, { subject }: LayerContext): LayerSetup {
  const { label, lettering, unit } = subject;
  const rimWidth = Math.max(0.01, values.rimWidth ?? clamp(unit / 14, 2, 3.5));
  return {
    ...turning(values, [0.07, -0.05, 0.09, 0.16], {
      rimWidth,
      span: spanOf(subject),
      range: rangeOf(subject, values.tint),
      // Small letters are flat, as foil-stamped type is, and large ones have a body.
      rounded: lettering ? clamp((unit - 28) / 70, 0, 1) : clamp((unit - 16) / 90, 0, 1),
    }),
    features: { rimmed: label, figure: subject.silhouette, guesses: lettering && !subject.page },
    relief: true,
    margin: 0,
    rim: label ? stepped(rimWidth + 2, 2) : undefined,
  };
}
