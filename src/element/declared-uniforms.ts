// Makes the uniforms that a user's GLSL declares into attributes of the tag that runs it.
import type { Scope } from '../core/scope.js';
import { warnOnce } from '../core/warn-once.js';
import type { Uniforms, UniformValue } from '../gl/program.js';
import type { TextureOptions } from '../gl/texture.js';
import type { ImageSource } from '../params/map.js';
import type { EffectNode } from '../stack/definition.js';
import { hyphenate } from '../stack/user-glsl/hyphenate.js';
import type { DeclaredUniform } from '../stack/user-glsl/read-glsl.js';
import { redrawOnChange, useSampler } from '../stack/user-glsl/user-source.js';
import type { ParamElement } from './param-element.js';
import { warnOfMistypedAttributes } from './stray-attributes.js';
import { UniformAttributes } from './uniform-attributes.js';

type AnyNode = Pick<EffectNode, 'element' | 'claim' | 'read'>;

/** For a plan whose source is on its way: any name that is overridable may turn out to be a uniform's, so none is read yet. */
export function reserveUniformNames({ element, claim }: AnyNode): undefined {
  const { params } = element.constructor as typeof ParamElement;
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
  const uniformNames = attributes.bindings.flatMap((binding) => binding.attributes);
  warnOfMistypedAttributes(element, uniformNames);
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
