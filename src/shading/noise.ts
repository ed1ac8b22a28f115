import source from '../picture/noise.glsl';

/** `vec3 hash(ivec3)` and `float noise(vec3)`. */
export const noiseGlsl: string = source;
