import type { TraceOptions } from '../bake/trace.js';
import type { RawImage } from '../params/map.js';
import type { Css, Values } from '../params/param.js';
import type { Picture } from '../picture/picture.js';
import type { Stack } from '../shading/stack.js';
import type { FlatSurface } from '../shading/surface-pass.js';
import type { SurfaceParams } from './params.js';

export type SubjectValues = Values<SurfaceParams>;

/** The tag that gives a stack its subject. */
export interface SubjectTag {
  readonly element: HTMLElement;
  readonly values: SubjectValues;
  readonly css: Css;
  /** Whether the user has set this attribute or property. */
  isSet(name: string): boolean;
}

/** What a stack's effects are applied to. It has either `surface` or `picture`, which give `undefined` while they load. */
export interface Subject {
  /** `none` leaves the box to the layers' maps; `vector` is an SVG, a path or text; `solid` is a shape or a model. */
  readonly kind: 'none' | 'picture' | 'vector' | 'solid';
  /** The length in CSS pixels that effects are in proportion to: the box's shorter side unless given. */
  readonly unit?: number;
  /** A `vector` subject's automatic trace map. `undefined` while it is baked. */
  traceMap?(options: TraceOptions): RawImage | undefined;
  /**
   * A flat subject, for the stack's passes to shade.
   * @internal
   */
  surface?(stack: Stack): FlatSurface | undefined;
  /**
   * One that draws itself under every stage but `finish`. It takes `coarse` and `glow` frames with any bleed.
   * @internal
   */
  picture?(stack: Stack): Picture | undefined;
  /**
   * The subject with no layer on it, where that is a picture already.
   * @internal
   */
  readonly plain?: Picture;
}
