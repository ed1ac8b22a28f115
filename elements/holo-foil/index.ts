import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl, turning } from '../../src/index.js';
import glsl from './holo-foil.glsl';
import { params } from './params.js';
import { presets } from './presets.js';

/** Lays rainbow foil, glitter, a passing shine or a spotlight over a card, a logo or text. */
export const HoloFoil = defineEffect(
  'holo-foil',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl, finishGlsl],
    defaults: (_, subject) => (subject.silhouette ? { intensity: 0.95 } : undefined),
    setup: (values) => ({
      ...turning(values, [0.06, -0.09, 0.12, 0.3]),
      features: Object.fromEntries(params.pattern.choices!.map((name) => [name, name === values.pattern])),
      relief: true,
    }),
    standIn: async () => (await import('./card.js')).card,
  }),
);
export type HoloFoil = InstanceType<typeof HoloFoil>;

declare global {
  interface HTMLElementTagNameMap {
    'holo-foil': HoloFoil;
  }
}
