import { defineEffect, field } from '../../src/index.js';
import { params } from './params.js';
import { patterns } from './patterns.js';
import { presets } from './presets.js';
import glsl from './shared.glsl';

/** A background that flows: silk, marble, smoke, contours, caustics, a swirl, strands or a web of light. */
export const FlowField = defineEffect('flow-field', field({ params, presets, patterns, glsl }));
export type FlowField = InstanceType<typeof FlowField>;

declare global {
  interface HTMLElementTagNameMap {
    'flow-field': FlowField;
  }
}
