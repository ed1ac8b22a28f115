import source from './coarsen.glsl';

/** `vec4 coarsen(vec4 color, vec2 cell, int levels, float dither, bool hasPalette, Map palette)`. */
export const coarsenGlsl: string = source;
