import source from './cel.glsl';

/** GLSL for `toonStep(facing, threshold, feather)` and `rimFalloff(edge, power)`. */
export const celGlsl: string = source;
