import type { Params, Values } from '../params/param.js';

/** Numbers and plain arrays must not change once given. A `Float32Array` may, and is sent again for every draw. */
export type UniformValue = number | boolean | readonly number[] | Float32Array;

export interface UniformField {
  name: string;
  /** A GLSL type such as `vec3` or `vec4[8]`. */
  type: string;
  value: UniformValue;
}

/** The parameters of a table that reach a shader. One that is not set is zero. */
export function paramFields(params: Params, values: Values): UniformField[] {
  return Object.entries(params).flatMap(([name, { glsl, choices }]) => {
    if (!glsl) return [];
    const zero = glsl.startsWith('vec') ? Array<number>(+glsl[3]).fill(0) : 0;
    const value = choices ? choices.indexOf(values[name] as string) : (values[name] as UniformValue | null);
    return { name, type: glsl, value: value ?? zero };
  });
}

/** Fields whose types follow from their values: `bool`, `float`, `vec2` to `vec4`, or an array of `vec4`. */
export function valueFields(values: Record<string, UniformValue> = {}): UniformField[] {
  return Object.entries(values).map(([name, value]) => {
    const length = (value as number[]).length ?? 1;
    const type = length > 4 ? `vec4[${length / 4}]` : length > 1 ? `vec${length}` : 'float';
    return { name, type: typeof value === 'boolean' ? 'bool' : type, value };
  });
}

export const declareUniforms = (fields: UniformField[], prefix = ''): string =>
  fields.map(({ name, type }) => `uniform ${type} ${prefix}${name};`).join('');

export const uniformValues = (fields: UniformField[], prefix = ''): Record<string, UniformValue> =>
  Object.fromEntries(fields.map(({ name, value }) => [prefix + name, value]));
