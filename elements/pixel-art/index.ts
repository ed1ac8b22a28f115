import { coarsenGlsl, defineEffect, layer } from '../../src/index.js';
import { params } from './params.js';
import glsl from './pixel-art.glsl';
import { presets } from './presets.js';
import { setup } from './setup.js';

/** Shows a picture, a video or a model as pixel art, alone or over other surface effects. */
export const PixelArt = defineEffect(
  'pixel-art',
  layer({
    params,
    presets,
    legible: true,
    setup,
    glsl,
    periodic: true,
    include: [coarsenGlsl],
    standIn: async () => ({
      shape: (await import('./chest.js')).default,
      columns: 56,
      zoom: 1.08,
      yaw: 0,
      pitch: 22,
      lightIntensity: 1.15,
    }),
  }),
);
export type PixelArt = InstanceType<typeof PixelArt>;

declare global {
  interface HTMLElementTagNameMap {
    'pixel-art': PixelArt;
  }
}
