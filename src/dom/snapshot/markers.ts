// The bullet or number of a list item, which has no box that a script could measure.

/** Room for a marker, in ems, where the engine does not tell its width. */
const WIDEST_MARKER = 4;

/** An element's left, top, right and bottom, with its marker if that hangs outside them. */
export function withMarker(element: Element, style: CSSStyleDeclaration, edges: number[]): number[] {
  const isMarked = style.listStyleType !== 'none' || style.listStyleImage !== 'none';
  if (style.display !== 'list-item' || style.listStylePosition !== 'outside' || !isMarked) return edges;
  const marker = getComputedStyle(element, '::marker');
  const em = parseFloat(marker.fontSize);
  const reach = parseFloat(marker.width) + em || WIDEST_MARKER * em;
  const [left, top, right, bottom] = edges;
  return style.direction === 'rtl' ? [left, top, right + reach, bottom] : [left - reach, top, right, bottom];
}

/** The number that an item has in its list. */
function numberOf(item: Element): number {
  const list = item.parentElement as HTMLOListElement;
  const items = [...list.children].filter((each) => getComputedStyle(each).display === 'list-item');
  const step = list.reversed ? -1 : 1;
  let number = (list.hasAttribute('start') ? list.start : list.reversed ? items.length : 1) - step;
  for (const each of items.slice(0, items.indexOf(item) + 1))
    number = each.matches('li[value]') ? (each as HTMLLIElement).value : number + step;
  return number;
}

/** The copy of a list item has no list round it, and would be number 1. */
export function keepNumber(copy: HTMLElement, item: Element): void {
  if (!item.matches(':is(ol,ul,menu)>li')) return;
  const number = numberOf(item);
  copy.setAttribute('value', `${number}`);
  copy.style.counterSet = `list-item ${number}`;
}
