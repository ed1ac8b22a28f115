import { colorsGlsl, defineEffect, finishGlsl, layer, patternGlsl, turning, type Subject } from '../../src/index.js';
import glsl from './liquid-metal.glsl';
import { params } from './params.js';
import { presets } from './presets.js';

const SPARKS =
  'M42 16Q48 52 84 58Q48 64 42 100Q36 64 0 58Q36 52 42 16ZM80 0Q83 17 100 20Q83 23 80 40Q77 23 60 20Q77 17 80 0Z';

/** A photo must stay recognisable. Text must keep its contrast with the page, and a box with its label. */
function detailFor(subject: Subject): number | undefined {
  if (subject.label) return 0.9;
  if (subject.lettering) return subject.unit < 64 ? 0.62 : 0.45;
  if (subject.fillsBox && !subject.silhouette) return 0.75;
}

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
    defaults: (_, subject) => ({ detail: detailFor(subject) }),
    setup: (values) => ({ ...turning(values, [0.07, -0.05, 0.09, 0.16]), relief: true }),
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
