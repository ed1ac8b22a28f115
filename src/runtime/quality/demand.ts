// What a view asks for by itself, before the page's budget and load come into it.
import type { Frame, Size } from '../../core/frame.js';
import { settings } from '../../core/settings.js';
import type { Picture } from '../../picture/picture.js';
import type { Host, Quality } from '../host.js';

/** A view, as the quality policy sees it. */
export interface PacedView {
  readonly host: Host;
  readonly frame: Frame;
  readonly size?: Size;
  readonly picture?: Picture;
  /** Its picture replaces the page's own text, box or media. */
  readonly pageContent: boolean;
  /** The fraction of its size at which it was last drawn. */
  readonly scale: number;
}

/** The most device pixels per CSS pixel for a moving picture that is not sharp, unless the page says otherwise. */
const DEFAULT_MAX_PIXEL_RATIO = 3;

/** The frame rates that `fps="auto"` picks from. Each takes every nth frame of a display at 60 or 120 Hz. */
const EVEN_RATES = [15, 20, 30, 60];
/** A pixel that changes by no more than this between two frames, in levels of 255, is not seen to step. */
const UNSEEN_STEP = 2;

/** Page content, text and logos never lose resolution. */
export const isSharp = (view: PacedView): boolean => view.pageContent || !!view.picture?.sharp;

export const mayShrink = (view: PacedView): boolean =>
  view.host.quality.adaptive && !view.picture?.exact && !isSharp(view);

/** The fraction of this size at which a picture's state takes no more memory than a frame of `pixelBudget` does. */
export function stateScale(picture: Picture | undefined, size: Size, { maxPixelRatio }: Quality): number {
  if (!picture?.stateBytes || picture.sharp) return 1;
  const pixels = (4 * settings.pixelBudget) / picture.stateBytes;
  const withinRatio = (maxPixelRatio ?? DEFAULT_MAX_PIXEL_RATIO) / size.pixelRatio;
  return Math.min(1, withinRatio, Math.sqrt(pixels / (size.width * size.height)));
}

/** The fraction of its size at which it is drawn at rest. */
export const restScale = (view: PacedView): number =>
  isSharp(view) ? 1 : stateScale(view.picture, view.size!, view.host.quality);

/** The most of its size that it needs, or may have, while it moves. */
export function scaleCap(view: PacedView): number {
  if (view.picture?.exact) return restScale(view);
  const { maxPixelRatio } = view.host.quality;
  const needed = view.picture?.maxPixelRatio ?? Infinity;
  const ratio = isSharp(view)
    ? (maxPixelRatio ?? Infinity)
    : Math.min(needed, maxPixelRatio ?? DEFAULT_MAX_PIXEL_RATIO);
  return Math.min(1, ratio / view.size!.pixelRatio);
}

/** The device pixels that it draws while it moves. */
export const pixelsOf = (view: PacedView): number => view.size!.width * view.size!.height * scaleCap(view) ** 2;

/** The least seconds between its frames that `fps` asks for. `onlyTime` says that nothing but time is changing. */
export function ownInterval({ host, picture, frame }: PacedView, onlyTime: boolean): number {
  const { fps } = host.quality;
  if (fps !== 'auto') return fps && 1 / fps;
  const changeRate = picture?.changeRate;
  // A period rounds each cycle's speed to a whole number of turns, which can be much faster.
  if (!onlyTime || changeRate === undefined || frame.period) return 0;
  const needed = (changeRate * Math.abs(frame.rate)) / UNSEEN_STEP;
  for (const rate of EVEN_RATES) if (rate >= needed) return 1 / rate;
  return 0;
}
