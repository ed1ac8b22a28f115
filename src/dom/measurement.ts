import type { BoxPaint } from '../core/layout.js';
import type { MeasuredContent } from '../subjects/content.js';
import type { PixelGrid, Placement } from './geometry.js';
import type { Mount } from './mount.js';
import type { Styles } from './overrides.js';
import type { StillStyles } from './still-styles.js';
import type { Target } from './target.js';

/** What measuring takes. */
export interface TargetSite {
  readonly target: Target;
  readonly mount: Mount;
  readonly grid: PixelGrid;
  /** Present if the parts of a text move, for what the browser paints among them. */
  readonly stills?: StillStyles;
}

/** How a picture takes the place of content. */
export interface OverlayStyles extends Styles {
  /** The picture is painted before the content, or after it, or between an element's own background and its content. */
  readonly level?: 'before' | 'after' | 'inside';
  readonly zIndex?: string;
  /** Declarations that paint again, behind the picture, a background that the overrides have taken away. */
  readonly backing?: string;
  /** The browser's own button shows behind the picture, in this state. */
  readonly button?: 'enabled' | 'disabled';
  /** The browser goes on painting a part, which a reveal fades by CSS. So it differs with `presence`. */
  readonly fades?: boolean;
  /** Why no picture can be right. The browser then paints the content itself. */
  readonly obstacle?: string;
}

/** What the reader for one kind of content finds. */
export interface ContentMeasurement {
  /** For planning. An `area` has none. */
  readonly content?: MeasuredContent;
  /** The element whose box is the subject. */
  readonly painted?: Element;
  /** Differs whenever the picture must. */
  readonly key: string;
  readonly placement: Placement;
  /** `paint` is what the plan has asked for, and `presence` how much of the subject a reveal shows. */
  covering(paint?: BoxPaint, presence?: number): OverlayStyles;
  /** Sums up what it depends on besides the target's fingerprint, as that is now. */
  state?(): string;
}

/** A target as it is now: what its reader found, and what the overlay adds. */
export interface Measurement extends ContentMeasurement {
  readonly target: Target;
  /** The picture's pixels for each CSS pixel. */
  readonly ratio: number;
}
