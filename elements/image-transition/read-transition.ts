import { readUserGlsl, type DeclaredUniform } from '../../src/index.js';
import { explainLog, userPreludeGlsl } from '../../src/kit.js';
import { hoistGlobals } from './hoist-globals.js';
import prelude from './prelude.glsl';

export interface Transition {
  readonly fragment: string;
  readonly declared: DeclaredUniform[];
  explain(log: string): string;
}

/** Names that GLSL ES 1.00 leaves free, and 3.00 has as a keyword or a function. */
// prettier-ignore
const NEWER_NAMES = [
  'active', 'centroid', 'common', 'filter', 'layout', 'partition', 'patch', 'resource', 'sample', 'smooth',
  'acosh', 'asinh', 'atanh', 'cosh', 'determinant', 'inverse', 'isinf', 'isnan', 'modf', 'round', 'sinh', 'tanh', 'transpose', 'trunc',
];

/** Reads a file in the gl-transitions format. */
export function readTransition(text: string): Transition {
  const source = readUserGlsl(text, ['progress', 'ratio'], true);
  if (!source.words.has('transition')) throw new Error('the source must define vec4 transition(vec2 uv)');
  const uniforms = source.declared.map(({ name }) => name);
  const declares = (name: string): boolean =>
    new RegExp(`\\b(float|int|bool|vec\\d|mat\\d)\\s+${name}\\b`).test(source.glsl);
  const renamed = NEWER_NAMES.filter((name) => !uniforms.includes(name) && declares(name));
  const defines = ['texture2D texture', ...renamed.map((name) => `${name} se_${name}`)];
  // The prelude has declared the two inputs, which older files declare for themselves.
  const glsl = source.glsl.replace(/\buniform +(\w+p +)?float +(progress|ratio) *;/g, '');
  return {
    fragment: `${userPreludeGlsl}\n${prelude}${defines.map((line) => `\n#define ${line}`).join('')}\n#line 1\n${hoistGlobals(glsl)}`,
    declared: source.declared,
    explain: (log) => explainLog(log, [['', source]]),
  };
}
