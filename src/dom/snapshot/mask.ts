// An element that a snapshot has replaced is hidden by a mask, which leaves its layout, focus and clicks as they are.
import { childrenOf, isElement } from '../tree.js';
import { isReadable } from './parts.js';
import type { Edges, Survey } from './survey.js';

/** The rectangles that the browser must go on painting. */
export const leftToBrowser = ({ left }: Survey): Edges[] =>
  left.filter(({ files }) => !files?.every(isReadable)).map(({ edges }) => edges);

/** A keyframe that shows only these rectangles, at this opacity. They are measured from `origin`. */
export function maskOf(windows: Edges[], opacity: number, [x, y]: readonly number[] = [0, 0]): Record<string, string> {
  const layers: Edges[] = windows.length ? windows : [[0, 0, 1, 1]];
  const color = `rgba(0,0,0,${windows.length ? opacity.toFixed(3) : 0})`;
  return {
    maskImage: layers.map(() => `linear-gradient(${color},${color})`).join(),
    maskPosition: layers.map(([left, top]) => `${left - x}px ${top - y}px`).join(),
    maskSize: layers.map(([left, top, right, bottom]) => `${right - left}px ${bottom - top}px`).join(),
    maskRepeat: layers.map(() => 'no-repeat').join(),
  };
}

/** The elements with a box that an element shows directly. */
export const boxesIn = (element: Element): HTMLElement[] =>
  childrenOf(element)
    .filter(isElement)
    .flatMap((child) => (getComputedStyle(child).display === 'contents' ? boxesIn(child) : child));
