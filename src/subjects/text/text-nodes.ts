// Which of a tag's text can be drawn again, and the rules that then hide just that.
import type { Content } from '../../core/layout.js';
import { pathTo } from '../child/element-box.js';
import { fillOf, generatesText, hideFills, type Fill } from './fills.js';

export interface StyledText {
  node: Text;
  style: CSSStyleDeclaration;
  lang: string;
  /** Missing where the page fills it with something other than a colour. */
  color?: string;
  /** That something, if it can be drawn again. */
  fill?: Fill;
  opacity: number;
}

/** Hidden text keeps its `color`, can be selected and is read out. This fill is told from the page's own `transparent`. */
const HIDDEN = 'rgba(1, 2, 3, 0)';
const CLEAR = 'rgba(0, 0, 0, 0)';
/** A colour space that no page writes, by which the rule for underlines is known again. */
const MIXED_IN = 'xyz-d50';
/** What an entrance animation leaves behind. */
const UNMOVED = /^(none|matrix\(1, 0, 0, 1, 0, 0\)|0px|0deg|1|blur\(0px\))$/;
const NOT_TEXT = 'svg,math,input,textarea,select,object,video,audio,canvas,iframe,details,dialog,[popover]';

/** Whether the browser paints an element's text in a way that a flat copy would not follow. */
function paintsItself(element: Element, style: CSSStyleDeclaration): boolean {
  const clips =
    style.overflow !== 'visible' &&
    (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1);
  const effects = [style.transform, style.translate, style.rotate, style.scale, style.filter, style.clipPath];
  const altered =
    effects.some((value) => !UNMOVED.test(value)) || style.clip !== 'auto' || /fixed|sticky/.test(style.position);
  return (
    clips || altered || element.matches(NOT_TEXT) || (element.localName.includes('-') && element.matches(':defined'))
  );
}

export function findText(
  root: HTMLElement,
  { holder, caption }: Content,
): { texts: StyledText[]; hides: string; deep: string } {
  const texts: StyledText[] = [];
  const kept: Element[] = [];
  const decorated: Element[] = [];
  let generated = false;

  const visit = (
    element: Element,
    style: CSSStyleDeclaration,
    inherited: string | undefined,
    opacity: number,
  ): void => {
    const computed = style.webkitTextFillColor;
    // A transition of all properties takes its time to hide the fill.
    const ours = computed === HIDDEN || (element !== holder && computed !== CLEAR && element.getAnimations().length);
    const fill = ours ? inherited : computed === style.color ? undefined : computed;
    const color = (fill ?? style.color) === CLEAR ? undefined : (fill ?? style.color);
    const lang = (element.closest('[lang]') ?? root.ownerDocument.documentElement).getAttribute('lang') ?? '';
    const assigned = (element as HTMLSlotElement).assignedNodes?.({ flatten: true });
    for (const node of element === holder && caption ? caption.childNodes : (assigned ?? element.childNodes)) {
      if (node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim() && style.visibility === 'visible')
        texts.push({
          node: node as Text,
          style,
          lang,
          color,
          opacity,
          fill: color ? undefined : fillOf(root, element),
        });
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      const child = node as Element;
      const own = getComputedStyle(node as Element);
      if (own.display === 'none' || child.slot === 'poster' || (own.display === 'contents' && 'definition' in child))
        continue;
      if (paintsItself(child, own)) kept.push(child);
      else {
        const follows = own.textDecorationColor === own.color || own.textDecorationColor.includes(MIXED_IN);
        if (own.textDecorationLine !== 'none' && follows) decorated.push(child);
        generated ||= generatesText(child);
        visit(child, own, fill, opacity * +own.opacity);
      }
    }
  };
  visit(holder, getComputedStyle(holder), undefined, 1);

  const rule = (selectors: (string | undefined)[], declaration: string): string =>
    selectors.some(Boolean) ? `${selectors.filter(Boolean)}{${declaration}}` : '';
  const shown = kept.map((element) => pathTo(root, element)).map((path) => path && `:where(${path})`);
  if (generated) shown.push(...['before', 'after', 'marker'].map((pseudo) => `:where(& *)::${pseudo}`));
  // An underline in `currentcolor` takes the fill's colour in Chromium and WebKit, and any mix of it takes `color`.
  const underline = `text-decoration-color:color-mix(in ${MIXED_IN},currentcolor,currentcolor)!important`;
  return {
    texts,
    hides: `${caption ? '#text' : 'slot:not([name])'}{-webkit-text-fill-color:${HIDDEN}}`,
    deep:
      (shown.length ? '' : hideFills(root, texts)) +
      rule(shown, '-webkit-text-fill-color:currentcolor') +
      rule(
        decorated.map((element) => pathTo(root, element)),
        underline,
      ),
  };
}
