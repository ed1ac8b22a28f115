// Where SnapDOM's copy of an element would be laid out or painted otherwise than the element is.
import { kebabCase } from '../../params/param.js';
import { declare, isClear } from '../tree.js';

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

/** A table's computed height counts its caption, which the copy would then add once more. */
export function tableHeightOf(element: Element): string | undefined {
  return element.matches('table:has(>caption)') ? 'height:auto;block-size:auto' : undefined;
}

/** The copy keeps the `style` attribute, which on the page gives way to an animation. */
export function animatedStyleOf(element: HTMLElement): string | undefined {
  if (!element.hasAttribute('style')) return;
  const keyframes = element.getAnimations().flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes());
  const animated = new Set(keyframes.flatMap(Object.keys).map(kebabCase));
  const style = getComputedStyle(element);
  // SnapDOM has put the files themselves in place of their addresses.
  const names = [...element.style].filter(
    (name) => animated.has(name) && !style.getPropertyValue(name).includes('url('),
  );
  return declare(style, names);
}

/** Firefox leaves `attr()` as it is in a computed `content`, and SnapDOM would show it so. */
export function fillInAttributes(copy: HTMLElement, element: Element): void {
  for (const pseudo of copy.querySelectorAll<HTMLElement>(':scope>[data-snapdom-pseudo]')) {
    const { content } = getComputedStyle(element, pseudo.dataset.snapdomPseudo);
    const outsideStrings = content.replace(/"(\\.|[^"\\])*"/g, '');
    for (const [call, name] of outsideStrings.matchAll(/attr\(([\w-]+)\)/g))
      pseudo.textContent = pseudo.textContent.replace(call, () => element.getAttribute(name) ?? '');
  }
}

/** In the copy, a percentage is one of the root's own size. A modal dialog has such a limit, and would shrink. */
export function rootLimitsOf(root: Element): string {
  const { width, height, maxWidth, maxHeight } = getComputedStyle(root);
  const across = maxWidth.includes('%') ? `max-width:${width};` : '';
  const down = maxHeight.includes('%') ? `max-height:${height};` : '';
  return across + down;
}
