import source from '../picture/srgb.glsl';

/** `vec3 toLinear(vec3)` and `vec3 toSrgb(vec3)`. A layer's fragment stages have them already. */
export const srgbGlsl: string = source;
