// Where SnapDOM's copy of an element would be laid out or painted otherwise than the element is.
import { isClear } from '../tree.js';

/** SnapDOM drops the top margin of a `<pre>`, and of a first child even where that does not collapse out of the root. */
export function keepMargin(copy: HTMLElement, element: Element, root: Element): boolean {
  if (element === root || parseFloat(copy.style.marginTop) !== 0) return false;
  const { marginTop, position } = getComputedStyle(element);
  const liesInside = element.getBoundingClientRect().top > root.getBoundingClientRect().top + 0.5;
  if (!liesInside || !parseFloat(marginTop) || !/static|relative/.test(position)) return false;
  copy.style.removeProperty('margin-block-start');
  copy.style.marginTop = marginTop;
  return true;
}

/** A scroll bar that floats over the page's content would take room in the copy. */
export function scrollbarStyleOf(element: HTMLElement): string | undefined {
  const { overflow, borderLeftWidth, borderRightWidth, borderTopWidth, borderBottomWidth } = getComputedStyle(element);
  if (!/auto|scroll/.test(overflow)) return;
  const across = element.offsetWidth - element.clientWidth - parseFloat(borderLeftWidth) - parseFloat(borderRightWidth);
  const down = element.offsetHeight - element.clientHeight - parseFloat(borderTopWidth) - parseFloat(borderBottomWidth);
  return Math.max(across, down) < 2 ? 'scrollbar-width:none' : undefined;
}

/** The words of a root that lies in a shadow tree would be black in the copy. */
export function textColorOf(element: Element, root: Element): string | undefined {
  if (root.getRootNode() === root.ownerDocument) return;
  const { color, webkitTextFillColor: fill } = getComputedStyle(element);
  return isClear(fill) ? `color:${color}` : `color:${color};-webkit-text-fill-color:${fill}`;
}
