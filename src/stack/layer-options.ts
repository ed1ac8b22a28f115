import { once } from '../core/once.js';
import type { Scope } from '../core/scope.js';
import type { Css, Params, Preset, Values } from '../params/param.js';
import type { LayerSetup } from '../shading/stack.js';
import { readLayerCode, type LayerCode } from '../shading/stages.js';
import type { SurfaceParams } from '../subjects/params.js';
import type { Subject } from '../subjects/subject.js';
import type { CommonParams } from './common-params.js';
import type { Definition, EffectNode, Reveal } from './definition.js';
import type { LayerParams } from './layer-params.js';

export interface LayerContext {
  readonly scope: Scope;
  readonly subject: Subject;
  readonly element: HTMLElement;
  readonly css: Css;
  /** Whether the user has set this attribute or property. A preset does not count. */
  isSet(name: string): boolean;
}

type All<P extends Params> = P & Omit<SurfaceParams & LayerParams, keyof P>;

export interface LayerOptions<P extends Params = Params, Name extends string = string>
  extends Pick<LayerCode, 'glsl' | 'vertex' | 'include'>, Pick<Definition, 'size' | 'stillTime'> {
  readonly params: P;
  readonly presets?: Record<Name, Preset<All<NoInfer<P>>>>;
  /** The subject and the values of a tag that has been given no subject. A lit sphere unless given. */
  standIn?(preset: NoInfer<Name> | null): Preset<All<P>> | Promise<Preset<All<P>>>;
  /** Its maps make a picture by themselves, so setting one ends the stand-in. */
  readonly drawsAlone?: boolean;
  /** Whether the tag's box is its subject even though nothing paints one. The `subject` attribute wins over it. */
  takesBox?(element: HTMLElement): boolean;
  /** For an effect that makes its subject appear or vanish. */
  reveal?(values: Values<All<P> & CommonParams>, element: HTMLElement): Reveal;
  /** It repeats after `frame.period` by itself, and so needs no cross-fade. */
  readonly periodic?: boolean;
  /** Whether it keeps words readable when `min-contrast` is not set, as the built-in tags do. */
  readonly legible?: boolean | { when(values: Values<All<P> & CommonParams>): boolean }['when'];
  /** Defaults that suit the subject better than the table's. */
  defaults?(values: Values<All<P> & CommonParams>, subject: Subject): Preset<All<P>> | undefined;
  /** Runs again when a value that it has read changes. */
  setup?(values: Values<All<P> & CommonParams>, context: LayerContext): LayerSetup;
}

/** The code of a surface tag, read once for all its elements. */
export const codeOf = /* @__PURE__ */ once<LayerOptions, LayerCode>(readLayerCode);

/** What `layer()` was given, for a surface tag. */
export const optionsOf = ({ definition }: EffectNode): LayerOptions | undefined =>
  (definition as { layer?: LayerOptions }).layer;
