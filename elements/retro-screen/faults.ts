// A lazy chunk: the patterns other than the default.
export { default as glitch } from './glitch.glsl';
export { default as tape } from './tape.glsl';
