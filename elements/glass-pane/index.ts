import { defineEffect, finishGlsl, layer, patternGlsl, softenedGlsl } from '../../src/index.js';
import glsl from './glass-pane.glsl';
import { defaultSubject } from './over-page.js';
import { params } from './params.js';
import pointGlsl from './point.glsl';
import { presets } from './presets.js';
import { defaults, setup, takesBox } from './setup.js';

/** Shows a picture, the background tag behind it or the page behind it, through fluted, frosted or curved glass, or water. */
export const GlassPane = defineEffect('glass-pane', {
  ...layer({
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
  defaultSubject,
});
export type GlassPane = InstanceType<typeof GlassPane>;

declare global {
  interface HTMLElementTagNameMap {
    'glass-pane': GlassPane;
  }
}
