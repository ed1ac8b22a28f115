// GLSL that tags and subjects share. Each text stands alone, and can be named in `include`.
import coarsen from './coarsen.glsl';
import colors from './colors.glsl';
import cycles from './cycles.glsl';
import noise from './noise.glsl';
import blobs from './pattern-blobs.glsl';
import caustics from './pattern-caustics.glsl';
import curtain from './pattern-curtain.glsl';
import folds from './pattern-folds.glsl';

export { celGlsl } from './cel.js';

/** `vec4 coarsen(vec4 color, vec2 cell, int levels, float dither, bool hasPalette, Map palette)`. */
export const coarsenGlsl: string = coarsen;

/** The type `Colors`, with `rampAt`, `loopAt`, `labAt`, `labOf`, `fromLab` and `colorCount`. */
export const colorsGlsl: string = colors;

/** `float cycles(vec3 count, float factor)`, the partner of `splitCycles()`. */
export const cyclesGlsl: string = cycles;

/** `vec3 hash(ivec3)` and `float noise(vec3)`. */
export const noiseGlsl: string = noise;

export { srgbGlsl } from '../picture/pass.js';

/** `addBlob` and `blobSurface`: drops that melt into each other. */
export const blobsGlsl: string = blobs;
/** `caustics`: sunlight under waves. */
export const causticsGlsl: string = caustics;
/** `curtain`: one curtain of an aurora. */
export const curtainGlsl: string = curtain;
/** `folded`: a plane bent by sine waves. */
export const foldsGlsl: string = folds;
