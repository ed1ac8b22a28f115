// What a tag that runs users' GLSL does in its plan.
import type { Scope } from '../../core/scope.js';
import type { Uniforms, UniformValue } from '../../gl/program.js';
import type { Texture, TextureOptions } from '../../gl/texture.js';
import { fileError, useFile } from '../../media/file.js';
import { useFlippedTexture } from '../../media/flipped.js';
import type { ImageSource } from '../../params/map.js';
import type { Params } from '../../params/param.js';
import type { EffectNode } from '../definition.js';
import { hyphenate } from './hyphenate.js';
import type { DeclaredUniform } from './read-glsl.js';
import { UniformAttributes } from './uniform-attributes.js';
import { warnOnce } from '../../core/warn-once.js';

const BLACK: ImageSource = { width: 1, height: 1, data: /* @__PURE__ */ Uint8Array.of(0, 0, 0, 255) };

type AnyNode = Pick<EffectNode, 'element' | 'claim' | 'read'>;

/** A file of source text, and the URL that its own references start from. `undefined` while it loads. */
export function useSourceFile(scope: Scope, url: string): { text: string; base: string } | undefined {
  const file = useFile(scope, url);
  if (file?.kind === 'html') throw fileError(file.url, 'the server sent a web page instead');
  // Some Windows tools save text as UTF-16, which then starts with this byte.
  const encoding = file?.bytes[0] === 0xff ? 'utf-16le' : 'utf-8';
  return file && { text: new TextDecoder(encoding).decode(file.bytes), base: file.base };
}

/** A texture as users' shaders expect it: with its bottom row at v = 0, and black where there is no source. */
export const useSampler = (scope: Scope, source: ImageSource | null, options: TextureOptions): Texture | undefined =>
  useFlippedTexture(scope, source ?? BLACK, options);

/** Has the plan draw again whenever `target` fires `change`. */
export const redrawOnChange = (scope: Scope, target: EventTarget): void =>
  scope.own(['changes of', target], (signal) => target.addEventListener('change', scope.redraw, { signal }));

/** For a plan whose source is on its way: any name that is overridable may turn out to be a uniform's, so none is read yet. */
export function reserveUniformNames({ element, claim }: AnyNode): undefined {
  const { params } = element.constructor as unknown as { params: Params };
  for (const name in params) if (params[name].overridable) claim(name);
}

/**
 * Gives the tag an attribute and a property for each of these uniforms, and returns their values. They follow changes
 * with no new plan, except for the samplers, which are read as `sampling` says.
 */
export function useDeclaredUniforms(
  scope: Scope,
  node: AnyNode,
  declared: readonly DeclaredUniform[],
  sampling: TextureOptions,
): Uniforms {
  const { element } = node;
  const attributes = UniformAttributes.of(element);
  const uniforms: Uniforms = {};
  attributes.declare(declared);
  redrawOnChange(scope, attributes);
  for (const binding of attributes.bindings) {
    const { name, row, attributes: names, initial } = binding;
    const plain = hyphenate(name);
    const written = names.find((each) => element.hasAttribute(each));
    const free = row || names.includes(plain);
    if (row && scope.derive(() => attributes.claimsRow(binding))) node.claim(row);
    if (!free && !written && (initial === undefined || element.hasAttribute(plain)))
      warnOnce(element, `"${plain}" belongs to the tag. Set the uniform with ${names[0]}.`);
    const param = { ...binding.param, attribute: written ?? (free ? plain : names[0]) };
    const input = (): unknown => attributes.input(binding);
    uniforms[name] =
      param.kind === 'map'
        ? useSampler(scope, node.read(name, param, scope.derive(input)) as ImageSource | null, sampling)!
        : scope.follow(() => node.read(name, param, input()) as UniformValue);
  }
  return uniforms;
}
