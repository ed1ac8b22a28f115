import { defineEffect, finishGlsl, layer, patternGlsl, softenedGlsl } from '../../src/index.js';
import glsl from './glass-pane.glsl';
import { params } from './params.js';
import pointGlsl from './point.glsl';
import { presets } from './presets.js';
import { defaults, setup, takesBox } from './setup.js';

/** Shows a picture, or the background tag behind it, through fluted, frosted or curved glass, or water. */
export const GlassPane = defineEffect(
  'glass-pane',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [patternGlsl, finishGlsl, softenedGlsl('behind'), pointGlsl],
    takesBox,
    defaults,
    setup,
    standIn: async () => (await import('./poster.js')).poster,
  }),
);
export type GlassPane = InstanceType<typeof GlassPane>;

declare global {
  interface HTMLElementTagNameMap {
    'glass-pane': GlassPane;
  }
}
