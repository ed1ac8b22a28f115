import type { Optional, Param, Rgba } from './param.js';

/** CSS closes a parenthesis that is left open at the end. Such a colour would swallow whatever is written after it. */
const closesAll = (text: string): boolean => text.split('(').length === text.split(')').length;

export const isColor = (input: unknown): input is string =>
  typeof input === 'string' && closesAll(input) && CSS.supports('color', input);

/** Any CSS colour. A shader receives linear red, green and blue with straight alpha, as a `vec4`. */
export const color = <D extends string | null>(initial: D): Param<Optional<string, D>, Optional<Rgba, D>> => ({
  kind: 'color',
  glsl: 'vec4',
  default: initial as Optional<string, D>,
  expects: 'a CSS colour',
  parse: (input) => (isColor(input) ? input : undefined) as Optional<string, D>,
  resolve: (value, css) => css.color(value) as Optional<Rgba, D>,
});
