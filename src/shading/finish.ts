import source from './finish.glsl';

/** `lumaOf`, `markOf`, `facingOf`, `stirred` and `fringed`, for layers. It follows `patternGlsl`. */
export const finishGlsl: string = source;
