import type { Chunk } from '../core/chunk.js';
import type { Frame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import type { Css, Param, Params, Preset, Values } from '../params/param.js';
import type { Picture } from '../picture/picture.js';
import type { MeasuredContent, LabelLine } from '../subjects/content.js';
import type { Radii } from '../subjects/image/lengths.js';
import type { Subject } from '../subjects/subject.js';
import type { MovingText } from '../subjects/text/moving-text.js';
import type { TextStyle } from '../subjects/text/text-vector.js';
import type { CommonParams } from './common-params.js';
import type { SubjectSource } from './resolve.js';

/** What a plan may know of the page, as plain data. The plan is made again when an answer that it has had changes. */
export interface Page {
  /** The content that is the subject, if some is. */
  readonly content?: MeasuredContent;
  /** The document whose fonts and canvases text is drawn with. */
  readonly document: Document;
  /** Stands for the words and media that the tag holds, whatever their size and look. */
  contentName(): string;
  /** The corners of the tag's own box. */
  radii(): Radii;
  /** The tag's font and colour. */
  textStyle(): TextStyle;
  /** Whether the tag's `image-rendering` asks for no smoothing. */
  crisp(): boolean;
  /** The CSS colours behind the picture, from the back, of which the first is opaque. `undefined` if there is an image. */
  background(): string[] | undefined;
  /** The text that lies on top of the picture. */
  label(): LabelLine[];
}

/** Gives the `Page` of a plan, or `undefined` while the code that reads it loads. */
export type UsePage = () => Page | undefined;

/** How an effect makes its subject appear or vanish, so that CSS can do the same where there is no picture. */
export interface Reveal extends Pick<Picture, 'animated' | 'until'> {
  /** How much of the subject shows, from 0 to 1. At 1 the effect changes nothing. */
  presence(frame: Frame): number;
  /** Whether the effect changes the subject even so. */
  changes?(frame: Frame): boolean;
}

/** What a stack comes to, as far as CSS can stand in for it: whether it changes its subject, and how much of that shows. */
export interface StackOutcome extends Required<Pick<Picture, 'animated' | 'until'>> {
  /** Some effect makes all of the subject appear or vanish. */
  readonly reveals: boolean;
  /** Whether the picture is the subject as it is. */
  changesNothing(frame: Frame): boolean;
  /** Whether the subject is untouched or gone, and stays so until a value changes. */
  rests(frame: Frame): boolean;
  /** How much of the subject shows, from 0 to 1. A reveal of which `waits` holds counts as finished. */
  presence(frame: Frame, waits?: (reveal: Reveal, hasMotion: boolean) => boolean): number;
}

/** One tag as a plan sees it, with the tags inside it that are part of its picture. */
export interface EffectNode<P extends Params = Params> {
  readonly element: HTMLElement;
  /** The element's id, by which other layers name its maps. */
  readonly id: string;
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
  /**
   * Where its picture starts from.
   * @internal
   */
  readonly source: SubjectSource;
  /**
   * The tag inside it that gives the subject, where that is not this one.
   * @internal
   */
  readonly holder?: EffectNode;
  /** The values again, over other defaults, the first of which counts most. Attributes and the preset still win. */
  valuesWith(...defaults: (Preset<P> | undefined)[]): Values<P & CommonParams>;
  /** The values of a shared table. A row that the tag lacks, or has replaced with its own, has its default. */
  valuesOf<T extends Params>(table: T, ...defaults: (Preset | undefined)[]): Values<T>;
  /**
   * What the element's property of that name reads as.
   * @internal
   */
  property(name: string): unknown;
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
  /** What it does to a subject. A tag with no kind is a standalone effect, which shows on top of its parent. */
  readonly kind?: 'background' | 'material' | 'filter';
  /** Its plan calls `useDeclaredUniforms()`. Until it has, no attribute can be told to be mistyped. */
  readonly takesUniforms?: boolean;
  /** Turns values into a picture. It may return nothing while `scope.loading`, and throws to report a failure. */
  plan(node: EffectNode<P>, scope: Scope): Picture | undefined;
  /** Whether a background or a standalone effect works on a subject for now: its parent's if it is empty, and else its content. */
  joins?(element: HTMLElement): boolean;
  /** Whether its subject is then the content's box, even if nothing paints one. */
  takesBox?(element: HTMLElement): boolean;
  /**
   * What `subject` is unless it is set. `content` is the tag, or the element that it is applied to.
   * @internal
   */
  defaultSubject?(content: HTMLElement): string | undefined;
  /** Whether its picture lies over the whole page for now, so that it has no box. */
  drawsOnPage?(element: HTMLElement): boolean;
  /**
   * A CSS image that shows until the first frame, if the picture covers its box. `given` has the values that the user
   * has set, parsed or not. It also runs on a server.
   */
  still?(given: (name: string) => unknown): string | undefined;
  /** Loads what `joins` depends on. It runs before the outermost tag's subject is chosen for a plan. */
  inspect?(node: EffectNode<P>, scope: Scope): void;
  /** For an effect that makes its subject appear or vanish. Its `progress` row says how far, if that is set. */
  reveal?(values: Values<P>, element: HTMLElement): Reveal;
  /** As a layer, it draws for itself among the filters. A background that gives nothing here stays a background. */
  redraw?(node: EffectNode<P>, scope: Scope): Redraw | undefined;
  /**
   * Where the subject is text, it takes the place of `redraw`, and comes after all other effects.
   * @internal
   */
  moveText?(node: EffectNode<P>, scope: Scope, text: MovingText): Picture | undefined;
  /**
   * What `layer()` was given, as far as nesting goes by it.
   * @internal
   */
  readonly layer?: { readonly params: Params; readonly drawsAlone?: boolean; takesBox?(element: HTMLElement): boolean };
  /**
   * Plans a tag with its layers. It travels with the tags that can be layers, so that the others need none of its code.
   * @internal
   */
  readonly planStack?: (root: EffectNode, scope: Scope, usePage: UsePage) => Picture | undefined;
  /**
   * The code that `planStack` needs for a tag.
   * @internal
   */
  readonly stackChunksOf?: (root: EffectNode) => Chunk[];
  /**
   * What the stack comes to where the page's content is its subject. It travels with `planStack`.
   * @internal
   */
  readonly outcomeOf?: (root: EffectNode) => StackOutcome;
  /**
   * Code of the tag's own, which is there before it is planned.
   * @internal
   */
  readonly chunk?: Chunk;
}
