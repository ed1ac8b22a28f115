// Text that is filled with a background, as a gradient headline is.
import { lineage } from '../../core/lineage.js';
import { BACKGROUND } from '../read-box.js';
import { declare } from '../tree.js';
import type { Fragment, Origin } from './fragments.js';

export interface Fill {
  /** It has `background-clip: text`. */
  readonly element: Element;
  /** Missing if it cannot be drawn again, as when it is animated or the text is vertical. */
  readonly css?: string;
}

/** The nearest background that is clipped to the text of an element. */
export function fillOf(inner: Element): Fill | undefined {
  const element = lineage(inner).find((each) => getComputedStyle(each).backgroundClip.includes('text'));
  if (!element) return;
  const style = getComputedStyle(element);
  const plain = style.backgroundImage === 'none' || /fixed/.test(style.backgroundAttachment);
  if (plain || style.animationName !== 'none' || !style.writingMode.startsWith('horizontal')) return { element };
  return { element, css: declare(style, BACKGROUND) };
}

export const generatesText = (element: Element): boolean =>
  ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none');

/** Whether a fill shows in text outside `target` too, and so cannot simply be hidden. */
export const isShared = ({ element }: Fill, target: Element): boolean =>
  !lineage(element).includes(target) &&
  (element.textContent.trim() !== target.textContent.trim() || generatesText(element));

/**
 * The left, top, width and height of a fill, in the pixels that a fragment is in. An inline box that breaks across lines
 * is painted as if they were laid end to end.
 */
export function areaOf({ element }: Fill, { from, to }: Fragment, { x, y, scale }: Origin): number[] {
  const boxes = [...element.getClientRects()];
  const apart = ({ top, bottom }: DOMRect): number => Math.abs((top + bottom) * scale - 2 * y - from - to);
  const box = boxes.reduce((best, each) => (apart(each) < apart(best) ? each : best), boxes[0] ?? new DOMRect());
  const widthOf = (some: DOMRect[]): number => some.reduce((sum, { width }) => sum + width, 0);
  const sliced = getComputedStyle(element).boxDecorationBreak !== 'clone';
  const before = sliced ? widthOf(boxes.slice(0, boxes.indexOf(box))) : 0;
  return [
    (box.left - before) * scale - x,
    box.top * scale - y,
    widthOf(sliced ? boxes : [box]) * scale,
    box.height * scale,
  ];
}
