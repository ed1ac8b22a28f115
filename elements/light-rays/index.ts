import { defineEffect, field } from '../../src/index.js';
import { params } from './params.js';
import { patterns } from './patterns.js';
import { presets } from './presets.js';
import glsl from './shared.glsl';

/** A background of light: rays, glass panels, an aurora or a ring. */
export const LightRays = defineEffect('light-rays', field({ params, presets, patterns, glsl }));
export type LightRays = InstanceType<typeof LightRays>;

declare global {
  interface HTMLElementTagNameMap {
    'light-rays': LightRays;
  }
}
