import type { Param, Params, Properties } from '../params/param.js';
import { choice } from '../params/keywords.js';
import { withShared } from '../params/shared.js';
import { commonParams, type CommonParams, type OverridableParams } from '../stack/common-params.js';
import type { Definition } from '../stack/definition.js';
import { EffectBase } from './effect-base.js';
import type { EffectElement } from './effect-element.js';

type PresetParams<Name extends string> = {
  /** A named set of values. Attributes win over it. */
  preset: Param<Name | null, Name | null>;
};

type AllParams<P extends Params, Name extends string> = P &
  CommonParams &
  Omit<OverridableParams, keyof P> &
  PresetParams<Name>;

export interface EffectClass<P extends Params, Name extends string = never> {
  new (): EffectElement & Properties<AllParams<P, Name>>;
  /** Every parameter of the tag, the common ones included. */
  readonly params: AllParams<P, Name>;
  readonly definition: Definition<P, Name>;
}

/** Names that frameworks keep for themselves. Those of `HTMLElement` and lit are found on the prototype. */
const RESERVED = /^(on|key$|ref$|is$|class$|preset$|definition$|playback$)/;

/** The class for a definition, to extend or to `register()`. */
export function effect<P extends Params, Name extends string = never>(
  definition: Definition<P, Name>,
): EffectClass<P, Name> {
  for (const name in definition.params) {
    if (name in EffectBase.prototype || RESERVED.test(name)) {
      throw new TypeError(`A parameter cannot be named "${name}": elements or frameworks use that name.`);
    }
  }
  class Effect extends EffectBase {
    static override definition = definition as unknown as Definition;
    static override presets = definition.presets as Definition['presets'];
    static override stillTime = definition.stillTime ?? 1;
  }
  Effect.declare({
    preset: choice(null, Object.keys(definition.presets ?? {})),
    ...withShared(definition.params, commonParams),
  });
  return Effect as unknown as EffectClass<P, Name>;
}

/** Defines a tag, unless the name is taken or there is no DOM. */
export function register<Class extends CustomElementConstructor>(tag: string, element: Class): Class {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
  return element;
}

/** Makes a tag from a `standalone()` or `layer()` definition, and returns its class. */
export const defineEffect = <P extends Params, Name extends string = never>(
  tag: string,
  definition: Definition<P, Name>,
): EffectClass<P, Name> => register(tag, effect(definition));
