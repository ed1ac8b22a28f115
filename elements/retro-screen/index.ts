import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl, softenedGlsl } from '../../src/index.js';
import faultGlsl from './fault.glsl';
import glsl from './retro-screen.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { defaults, setup } from './setup.js';

/** Shows a picture on a CRT, from a worn tape, or with bursts of digital glitches. */
export const RetroScreen = defineEffect(
  'retro-screen',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl, finishGlsl, softenedGlsl('halation'), faultGlsl],
    defaults,
    setup,
    standIn: async () => (await import('./title-card.js')).titleCard,
  }),
);
export type RetroScreen = InstanceType<typeof RetroScreen>;

declare global {
  interface HTMLElementTagNameMap {
    'retro-screen': RetroScreen;
  }
}
