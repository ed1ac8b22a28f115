import type { Content } from '../core/layout.js';
import type { Scope } from '../core/scope.js';
import type { Css, Param, Params, Preset, Values } from '../params/param.js';
import type { Picture } from '../picture/picture.js';
import type { Subject } from '../subjects/subject.js';
import type { CommonParams } from './common-params.js';

/** One tag as a plan sees it, with the tags inside it that are part of its picture. */
export interface EffectNode<P extends Params = Params> {
  readonly element: HTMLElement;
  readonly definition: Definition<P>;
  /** They are live. Reading one while planning makes a new plan when it changes; reading it while drawing does not. */
  readonly values: Values<P & CommonParams>;
  readonly css: Css;
  /** The tags of its `family` inside it. */
  readonly children: readonly EffectNode<P>[];
  /** The tags inside it that add their effect to its picture, in document order. */
  readonly layers: readonly EffectNode[];
  /** The one tag that it wraps, and takes its subject from. A surface tag is among `layers` too. */
  readonly wrapped?: EffectNode;
  /** The values again, over other defaults, the first of which counts most. Attributes and the preset still win. */
  valuesWith(...defaults: (Preset<P> | undefined)[]): Values<P & CommonParams>;
  /** The values of a shared table. A row that the tag lacks, or has replaced with its own, has its default. */
  valuesOf<T extends Params>(table: T, ...defaults: (Preset | undefined)[]): Values<T>;
  /** Whether the user has set this attribute or property. A preset does not count. */
  isSet(name: string): boolean;
  /** Whether it has a motion, and so passes through other values than the present one. */
  moves(name: string): boolean;
  /** Takes the name of a shared row that is overridable, for a use of the tag's own. Gives what has been set, not parsed. */
  claim(name: string): unknown;
  /** Reads a value that is in no table as if it were: parsed, with CSS resolved and followed, and one warning if bad. */
  read<T, R>(name: string, param: Param<T, R>, input: unknown): R;
  /** What a property for that value should read as: parsed, and for a motion its present value. */
  present<T>(name: string, param: Param<T>, input: unknown): T;
}

/** Draws an effect over or from the picture so far. It may return nothing while `scope.loading`. */
export type Redraw = (picture: Picture, subject: Subject) => Picture | undefined;

/** Everything that makes one effect. `standalone()`, `background()` and `layer()` write the usual kinds. */
export interface Definition<P extends Params = Params, Name extends string = string> {
  readonly params: P;
  readonly presets?: Record<Name, Preset<P>>;
  /** The box's default width and height in CSS pixels: 300 by 300 unless given. */
  readonly size?: readonly [width: number, height: number];
  /** The time of the still that shows under reduced motion: 1 second unless given. */
  readonly stillTime?: number;
  /** A tag whose parent is of the same family has no box. It becomes one of the parent's `children`. */
  readonly family?: string;
  /** What it does to a subject. A tag with no kind is a thing of its own, which shows on top of its parent. */
  readonly kind?: 'background' | 'material' | 'filter';
  /** Turns values into a picture. It may return nothing while `scope.loading`, and throws to report a failure. */
  plan(node: EffectNode<P>, scope: Scope): Picture | undefined;
  /** Whether a thing is a layer all the same: of its parent if it is empty, and else on its own content. */
  joins?(element: HTMLElement): boolean;
  /** As a layer, it draws for itself among the filters. A background that gives nothing here stays a background. */
  redraw?(node: EffectNode<P>, scope: Scope): Redraw | undefined;
  /**
   * Plans a tag with its layers. It travels with the tags that can be layers, so that the others need none of its code.
   * @internal
   */
  readonly planStack?: (root: EffectNode, scope: Scope) => Picture | undefined;
  /**
   * The part of the page that is the tag's subject, if any is. The box asks before there is a plan.
   * @internal
   */
  readonly contentOf?: (tag: never) => Content | undefined;
}

export const isSurface = ({ kind }: Pick<Definition, 'kind'>): boolean => kind === 'material' || kind === 'filter';
