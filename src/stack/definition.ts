import { choice, flag, text } from '../params/keywords.js';
import { number, readNumber } from '../params/number.js';
import type { Css, Param, Params, Preset, Values } from '../params/param.js';
import type { Picture, Scope } from '../core/scope.js';

/** A snapshot of one tag, and of the tags of its family inside it. */
export interface EffectNode<P extends Params = Params> {
  readonly element: HTMLElement;
  readonly definition: Definition<P>;
  readonly values: Values<P & CommonParams>;
  readonly children: readonly EffectNode<P>[];
  readonly css: Css;
  /** The values again, with `fallback` standing in for the table's defaults. Attributes and the preset still win. */
  valuesWith(fallback: Preset<P>): Values<P & CommonParams>;
  /** Reads a value that is in no table as if it were: parsed, with CSS resolved and followed, and one warning if bad. */
  read<T, R>(name: string, param: Param<T, R>, input: unknown): R;
}

/** Everything that makes one effect. `standalone()` and `layer()` write the usual kinds. */
export interface Definition<P extends Params = Params, Name extends string = string> {
  readonly params: P;
  readonly presets?: Record<Name, Preset<P>>;
  /** The box's default width and height in CSS pixels: 300 by 300 unless given. */
  readonly size?: readonly [width: number, height: number];
  /** The time of the still that shows under reduced motion: 1 second unless given. */
  readonly stillTime?: number;
  /** A tag whose parent is of the same family has no box. It becomes one of the parent's `children`. */
  readonly family?: string;
  /** Turns values into a drawing. It may return nothing while `scope.loading`, and throws to report a failure. */
  plan(node: EffectNode<P>, scope: Scope): Picture | undefined;
}

const side: Param<number | string | null, number | string | null> = {
  kind: 'size',
  default: null,
  expects: 'CSS pixels or a percentage',
  parse: (input) => (/^\d+(\.\d+)?%$/.test(`${input}`) ? `${input}` : readNumber(input, { min: 0, unit: 'px' })),
};

export const playbackParams = {
  /** Holds time still. Tags play unless it is set. @group Time */
  paused: flag(),
  /** The time in seconds. Setting it seeks, also while paused. @group Time */
  currentTime: number(0, { unit: 's' }),
  /** How fast time passes. Zero and negative rates work, and a change never makes time jump. @group Time @slider -4 4 */
  playbackRate: number(1, { min: -1e6, max: 1e6 }),
};

export const commonParams = {
  /** The box's width, as on an image. CSS wins over it. @group Box */
  width: side,
  /** The box's height, as on an image. CSS wins over it. @group Box */
  height: side,
  /** Makes the tag an image with this name for screen readers. Without it the picture is decoration. @group Box */
  alt: text(),
  /** Switches this tag's effect off, and leaves the subject and the other layers as they are. @group Box */
  disabled: flag(),
  /** `use-credentials` sends cookies with requests to other origins. @group Box */
  crossOrigin: { ...choice('anonymous', ['anonymous', 'use-credentials']), attribute: 'crossorigin' },
  ...playbackParams,
  /** The id of the `<effect-clock>` to follow, instead of the one around the tag. @group Time */
  clock: text(),
  /** Seconds added to the clock's time, to stagger tags. @group Time @slider -5 5 */
  timeOffset: number(0, { unit: 's' }),
  /** `fixed` keeps the full resolution even when the page cannot keep up. @group Quality */
  quality: choice('auto', ['auto', 'fixed']),
  /** The most frames to draw each second; 0 draws every frame. @group Quality @slider 0 60 */
  fps: number(0, { min: 0, unit: 'hz' }),
  /** The most device pixels per CSS pixel while moving. A tag at rest uses them all. @group Quality @slider 0.5 4 */
  maxPixelRatio: number(3, { min: 0.1 }),
};

export type CommonParams = typeof commonParams;
