import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl, softenedGlsl } from '../../src/index.js';
import { figureGlsl } from '../../src/kit.js';
import glsl from './heat-glow.glsl';
import { rampReadGlsl } from './inputs.js';
import { params } from './params.js';
import { presets } from './presets.js';
import { defaults, setup } from './setup.js';

/** Makes a shape glow like a heat map, or give off coloured smoke. */
export const HeatGlow = defineEffect(
  'heat-glow',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [
      colorsGlsl,
      patternGlsl,
      finishGlsl,
      figureGlsl,
      softenedGlsl('nearHeat'),
      softenedGlsl('farHeat'),
      rampReadGlsl,
    ],
    defaults,
    setup,
    standIn: async () => (await import('./flame.js')).flame,
  }),
);
export type HeatGlow = InstanceType<typeof HeatGlow>;

declare global {
  interface HTMLElementTagNameMap {
    'heat-glow': HeatGlow;
  }
}
