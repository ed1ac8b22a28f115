import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl, softenedGlsl } from '../../src/index.js';
import glsl from './half-tone.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { defaults, setup } from './setup.js';

/** Prints a picture in dots, lines, four process inks or characters. */
export const HalfTone = defineEffect(
  'half-tone',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl, finishGlsl, softenedGlsl('screened')],
    defaults,
    setup,
    standIn: (preset) => ({
      shape: 'knot',
      baseColor: preset === 'comic' || preset === 'led' ? '#ff8f6b' : '#ccc',
      ambientColor: '#000',
      autoRotate: true,
      pitch: 15,
      contrast: 1.3,
    }),
  }),
);
export type HalfTone = InstanceType<typeof HalfTone>;

declare global {
  interface HTMLElementTagNameMap {
    'half-tone': HalfTone;
  }
}
