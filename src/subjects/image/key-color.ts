import { color } from '../../params/color.js';
import type { Param, Rgba } from '../../params/param.js';

export type KeyColor = Rgba | 'auto' | 'none';

const isKeyword = (input: unknown): boolean => /^(auto|none)$/i.test(`${input}`);

/** A CSS colour, `auto` or `none`. */
export const keyColor = (): Param<string, KeyColor> => {
  const plain = color('auto');
  return {
    kind: 'color',
    default: 'auto',
    expects: 'a CSS colour, "auto" or "none"',
    parse: (input) => (isKeyword(input) ? `${input}`.toLowerCase() : plain.parse(input)),
    resolve: (value, css) => (isKeyword(value) ? (value as KeyColor) : css.color(value)),
  };
};
