import { shorterSide, type Size } from '../core/frame.js';
import type { Rgba } from '../params/param.js';

/** What every subject says about itself. Layers go by these, and so work on a kind of subject that they have never met. */
export interface SubjectTraits {
  /** It is a shape or a model, with normals and lighting of its own. Any other subject is flat. */
  readonly solid: boolean;
  /** It is a flat figure with an outline of its own: text, a vector, a cut-out or a logo on a plain ground. */
  readonly silhouette: boolean;
  /** Its picture is a rectangle, as that of a raster image, a video or a box is, and nothing is bent past its edges. */
  readonly fillsBox: boolean;
  /** The page draws a label on top of its face, which must stay readable. GLSL has `LABEL` defined. */
  readonly label: boolean;
  /** Its figure is words, and `unit` is their font size. GLSL has `LETTERING` defined. */
  readonly lettering: boolean;
  /** The length in CSS pixels that effects are in proportion to. */
  readonly unit: number;
}

/** Some of the page's text that lies on top of a picture. */
export interface Words {
  /** Linear, with straight alpha. */
  readonly color: Rgba;
  /** Its left, top, width and height in CSS pixels, from the top left of the picture's box. */
  readonly area: readonly number[];
}

/** What the page shows behind a subject and on top of it. */
export interface Surroundings {
  /** The linear colour of the page behind it, where that is one plain colour. */
  readonly page?: Rgba;
  /** @internal */
  readonly words?: readonly Words[];
}

/** The traits of an empty box of this size, for a subject to lay its own over. */
export const emptyTraits = (size: Size): SubjectTraits => ({
  solid: false,
  silhouette: false,
  fillsBox: false,
  label: false,
  lettering: false,
  unit: shorterSide(size),
});

/** Whether the picture ends at straight edges, as a photo does. Text, a vector or a model floats on the page instead. */
export const isFramed = ({ fillsBox }: SubjectTraits, { fit }: { readonly fit: string }): boolean =>
  fillsBox || fit === 'cover';

/** Of a linear colour, as WCAG defines it. */
export const luminanceOf = ([red, green, blue]: Rgba): number => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

/** Whether a linear colour contrasts more with black than with white. */
export const isLight = (color: Rgba): boolean => luminanceOf(color) > 0.18;

/** For a uniform: 1 on a light page, -1 on a dark one, and 0 where the page is no plain colour. */
export function pageTone({ page }: Surroundings): number {
  if (!page) return 0;
  return isLight(page) ? 1 : -1;
}
