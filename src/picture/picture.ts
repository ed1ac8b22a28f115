import { blankFrame, cropFrame, type Frame } from '../core/frame.js';
import { withGetters } from '../core/with-getters.js';

/** How to draw one set of values at any time. Every tag makes one, and any effect can take one in. */
export interface Picture {
  /** Writes premultiplied sRGB into `frame`, which starts out transparent. It should allocate little. */
  draw(frame: Frame): void;
  /** Whether it depends on time. Like `until`, it is read for each frame and can be a getter. */
  readonly animated?: boolean;
  /** The age at which an animation comes to rest. `ended` fires then. */
  readonly until?: number;
  /** It repeats after `frame.period` by itself. Any other moving picture is cross-faded into a loop. */
  readonly periodic?: boolean;
  /** Never drawn smaller to save time, because its pixels must match the screen's. */
  readonly exact?: boolean;
  /** It has edges that must stay crisp, as text and logos do. It gives way in frame rate, and never in resolution. */
  readonly sharp?: boolean;
  /**
   * How fast it changes at most, in levels of 255 per second of its time, leaving out the fastest 1% of its pixels.
   * With `fps="auto"` it is then drawn no more often than that needs. It can be a getter.
   */
  readonly changeRate?: number;
  /**
   * The bytes of state that it keeps for each pixel, which a change of size would upset. It is then drawn at one size,
   * moving or not, that keeps to `max-pixel-ratio` and the pixel budget.
   */
  readonly stateBytes?: number;
  /** How far it reaches past the box, in CSS pixels. With this, `frame.box` says where in the frame the box lies. */
  readonly bleed?: number;
  /** The most pixels per CSS pixel that it needs while it moves: under 1 for a smooth field. */
  readonly maxPixelRatio?: number;
}

export const BLANK: Picture = { draw() {} };

/** The age at which the last of some animations comes to rest. */
export const lastToRest = (parts: readonly Pick<Picture, 'animated' | 'until'>[]): number =>
  parts.reduce((end, { animated, until }) => (animated ? Math.max(end, until || Infinity) : end), 0);

/** A picture made from others: it moves for as long as any of them does, and reaches as far, unless `own` says more. */
export const combine = (
  parts: readonly Omit<Picture, 'draw'>[],
  own: Pick<Picture, 'draw' | 'exact' | 'sharp' | 'stateBytes' | 'bleed' | 'maxPixelRatio'>,
): Picture =>
  withGetters(
    {
      exact: parts.some((part) => part.exact),
      sharp: parts.some((part) => part.sharp),
      stateBytes: parts.reduce((sum, part) => sum + (part.stateBytes ?? 0), 0),
      bleed: Math.max(0, ...parts.map((part) => part.bleed ?? 0)),
      ...own,
    },
    {
      animated: () => parts.some((part) => part.animated),
      until: () => lastToRest(parts),
      periodic: () => parts.every((part) => part.periodic || (part.until || Infinity) < Infinity || !part.animated),
    },
  );

/** A picture that can be given a frame with more bleed than its own. */
export function withinBleed(picture: Picture): Picture {
  const cropped = blankFrame();
  return combine([picture], { draw: (frame) => picture.draw(cropFrame(cropped, frame, picture.bleed)) });
}
