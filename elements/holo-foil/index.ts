import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl } from '../../src/index.js';
import glsl from './holo-foil.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { defaults, setup } from './setup.js';

/** Lays rainbow foil, glitter, a passing shine, a shimmer or a spotlight over a card, a logo or text. */
export const HoloFoil = defineEffect(
  'holo-foil',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl, finishGlsl],
    defaults,
    setup,
    standIn: async () => (await import('./card.js')).card,
  }),
);
export type HoloFoil = InstanceType<typeof HoloFoil>;

declare global {
  interface HTMLElementTagNameMap {
    'holo-foil': HoloFoil;
  }
}
