import source from './colors.glsl';

/** The type `Colors`, with `rampAt`, `loopAt`, `labAt`, `labOf`, `fromLab` and `colorCount`. */
export const colorsGlsl: string = source;
