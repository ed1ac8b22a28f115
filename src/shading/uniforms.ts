import type { Followed, Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import type { Uniforms, UniformValue } from '../gl/program.js';
import { colorListToP3, toP3 } from '../params/gamut.js';
import { asMoving, resolvers } from '../params/moving.js';
import type { Param, Params, Values } from '../params/param.js';

export interface Declaration {
  name: string;
  /** A GLSL type such as `vec3` or `vec4[8]`. */
  type: string;
}

export interface UniformField extends Declaration {
  value: UniformValue;
}

/** The rows of a table that reach a shader. */
export const paramDeclarations = (params: Params): Declaration[] =>
  Object.entries(params).flatMap(([name, { glsl }]) => (glsl ? { name, type: glsl } : []));

/** Zero as a value of a GLSL type such as `float`, `vec3` or `vec4[11]`. */
function zeroOf(type: string): UniformValue {
  const [, size, length = 1] = /^vec(\d)(?:\[(\d+)\])?$/.exec(type) ?? [];
  return size ? Array<number>(Number(size) * Number(length)).fill(0) : 0;
}

/** A value that is not set is zero. */
function toUniform({ glsl, choices }: Param, value: unknown): UniformValue {
  if (choices) return choices.indexOf(value as string);
  return (value as UniformValue | null) ?? zeroOf(glsl!);
}

/** Those rows with their present values. A plan that calls this is made again for a change of any. */
export const paramFields = (params: Params, values: Values): UniformField[] =>
  paramDeclarations(params).map((field) => ({ ...field, value: toUniform(params[field.name], values[field.name]) }));

/** Colours are given in sRGB, and must look the same in a plan that works in Display P3. */
function inWideGamut({ kind }: Param, uniform: Followed<UniformValue>): Followed<UniformValue> {
  if (kind !== 'color' && kind !== 'colors') return uniform;
  const convert = kind === 'color' ? toP3 : colorListToP3;
  const current = (): UniformValue => {
    const value = uniform.current;
    return Array.isArray(value) ? convert(value) : value;
  };
  return withGetters({}, { current });
}

/** Those rows as uniforms that follow their values, with no new plan. A motion is itself the uniform. */
export function useUniforms(scope: Scope, params: Params, values: Values, prefix = ''): Uniforms {
  const resolve = resolvers.get(values) ?? ((name: string) => values[name]);
  return Object.fromEntries(
    paramDeclarations(params).map(({ name }) => {
      const followed = scope.follow(() => toUniform(params[name], resolve(name)), asMoving);
      const uniform = (asMoving(followed.current) as typeof followed) ?? followed;
      return [prefix + name, scope.layout.wideGamut ? inWideGamut(params[name], uniform) : uniform];
    }),
  );
}

/** The type that follows from a value: `bool`, `float`, `vec2` to `vec4`, or an array of `vec4`. */
export function typeOfValue(value: UniformValue): string {
  if (typeof value === 'boolean') return 'bool';
  const length = (value as number[]).length ?? 1;
  if (length > 4) return `vec4[${length / 4}]`;
  return length > 1 ? `vec${length}` : 'float';
}

/** The GLSL that declares each field as a uniform. */
export const declareUniforms = (fields: Declaration[], prefix = ''): string =>
  fields.map(({ name, type }) => `uniform ${type} ${prefix}${name};`).join('');

/** The fields' values, by the names that `declareUniforms()` gives them. */
export const uniformValues = (fields: UniformField[], prefix = ''): Record<string, UniformValue> =>
  Object.fromEntries(fields.map(({ name, value }) => [prefix + name, value]));
