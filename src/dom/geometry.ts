// Measuring in device pixels, as if nothing were transformed.
import { lineage } from '../core/lineage.js';
import { lengthOf } from '../subjects/image/lengths.js';
import type { Mount } from './mount.js';
import { declare, ours } from './tree.js';

export const SIDES = ['top', 'right', 'bottom', 'left'];

const TRANSFORMS = ['transform', 'translate', 'rotate', 'scale'] as const;
const STILL = { transform: 'translate(0)', translate: '0px', rotate: '0deg', scale: '1' };
const MOST_MAGNIFICATION = 8;

/** The effects that do not depend on the size of an element's box. */
export const MOVES_AND_FADES = [...TRANSFORMS, 'opacity', 'filter', 'mix-blend-mode'];

/** What an element's paint goes through on its way to the page, and so a picture that lies beside it too. */
// prettier-ignore
export const EFFECTS = [
  ...MOVES_AND_FADES, 'clip-path', 'visibility',
  'mask-image', 'mask-size', 'mask-position', 'mask-repeat', 'mask-composite', 'mask-mode',
];

/** Where a picture lies over content. */
export interface Placement {
  /** Its left, top, width and height in CSS pixels from the anchor. Without them it fills the tag. */
  readonly place?: number[];
  /** More declarations for the element that holds it. */
  readonly style?: string;
}

/** The pixels of a picture that is measured in place. */
export interface PixelGrid {
  /** Pixels for each CSS pixel of the content. */
  readonly ratio: number;
  /** Pixels for each unit of a client rectangle. CSS `zoom` counts in those, and not in the content's lengths. */
  readonly scale: number;
  /** Pixels for each of those that the browser snaps to before a transform enlarges them. */
  readonly step: number;
}

/** Four computed lengths, clockwise from the top. `*` in the name stands for the side. */
export const sidesOf = (style: CSSStyleDeclaration, name: string): number[] =>
  SIDES.map((side) => lengthOf(style.getPropertyValue(name.replace('*', side))));

export const overflows = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;

/** Whether something scrolls or clips the content and not its picture, which is positioned against an ancestor of that. */
export function escapesClip({ anchor, root: { host } }: Mount): boolean {
  for (const element of lineage(anchor).slice(1)) {
    if (ours.holders.has(element)) continue;
    const { position, transform, overflow, display } = getComputedStyle(element);
    if (position !== 'static' || transform !== 'none' || element === host.ownerDocument.body) return false;
    if (overflow !== 'visible' && display !== 'inline' && overflows(element)) return true;
  }
  return false;
}

/** How much an element's own transform enlarges it, along the axis where that is most. */
function scaleOf({ transform, scale }: CSSStyleDeclaration): number {
  const { a, b, c, d } = new DOMMatrixReadOnly(transform === 'none' ? undefined : transform);
  const factors = /\d/.test(scale) ? scale.split(' ', 2).map((factor) => Math.abs(+factor)) : [1];
  return Math.max(Math.hypot(a, b), Math.hypot(c, d)) * Math.max(...factors);
}

/** A picture needs more pixels where the page enlarges it. They go up in steps, so a transition makes few plans. */
export function gridOf(element: Element): PixelGrid {
  const styles = lineage(element).map((each) => getComputedStyle(each));
  const zoom = styles.reduce((product, style) => product * (+style.zoom || 1), 1);
  const scale = styles.reduce((product, style) => product * scaleOf(style), 1);
  const step = Math.min(MOST_MAGNIFICATION, Math.max(1, Math.ceil(4 * scale - 0.02) / 4)) || 1;
  const pixels = (element.ownerDocument.defaultView?.devicePixelRatio ?? 1) * step;
  // A browser without `currentCSSZoom` leaves the zoom out of its rectangles.
  return { ratio: pixels * zoom, scale: 'currentCSSZoom' in element ? pixels : pixels * zoom, step };
}

/** Client rectangles are transformed. An animation lifts the transforms for a moment, without touching the page's styles. */
export function untransformed<T>(element: Element, measure: () => T): T {
  const lifted = lineage(element).flatMap((each) => {
    const style = getComputedStyle(each);
    return TRANSFORMS.some((name) => style[name] !== 'none') ? each.animate([STILL, STILL], 1000) : [];
  });
  try {
    return measure();
  } finally {
    for (const animation of lifted) animation.cancel();
  }
}

/** The `place` of a picture from its left, top, width and height, in pixels from the top left of the viewport. */
export function placeOf(
  { anchor }: Mount,
  { ratio, scale }: PixelGrid,
  [left, top, width, height]: number[],
): number[] {
  const origin = anchor.getBoundingClientRect();
  const pixels = [left - origin.left * scale, top - origin.top * scale, width, height];
  return pixels.map((length) => Math.round((length / ratio) * 256) / 256);
}

interface ElementPlacement extends Placement {
  readonly place: number[];
  /** The left, top, width and height before snapping, in CSS pixels from the snapped corner. */
  readonly exact: number[];
}

/** Lays a picture on an element's border box, or `inset` CSS pixels inside it, snapped to device pixels as that is. */
export function placeOn(element: Element, mount: Mount, grid: PixelGrid, inset = [0, 0, 0, 0]): ElementPlacement {
  const bounds = untransformed(element, () => {
    const box = element.getBoundingClientRect();
    const inwards = [1, -1, -1, 1];
    const edges = [box.top, box.right, box.bottom, box.left].map(
      (edge, side) => edge * grid.scale + inwards[side] * inset[side] * grid.ratio,
    );
    const [top, right, bottom, left] = edges.map(Math.round);
    const exact = [edges[3] - left, edges[0] - top, edges[1] - edges[3], edges[2] - edges[0]];
    return {
      place: placeOf(mount, grid, [left, top, Math.max(0, right - left), Math.max(0, bottom - top)]),
      exact: exact.map((length) => length / grid.ratio),
    };
  });
  if (mount.isIn(element)) return bounds;
  const style = getComputedStyle(element);
  const [x, y] = style.transformOrigin.split(' ').map((length) => lengthOf(length));
  return { ...bounds, style: `${declare(style, EFFECTS)}transform-origin:${x - inset[3]}px ${y - inset[0]}px;` };
}
