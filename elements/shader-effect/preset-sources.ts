// A lazy chunk: what a tag with no source of its own needs.
import { blobsGlsl, causticsGlsl, curtainGlsl, foldsGlsl } from '../../src/index.js';
import aurora from './presets/aurora.glsl';
import contours from './presets/contours.glsl';
import lava from './presets/lava.glsl';
import pool from './presets/pool.glsl';
import silk from './presets/silk.glsl';

export { reportLostSource } from './lost-source.js';

export const sources = {
  silk: foldsGlsl + silk,
  aurora: curtainGlsl + aurora,
  pool: causticsGlsl + pool,
  lava: blobsGlsl + lava,
  contours: foldsGlsl + contours,
};
