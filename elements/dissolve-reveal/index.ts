import { colorsGlsl, defineEffect, layer, patternGlsl } from '../../src/index.js';
import glsl from './dissolve-reveal.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import { reveal, setup } from './setup.js';

/** Makes a subject appear or vanish behind a glowing edge: burnt, wiped, opened, in blocks or drawn. */
export const DissolveReveal = defineEffect(
  'dissolve-reveal',
  layer({
    params,
    presets,
    glsl,
    periodic: true,
    include: [colorsGlsl, patternGlsl],
    setup,
    reveal,
    standIn: async () => (await import('./seal.js')).seal,
  }),
);
export type DissolveReveal = InstanceType<typeof DissolveReveal>;

declare global {
  interface HTMLElementTagNameMap {
    'dissolve-reveal': DissolveReveal;
  }
}
