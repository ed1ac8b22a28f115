import { usePass, type Scope, type Uniforms, type Viewport } from '../../src/index.js';
import { warnOnce } from '../../src/kit.js';
import type { Bound, LiveInput, Moment } from './binding.js';
import { useChannel } from './channels.js';
import type { Node } from './find-source.js';
import { addInputs } from './inputs.js';
import type { Mouse } from './mouse.js';
import { CHANNELS, type Channel } from './project.js';
import { readsChannel, type Shader, type ShaderPass } from './shader.js';

export type RunPass = (to: Viewport, moment: Moment) => void;

/** What the passes of one plan share. */
export interface Shared {
  readonly node: Node;
  readonly shader: Shader;
  readonly uniforms: Uniforms;
  /** Each pass adds those that it reads. */
  readonly inputs: Set<LiveInput>;
  readonly mouse?: Mouse;
  /** Gives a channel that names one of the shader's buffers. */
  readonly bindBuffer?: (channel: Channel) => Bound | undefined;
  /** The picture under a filter. */
  readonly picture?: Bound;
}

const NONE = { source: 'none' };

function useBound(scope: Scope, { node, shader, bindBuffer, picture }: Shared, pass: ShaderPass, n: number): Bound {
  const { code, channels, name } = pass;
  const channel = channels[n];
  const label = `iChannel${n}${shader.buffers.length ? ` of ${name}` : ''}`;
  if (!code.inputs[`iChannel${n}`] && !(channel && code.inputs.iChannelResolution))
    return { size: { width: 1, height: 1 } };
  if (channel) return bindBuffer?.(channel) ?? useChannel(scope, node, channel, label);
  if (picture && !n) return picture;
  if (readsChannel(code, n, shader.buffers.length + 1))
    warnOnce(
      node.element,
      `${label} is read, but channel${n} is not set, so it is black. Set it to "none" if you mean that.`,
    );
  return useChannel(scope, node, NONE, label);
}

export function useRunPass(scope: Scope, shared: Shared, pass: ShaderPass): RunPass {
  const { code } = pass;
  const uniforms = { ...shared.uniforms };
  const channels = CHANNELS.map((n) => useBound(scope, shared, pass, n));
  channels.forEach(({ texture, input }, n) => {
    uniforms[`iChannel${n}`] = texture!;
    if (input) shared.inputs.add(input);
  });
  const sizes = channels.map(({ size }) => size);
  const update = addInputs(uniforms, code.inputs, sizes, shared.mouse);
  const role = pass !== shared.shader.image ? 'BUFFER' : shared.picture && 'FILTER';
  const cubes = channels.map(({ cube }) => !!cube);
  const fragment = code.fragment(role ? `#define SE_${role}\n` : '', cubes);
  const draw = usePass(scope, { fragment, uniforms, explain: code.explain });
  return (to, moment) => {
    update(moment);
    draw(to);
  };
}
