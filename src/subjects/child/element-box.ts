import { lengthOf } from '../image/lengths.js';
import { untransformed } from './follow-page.js';
import { clientScale, pixelRatioOf, placeOf, type Covering } from './overlay.js';

export const SIDES = ['top', 'right', 'bottom', 'left'];

/** What an element's paint goes through on its way to the page, and so a picture of it too. */
// prettier-ignore
const EFFECTS = ['transform', 'translate', 'rotate', 'scale', 'opacity', 'filter', 'clip-path', 'mix-blend-mode', 'visibility'];

/** Computed values as declarations. */
export const declare = (style: CSSStyleDeclaration, names: string[]): string =>
  names.map((name) => `${name}:${style.getPropertyValue(name)};`).join('');

/** Four computed lengths, clockwise from the top. `*` in the name stands for the side. */
export const sidesOf = (style: CSSStyleDeclaration, name: string): number[] =>
  SIDES.map((side) => lengthOf(style.getPropertyValue(name.replace('*', side))));

interface ElementCovering extends Covering {
  place: number[];
  /** The left, top, width and height before snapping, in CSS pixels from the snapped corner. */
  exact: number[];
}

/** Lays a picture on an element's border box, or `inset` CSS pixels inside it, snapped to device pixels as that is. */
export function coverElement(root: HTMLElement, element: Element, inset = [0, 0, 0, 0]): ElementCovering {
  const style = getComputedStyle(element);
  const scale = clientScale(root);
  const ratio = pixelRatioOf(root);
  const bounds = untransformed(element, () => {
    const box = element.getBoundingClientRect();
    const edges = [box.top, box.right, box.bottom, box.left].map(
      (edge, side) => edge * scale + (side % 3 ? -1 : 1) * inset[side] * ratio,
    );
    const [top, right, bottom, left] = edges.map(Math.round);
    return {
      place: placeOf(root, { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) }),
      exact: [edges[3] - left, edges[0] - top, edges[1] - edges[3], edges[2] - edges[0]].map(
        (length) => length / ratio,
      ),
    };
  });
  if (element === root) return bounds;
  const [x, y] = style.transformOrigin.split(' ').map((length) => lengthOf(length));
  return {
    ...bounds,
    style: `${declare(style, EFFECTS)}transform-origin:${x - inset[3]}px ${y - inset[0]}px;`,
    level: style.zIndex,
  };
}

/** Selects a child from its parent's shadow root. */
export const slotted = (child: Element, state = ''): string =>
  `::slotted(:nth-child(${[...child.parentElement!.children].indexOf(child) + 1})${state})`;

/** Selects an element from the tag, which is `&`. There is no way to one that is slotted in from another tree. */
export function pathTo(root: Element, element: Element): string | undefined {
  if (element === root) return '&';
  const parent = element.parentElement;
  const above = parent && root.contains(parent) && pathTo(root, parent);
  return above ? `${above}>:nth-child(${[...parent.children].indexOf(element) + 1})` : undefined;
}
