import type { TraceOptions } from '../bake/trace.js';
import type { Size } from '../core/frame.js';
import type { KeyPart } from '../core/identity.js';
import type { RawImage } from '../params/map.js';
import type { Css, Values } from '../params/param.js';
import { BLANK, type Picture } from '../picture/picture.js';
import type { Stack } from '../shading/stack.js';
import type { FlatSurface } from '../shading/surface-pass.js';
import { emptyTraits, type Surroundings, type SubjectTraits } from '../shading/traits.js';
import type { Radii } from './image/lengths.js';
import type { SurfaceParams } from './params.js';

/** What the page's CSS says about a flat subject, where that takes the place of `fit` and `inset`. */
export type Placing = {
  /** Its left, top, width and height, as fractions of the box. */
  readonly placed?: readonly number[];
  /** It is enlarged without smoothing. */
  readonly crisp?: boolean;
  /** The corners that round it. */
  readonly radii?: () => Radii;
  /** The tag has been told to draw past its box. */
  readonly bleeds?: boolean;
};

export type SubjectValues = Values<SurfaceParams> & Placing;

/** The tag that gives a stack its subject. */
export interface SubjectTag {
  readonly element: HTMLElement;
  readonly values: SubjectValues;
  readonly css: Css;
  /** Whether the user has set this attribute or property. */
  isSet(name: string): boolean;
}

/** A flat subject as something to make a solid of. */
export interface Artwork {
  readonly aspect: number;
  /** These stand for its outline and for its colours in cache keys. */
  readonly shape: KeyPart;
  readonly paint: KeyPart;
  /** It may come at another size. */
  rasterize(width: number, height: number): Promise<CanvasImageSource>;
}

/** What a stack's effects are applied to. It has either `surface` or `picture`, which give `undefined` while they load. */
export interface Subject extends SubjectTraits, Surroundings {
  /** Set for the page's own text or box. GLSL then has `SUBJECT_TEXT` or `SUBJECT_BOX` defined. */
  readonly content?: 'text' | 'box';
  /** A box's corner radii in CSS pixels, clockwise from the top left. Its picture may leave its paint to the page. */
  readonly corners?: readonly number[];
  /** A `solid` subject has parts that give off light. */
  readonly emissive?: boolean;
  /** The sRGB colour of the plain opaque ground round a logo, which filters get as part of the `picture`. */
  readonly ground?: readonly number[];
  /** Bakes a route along the strokes of a `silhouette`, for a layer's map. It gives `undefined` until that is done. */
  traceMap?(options: TraceOptions): RawImage | undefined;
  /**
   * Differs from one subject to the next, and not with the size or the look of one.
   * @internal
   */
  name?(): string;
  /**
   * For `extrude`. `undefined` while it loads.
   * @internal
   */
  artwork?(): Artwork | undefined;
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

/** A subject with nothing to show, such as empty text. */
export const blankSubject = (size: Size): Subject => ({ ...emptyTraits(size), picture: () => BLANK });

/** The subject where it stands in the page. It is not copied, because some of its members are worked out when read. */
export const withSurroundings = (subject: Subject, around: Surroundings, name: () => string): Subject =>
  Object.create(subject, { page: { value: around.page }, words: { value: around.words }, name: { value: name } });
