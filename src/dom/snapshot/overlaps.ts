// What the page paints over an element, such as a sticky header or a dialog's backdrop. A still must not lie over that.
import { lineage } from '../../core/lineage.js';
import { IN_TOP_LAYER } from './parts.js';
import type { Edges, Survey } from './survey.js';

type Point = [x: number, y: number];

/** Whether an element has left the flow of the page, and stays where it is on screen. */
const floats = (element: Element): boolean =>
  getComputedStyle(element).position === 'fixed' || element.matches(IN_TOP_LAYER);

/** The corners, the middles of the sides and the centre of what the viewport shows of an element. */
function pointsOn(element: Element): Point[] {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!;
  const spread = (from: number, to: number): number[] => (to > from ? [from + 1, (from + to) / 2, to - 1] : []);
  const across = spread(Math.max(left, 0), Math.min(right, innerWidth));
  const down = spread(Math.max(top, 0), Math.min(bottom, innerHeight));
  return across.flatMap((x) => down.map((y): Point => [x, y]));
}

/** The elements that lie over one, as far as hit testing tells. `undefined` if something may lie over all of it. */
function elementsOver(element: Element): Element[] | undefined {
  const around = lineage(element);
  const tree = element.getRootNode() as Document | ShadowRoot;
  const stacks = pointsOn(element).map(([x, y]) => tree.elementsFromPoint(x, y));
  const isOwn = (hit: Element): boolean => lineage(hit).includes(element);
  const isOther = (hit: Element): boolean => !around.includes(hit);
  const reached = stacks.filter((stack) => stack.some(isOwn));
  // A modal dialog takes the pointer from all that is behind it.
  if (!reached.length) return stacks.flat().flatMap(lineage).filter(isOther).some(floats) ? undefined : [];
  const over = [...new Set(reached.flatMap((stack) => stack.slice(0, stack.findIndex(isOwn))))].filter(isOther);
  return over.filter((hit) => !over.some((outer) => outer !== hit && outer.contains(hit)));
}

/** The rectangles of a surveyed element that something lies over. `undefined` if that is all of it. */
export function overlapsOf({ root, width, height, area }: Survey): Edges[] | undefined {
  const box = root.getBoundingClientRect();
  const scale = width / box.width;
  const overlaps = elementsOver(root)?.map((other): Edges => {
    const { left, top, right, bottom } = other.getBoundingClientRect();
    return [
      Math.max(area[0], (left - box.left) * scale),
      Math.max(area[1], (top - box.top) * scale),
      Math.min(area[2], (right - box.left) * scale),
      Math.min(area[3], (bottom - box.top) * scale),
    ];
  });
  const isAll = ([left, top, right, bottom]: Edges): boolean =>
    left <= 0 && top <= 0 && right >= width && bottom >= height;
  if (!overlaps || overlaps.some(isAll)) return;
  return overlaps.filter(([left, top, right, bottom]) => right > left && bottom > top);
}
