import { defineEffect, cyclesGlsl, layer } from '../../src/index.js';
import { params } from './params.js';
import { presets } from './presets.js';
import { setup } from './setup.js';
import glsl from './uv-transform.glsl';

/** Scrolls and spins parts of a picture or a texture. */
export const UvTransform = defineEffect(
  'uv-transform',
  layer({
    params,
    presets,
    legible: true,
    setup,
    glsl,
    periodic: true,
    include: [cyclesGlsl],
    standIn: async (preset) => (await import('./stand-ins.js')).standIns[preset ?? 'bare'],
  }),
);
export type UvTransform = InstanceType<typeof UvTransform>;

declare global {
  interface HTMLElementTagNameMap {
    'uv-transform': UvTransform;
  }
}
