import {
  useFile,
  useFlippedTexture,
  usePass,
  type Picture,
  type EffectElement,
  type EffectNode,
  type ImageSource,
  type Scope,
  type Uniforms,
  type UniformValue,
} from '../../src/index.js';
import { addInputs, dependsOnTime } from './inputs.js';
import { Mouse } from './mouse.js';
import { params } from './params.js';
import { presets } from './presets.js';
import { readSource } from './source.js';
import { UniformAttributes } from './uniform-attributes.js';

type Node = EffectNode<typeof params>;

const BLACK: ImageSource = { width: 1, height: 1, data: new Uint8Array([0, 0, 0, 255]) };

/** The text of the shader; `undefined` while it loads. */
function useText({ element, values }: Node, scope: Scope, attributes: UniformAttributes): string | undefined {
  const { code, preset } = values as typeof values & { preset: keyof typeof presets | null };
  if (code.trim() && !(preset && code === presets[preset].code)) return code;
  const script = element.querySelector<HTMLScriptElement>(':scope>script[type="x-shader/x-fragment"]');
  if (script) attributes.watch(script);
  const url = values.shader.trim() || script?.src;
  // Line 1 is the first line under the script's tag.
  if (!url) return script?.text.trim() ? script.text.replace(/^[ \t]*\n/, '') : presets[preset ?? 'silk'].code;
  const file = useFile(scope, url);
  if (file?.kind === 'html') throw new Error(`cannot load ${file.url}: the server sent a web page instead`);
  // Some Windows tools save text as UTF-16, which then starts with this byte.
  return file && new TextDecoder(file.bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(file.bytes);
}

function useChannel({ values }: Node, scope: Scope, source: ImageSource | null) {
  return useFlippedTexture(scope, source ?? BLACK, {
    wrap: values.channelWrap,
    nearest: values.channelFilter === 'nearest',
    mipmaps: values.channelFilter === 'mipmap',
  });
}

export function plan(node: Node, scope: Scope): Picture | undefined {
  const { values } = node;
  const element = node.element as EffectElement;
  const attributes = UniformAttributes.of(element);
  const text = useText(node, scope, attributes);
  if (text === undefined) return;
  const { fragment, explain, declared, inputs } = scope.use(['shadertoy', text], () => readSource(text));
  const uniforms: Uniforms = { se_alpha: params.alpha.choices!.indexOf(values.alpha) };

  attributes.declare(declared);
  for (const uniform of declared) {
    const { name, param } = uniform;
    const value = node.read(name, { ...param, attribute: attributes.label(uniform) }, attributes.input(uniform));
    uniforms[name] = param.kind === 'map' ? useChannel(node, scope, value as ImageSource)! : (value as UniformValue);
  }

  const sizes: number[] = (uniforms.iChannelResolution = []);
  for (const n of [0, 1, 2, 3] as const) {
    const source = values[`channel${n}`];
    const wanted = inputs[`iChannel${n}`] || (source && inputs.iChannelResolution);
    const texture = wanted ? (uniforms[`iChannel${n}`] = useChannel(node, scope, source)!) : undefined;
    sizes.push(texture?.pixels.width ?? 1, texture?.pixels.height ?? 1, 1);
  }

  const mouse = inputs.iMouse ? Object.assign(Mouse.of(element), { hovers: values.pointer === 'hover' }) : undefined;
  const update = addInputs(uniforms, inputs, mouse);
  const pass = usePass(scope, { fragment, uniforms, explain });
  if (values.disabled) return { draw() {} };
  return {
    animated: dependsOnTime(inputs),
    draw(frame) {
      update(frame);
      pass(frame);
    },
  };
}
