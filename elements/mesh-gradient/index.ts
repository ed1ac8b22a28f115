import { defineEffect, field } from '../../src/index.js';
import { params } from './params.js';
import { patterns } from './patterns.js';
import { presets } from './presets.js';
import glsl from './shared.glsl';

/** A background of your colours, drifting softly into one another. */
export const MeshGradient = defineEffect('mesh-gradient', field({ params, presets, patterns, glsl }));
export type MeshGradient = InstanceType<typeof MeshGradient>;

declare global {
  interface HTMLElementTagNameMap {
    'mesh-gradient': MeshGradient;
  }
}
