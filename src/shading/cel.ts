// Apart from shared-glsl.ts, so that a page with only a rim light does not load the patterns and noise there.
import cel from './cel.glsl';

/** GLSL for `toonStep(facing, threshold, feather)` and `rimFalloff(edge, power)`. */
export const celGlsl: string = cel;
