/**
 * How the picture of a box meets the paint of its element:
 * - `over`: it lies on top of the untouched element;
 * - `backed`: it lies under the content, on a background image or a button that the browser still paints;
 * - `replace`: it lies under the content, in place of the background and the border.
 */
export type BoxPaint = 'over' | 'backed' | 'replace';

/** What a plan asks of its tag's box. */
export interface PlanLayout {
  /** The natural width in CSS pixels. */
  width?: number;
  /** Width over height. */
  aspect?: number;
  /**
   * The picture replaces the page's own text, box or media, and so never loses resolution.
   * @internal
   */
  pageContent?: boolean;
  /**
   * The plan's colours are in Display P3, and not in sRGB. The subject decides that, before any layer's uniforms are made.
   * @internal
   */
  wideGamut?: boolean;
  /**
   * The subject is the tag's built-in example, which must not outlast the arrival of a real one.
   * @internal
   */
  standIn?: boolean;
  /** @internal */
  paint?: BoxPaint;
}
