import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl } from '../../src/index.js';
import glsl from './liquid-metal.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { defaults, setup } from './setup.js';

const SPARKS =
  'M42 16Q48 52 84 58Q48 64 42 100Q36 64 0 58Q36 52 42 16ZM80 0Q83 17 100 20Q83 23 80 40Q77 23 60 20Q77 17 80 0Z';

/** Turns text, a logo, a picture or a model into flowing chrome, gold or copper. */
export const LiquidMetal = defineEffect(
  'liquid-metal',
  layer({
    params,
    presets,
    legible: true,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl, finishGlsl],
    defaults,
    setup,
    standIn: (preset) =>
      preset === 'anodized' ? { shape: 'knot', baseColor: '#ff3d81' } : { path: SPARKS, strokeWidth: 0, inset: 0.06 },
  }),
);
export type LiquidMetal = InstanceType<typeof LiquidMetal>;

declare global {
  interface HTMLElementTagNameMap {
    'liquid-metal': LiquidMetal;
  }
}
