import source from './cycles.glsl';

/** `float cycles(vec3 count, float factor)`, the partner of `splitCycles()`. */
export const cyclesGlsl: string = source;
