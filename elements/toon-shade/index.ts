import { celGlsl, defineEffect, layer } from '../../src/index.js';
import vertex from './outline.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { setup } from './setup.js';
import glsl from './toon-shade.glsl';

/** Cel shading with a clean shadow in any light, and optional gloss, reflection and an ink outline. */
export const ToonShade = defineEffect(
  'toon-shade',
  layer({
    params,
    presets,
    legible: true,
    setup,
    glsl,
    vertex,
    include: [celGlsl],
    // prettier-ignore
    standIn: async () => ({
      shape: (await import('./rocket.js')).default,
      yaw: 0, pitch: 8, materials: 'hull', threshold: 0.6, smoothness: 0.7, outline: 2,
    }),
  }),
);
export type ToonShade = InstanceType<typeof ToonShade>;

declare global {
  interface HTMLElementTagNameMap {
    'toon-shade': ToonShade;
  }
}
