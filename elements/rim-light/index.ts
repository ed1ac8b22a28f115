import { celGlsl, defineEffect, layer } from '../../src/index.js';
import { params } from './params.js';
import { presets } from './presets.js';
import glsl from './rim-light.glsl';
import { defaults, setup } from './setup.js';

/** Lights the edges of a model, a logo or text, as if from behind. */
export const RimLight = defineEffect(
  'rim-light',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    include: [celGlsl],
    defaults,
    setup,
    periodic: true,
    standIn: () => ({ shape: 'knot', baseColor: '#241d6b', intensity: 2, autoRotate: true, pitch: 12 }),
  }),
);
export type RimLight = InstanceType<typeof RimLight>;

declare global {
  interface HTMLElementTagNameMap {
    'rim-light': RimLight;
  }
}
