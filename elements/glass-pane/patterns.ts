// A lazy chunk: the patterns other than `fluted`.
export { default as glsl } from './patterns.glsl';
