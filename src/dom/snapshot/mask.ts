// An element that a snapshot has replaced is hidden by a mask, which leaves its layout, focus and clicks as they are.
import { childrenOf, isElement } from '../tree.js';
import { isReadable } from './parts.js';
import type { Edges, Survey } from './survey.js';

/** The rectangles that the browser must go on painting. */
export const leftToBrowser = ({ left }: Survey): Edges[] =>
  left.filter(({ files }) => !files?.every(isReadable)).map(({ edges }) => edges);

/** A keyframe that shows only these rectangles, at this opacity. They are measured from `origin`. */
export function maskOf(windows: Edges[], opacity: number, [x, y]: readonly number[] = [0, 0]): Record<string, string> {
  if (!windows.length) return { maskImage: 'linear-gradient(#0000,#0000)' };
  const color = `rgba(0,0,0,${opacity.toFixed(3)})`;
  // WebKit's keyframes cannot stop a second layer from repeating, so each is a corner of a tile too large to repeat.
  const cornerOf = ([left, top, right, bottom]: Edges): string =>
    `conic-gradient(from 270deg at ${right - left}px ${bottom - top}px,${color} 90deg,#0000 0)`;
  const tileOf = ([left, top, right, bottom]: Edges): string =>
    `calc(100% + ${right - left + Math.abs(left - x)}px) calc(100% + ${bottom - top + Math.abs(top - y)}px)`;
  return {
    maskImage: windows.map(cornerOf).join(),
    maskPosition: windows.map(([left, top]) => `${left - x}px ${top - y}px`).join(),
    maskSize: windows.map(tileOf).join(),
    maskRepeat: 'no-repeat',
  };
}

/** The elements with a box that an element shows directly. */
export const boxesIn = (element: Element): HTMLElement[] =>
  childrenOf(element)
    .filter(isElement)
    .flatMap((child) => (getComputedStyle(child).display === 'contents' ? boxesIn(child) : child));
