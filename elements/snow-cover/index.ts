import { defineEffect, layer, noiseGlsl } from '../../src/index.js';
import cap from './cap.glsl';
import cover from './cover.glsl';
import heap from './heap.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { defaults, setup } from './setup.js';
import glsl from './snow-cover.glsl';

const WINTER = {
  materials: 'ground rock timber needles',
  amount: 0.27,
  sharpness: 16,
  depth: 0.04,
  noise: 0.15,
  drifts: 0.3,
  ambientColor: '#8b9fd4',
  lightIntensity: 1.1,
  pitch: 17,
  yaw: 0,
};
const WEATHER = { sparkle: 0.5, snowfall: 0.35, accumulate: 7 };

/** Lays snow, moss or ash on whatever faces up: a model, a logo or text. */
export const SnowCover = defineEffect(
  'snow-cover',
  layer({
    params,
    presets,
    legible: true,
    setup,
    glsl: cover + cap + glsl,
    vertex: cover + heap,
    include: [noiseGlsl],
    defaults,
    periodic: true,
    standIn: async (preset) => ({
      shape: (await import('./winter-scene.js')).default,
      ...WINTER,
      ...(!preset && WEATHER),
    }),
  }),
);
export type SnowCover = InstanceType<typeof SnowCover>;

declare global {
  interface HTMLElementTagNameMap {
    'snow-cover': SnowCover;
  }
}
