import { type DeclaredUniform, type Scope } from '../../src/index.js';
import { warnOnce } from '../../src/kit.js';
import { useProject, type Node } from './find-source.js';
import { CHANNELS, type Channel } from './project.js';
import { readPass, type PassCode } from './read-pass.js';

export interface ShaderPass {
  readonly name: string;
  readonly code: PassCode;
  readonly channels: readonly (Channel | undefined)[];
}

/** A tag's source, read and put in order. */
export interface Shader {
  /** In the order in which they run. */
  readonly buffers: ShaderPass[];
  readonly image: ShaderPass;
  /** The uniforms of all its passes. */
  readonly declared: DeclaredUniform[];
  /** A pass reads `iChannel0` without setting it. */
  readonly readsPicture: boolean;
}

/** `undefined` while it loads. */
export function useShader(scope: Scope, node: Node): Shader | undefined {
  const project = useProject(scope, node);
  if (!project) return;
  for (const warning of project.warnings) warnOnce(node.element, warning);
  const common = project.passes.find(({ name }) => name === 'common')?.text ?? '';
  const passes = project.passes
    .filter(({ name }) => name !== 'common')
    // The alphabet has them in Shadertoy's order.
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, text, channels }): ShaderPass => {
      const label = project.passes.length > 1 ? name : '';
      const withTags = (n: (typeof CHANNELS)[number]): Channel | undefined => {
        const source = node.values[`channel${n}`];
        return source ? { ...channels[n], source, fallback: undefined, namedBy: undefined } : channels[n];
      };
      return {
        name,
        code: scope.use(['shadertoy', label, text, common], () => readPass(label, text, common)),
        channels: name === 'image' ? CHANNELS.map(withTags) : channels,
      };
    });
  // A uniform that several passes declare is one attribute, and any of them may give its default.
  const declared = new Map<string, DeclaredUniform>();
  for (const uniform of passes.flatMap(({ code }) => code.declared))
    if (declared.get(uniform.name)?.initial === undefined) declared.set(uniform.name, uniform);
  return {
    buffers: passes.slice(0, -1),
    image: passes.at(-1)!,
    declared: [...declared.values()],
    readsPicture: passes.some(({ code, channels }) => !channels[0] && readsChannel(code, 0, passes.length)),
  };
}

/** Common code may name a channel for the sake of one pass, so among several passes only their own text counts. */
export const readsChannel = (code: PassCode, n: number, passCount: number): boolean =>
  (passCount > 1 ? code.ownWords : code.words).has(`iChannel${n}`);
