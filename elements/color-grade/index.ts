import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl } from '../../src/index.js';
import glsl from './color-grade.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { setup } from './setup.js';

/** Grades a picture: duotone and gradient maps, film grain, paper and a vignette. */
export const ColorGrade = defineEffect(
  'color-grade',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl, finishGlsl],
    setup,
    standIn: async () => (await import('./dunes.js')).dunes,
  }),
);
export type ColorGrade = InstanceType<typeof ColorGrade>;

declare global {
  interface HTMLElementTagNameMap {
    'color-grade': ColorGrade;
  }
}
