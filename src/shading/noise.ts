import source from './noise.glsl';

/** `vec3 hash(ivec3)` and `float noise(vec3)`. */
export const noiseGlsl: string = source;
