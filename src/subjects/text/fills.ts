// Text that is filled with a background, as a gradient headline is.
import { lineage } from '../../core/lineage.js';
import { BACKGROUND } from '../child/background.js';
import { declare, pathTo } from '../child/element-box.js';
import { overlayOf } from '../child/overlay.js';
import type { Fragment } from './fragments.js';

export interface Fill {
  /** It has `background-clip: text`. */
  element: Element;
  css: string;
}

/** A fill that is animated, or in vertical text, is left to the page. */
export function fillOf(root: HTMLElement, inner: Element): Fill | undefined {
  const element = lineage(inner).find((each) => getComputedStyle(each).backgroundClip.includes('text'));
  const style = element && getComputedStyle(element);
  if (
    !style ||
    style.backgroundImage === 'none' ||
    style.animationName !== 'none' ||
    !style.writingMode.startsWith('horizontal')
  )
    return;
  const size = overlayOf(root).original(element, 'background-size');
  return { element, css: `${declare(style, BACKGROUND)}background-size:${size}` };
}

export const generatesText = (element: Element): boolean =>
  getComputedStyle(element).display === 'list-item' ||
  ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none');

/** A fill that other text shares must stay, and the picture only covers it. */
export function hideFills(root: Element, texts: { fill?: Fill }[]): string {
  const holdsNoMore = (element: Element): boolean =>
    element === root.parentElement && element.textContent.trim() === root.textContent.trim() && !generatesText(element);
  const selectors = [...new Set(texts.flatMap(({ fill }) => fill?.element ?? []))].flatMap(
    (element) => pathTo(root, element) ?? (holdsNoMore(element) ? ':has(>&)' : []),
  );
  return selectors.length ? `${selectors}{background-size:0 0!important}` : '';
}

/**
 * The left, top, width and height of a fill, in device pixels as a fragment has them. An inline box that breaks across
 * lines is painted as if they were laid end to end.
 */
export function areaOf({ element }: Fill, { from, to }: Fragment, scale: number): number[] {
  const boxes = [...element.getClientRects()];
  const apart = ({ top, bottom }: DOMRect): number => Math.abs((top + bottom) * scale - from - to);
  const box = boxes.reduce((best, each) => (apart(each) < apart(best) ? each : best), boxes[0] ?? new DOMRect());
  const widthOf = (some: DOMRect[]): number => some.reduce((sum, { width }) => sum + width, 0);
  const before = widthOf(boxes.slice(0, boxes.indexOf(box)));
  return [box.left - before, box.top, widthOf(boxes), box.height].map((length) => length * scale);
}
