import { defineEffect, field } from '../../src/index.js';
import { params } from './params.js';
import { patterns } from './patterns.js';
import { presets } from './presets.js';
import glsl from './shared.glsl';

/** A background of dots, a grid, cells, blobs or stars, which can light up or part round a point. */
export const CellPattern = defineEffect('cell-pattern', field({ params, presets, patterns, glsl }));
export type CellPattern = InstanceType<typeof CellPattern>;

declare global {
  interface HTMLElementTagNameMap {
    'cell-pattern': CellPattern;
  }
}
