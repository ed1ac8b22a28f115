import { color } from '../../params/color.js';
import { flag } from '../../params/keywords.js';
import { map } from '../../params/map.js';
import { integer, number } from '../../params/number.js';
import type { Param } from '../../params/param.js';
import { toSrgb } from '../../params/srgb.js';

/** The room given to an array whose length is an expression. GL ignores the values past its real end. */
const LONGEST_ARRAY = 1024;

const SCALARS: Record<string, Param> = {
  float: number(0),
  int: integer(0),
  uint: integer(0, { min: 0 }),
  bool: flag(),
  sampler2D: map(),
};

/** `count` numbers, or for an array any whole number of `size`s up to that. With `fills`, one stands for all. */
function numbers(scalar: Param, size: number, count: number, expects: string, fills = false): Param {
  const zeros = Array<number>(count).fill(0);
  return {
    kind: 'vector',
    default: zeros,
    expects,
    parse(input) {
      const values = `${input}`.split(/[\s,()[\]]+/).flatMap((part) => (part ? +(scalar.parse(part) as number) : []));
      if (!values.length || values.length > count || values.some(isNaN)) return;
      if (values.length % size === 0) return Object.assign([...zeros], values);
      if (values.length === 1 && fills) return zeros.map(() => values[0]);
    },
  };
}

/** Also takes a CSS colour. It arrives sRGB-encoded, because the shader's output is shown as it is. */
const orColor = (vector: Param, size: number): Param => ({
  ...vector,
  expects: `${vector.expects} or a CSS colour`,
  parse: (input) => vector.parse(input) ?? color(null).parse(input),
  resolve: (value, css) =>
    typeof value === 'string'
      ? css.color(value).flatMap((part, channel) => (channel < 3 ? toSrgb(part) : size > 3 ? part : []))
      : value,
});

/** How to read a uniform of this GLSL type. `length` is the text between an array's brackets. */
export function uniformParam(type: string, length?: string): Param | undefined {
  const [, prefix, shape, rows, columns = rows] = /^([iub]?)(vec|mat)([234])(?:x([234]))?$/.exec(type) ?? [];
  const scalar = SCALARS[shape ? ({ i: 'int', u: 'uint', b: 'bool' }[prefix] ?? 'float') : type];
  if (!scalar || (!shape && length === undefined)) return scalar;
  const size = shape ? +rows * (shape === 'mat' ? +columns : 1) : 1;
  if (length !== undefined) {
    const count = size * Math.min(+length || LONGEST_ARRAY, 4 * LONGEST_ARRAY);
    return scalar.glsl ? numbers(scalar, size, count, `up to ${count} numbers, ${size} for each element`) : undefined;
  }
  const vector = numbers(scalar, size, size, `${size} numbers`, shape === 'vec');
  return /^vec[34]/.test(type) ? orColor(vector, size) : vector;
}
