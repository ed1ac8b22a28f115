// Which of a target's text can be drawn again, and which the browser must go on painting.
import { lineage } from '../../core/lineage.js';
import { typeOf, type Type } from '../../subjects/text/lettering.js';
import { overflows } from '../geometry.js';
import type { TargetSite } from '../measurement.js';
import { childrenOf, isClear, isElement, isInline, isText, ours } from '../tree.js';
import { fillOf, generatesText, type Fill } from './fills.js';
import { withFontSettings } from './font-features.js';

export interface StyledText {
  readonly node: Text;
  readonly style: CSSStyleDeclaration;
  readonly lang: string;
  /** The last characters before it in its block. */
  readonly before: string;
  /** Its font at the size of the picture, and where that differs, at its size in CSS pixels, which optical sizes go by. */
  readonly types: Type[];
  /** It has either this or a fill. */
  readonly color?: string;
  readonly fill?: Fill;
  readonly opacity: number;
}

export interface FoundText {
  readonly texts: StyledText[];
  /** The elements whose text stays the browser's. */
  readonly kept: Element[];
  /** Of the other elements: those with a fill colour of their own, with lines, and with generated text. */
  readonly filled: Element[];
  readonly decorated: Element[];
  readonly generating: Element[];
  /** Some of it shows something besides its glyphs. */
  readonly paints: boolean;
  /** Why none of it can be drawn again. */
  readonly obstacle?: string;
}

export const NOT_TEXT = 'svg,math,input,textarea,select,object,video,audio,canvas,iframe,details,dialog,[popover]';
/** What an entrance animation leaves behind. */
const UNMOVED = /^(none|matrix\(1, 0, 0, 1, 0, 0\)|0px|0deg|1|blur\(0px\))$/;

/** Whether the browser paints an element's text in a way that a flat copy outside the element would not follow. */
function paintsItself(element: Element, style: CSSStyleDeclaration): boolean {
  const { transform, translate, rotate, scale, filter, clipPath, maskImage } = style;
  return (
    [transform, translate, rotate, scale, filter, clipPath, maskImage].some((value) => !UNMOVED.test(value)) ||
    (style.overflow !== 'visible' && overflows(element)) ||
    style.clip !== 'auto' ||
    style.mixBlendMode !== 'normal' ||
    style.contentVisibility === 'hidden' ||
    /fixed|sticky/.test(style.position) ||
    element.matches(NOT_TEXT) ||
    (element.localName.includes('-') &&
      element.matches(':defined') &&
      !(ours.tags.has(element) && style.display === 'contents'))
  );
}

/** Whether a style gives text glyphs that a canvas does not have. */
function changesGlyphs(style: CSSStyleDeclaration): boolean {
  const usual = (name: string): boolean => /^(none|normal|auto|)$/.test(style.getPropertyValue(name));
  const names = [
    '-webkit-text-security',
    'font-size-adjust',
    'font-palette',
    'font-variant-alternates',
    'text-combine-upright',
  ];
  const upright = style.textOrientation === 'upright' && !style.writingMode.startsWith('horizontal');
  return !names.every(usual) || /full|math/.test(style.textTransform) || upright;
}

/** A list item's marker takes the item's fill and cannot be given another, so it would be hidden with the text. */
const hasMarker = (style: CSSStyleDeclaration): boolean =>
  style.display.includes('list-item') && style.listStyleType !== 'none';

/** Whether a line of another colour runs through its glyphs, which a picture of them would cover. */
const isStruckOut = (style: CSSStyleDeclaration): boolean =>
  style.textDecorationLine.includes('line-through') && style.textDecorationColor !== style.color;

/** Whether `::first-line` or `::first-letter` paints a block's first text otherwise than the rest. */
function stylesItsStart(block: Element): boolean {
  const own = getComputedStyle(block);
  return ['::first-line', '::first-letter'].some((pseudo) => {
    const first = getComputedStyle(block, pseudo);
    return (['color', 'fontSize', 'fontWeight', 'fontStyle', 'fontFamily', 'textTransform'] as const).some(
      (name) => first[name] !== own[name],
    );
  });
}

/** The block whose lines an element's text is set in. */
export const blockOf = (element: Element): Element => lineage(element).find((each) => !isInline(each)) ?? element;

export const languageOf = (element: Element): string =>
  (element.closest('[lang]') ?? element.ownerDocument.documentElement).getAttribute('lang') ?? '';

/** Whether a block leaves out text that it has laid out. */
function truncates(block: Element): boolean {
  const { textOverflow, webkitLineClamp, overflow } = getComputedStyle(block);
  if (overflow === 'visible') return false;
  if (webkitLineClamp !== 'none') return overflows(block);
  return textOverflow !== 'clip' && block.scrollWidth > block.clientWidth;
}

/** The last characters of the block that come before an inline element. */
function textBefore(element: Element, block: Element): string {
  if (element === block || !block.contains(element)) return '';
  const walker = element.ownerDocument.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  walker.currentNode = element;
  return walker.previousNode()?.nodeValue?.slice(-2) ?? '';
}

export function findText({ target, mount, grid }: TargetSite): FoundText {
  const found = {
    texts: [] as StyledText[],
    kept: [] as Element[],
    filled: [] as Element[],
    decorated: [] as Element[],
    generating: [] as Element[],
    paints: false,
  };
  const top = target.caption ?? target.element;
  const block = blockOf(top);
  const vertical = !getComputedStyle(top).writingMode.startsWith('horizontal');
  let before = textBefore(top, block);

  function typesOf(style: CSSStyleDeclaration, lang: string, text: string): Type[] | undefined {
    const sizes = [typeOf(style, grid.ratio, lang)];
    if (grid.ratio !== 1) sizes.push({ ...typeOf(style, 1, lang), zoom: grid.ratio });
    const types = sizes.flatMap((type) => withFontSettings(type, style, text, mount.root) ?? []);
    return types.length === sizes.length ? types : undefined;
  }

  /** Says whether the element's own text can be drawn again. If not, it has taken in nothing. */
  function visit(element: Element, style: CSSStyleDeclaration, inheritedFill: string, opacity: number): boolean {
    const children = childrenOf(element);
    const text = children
      .map((node) => (isText(node) ? node.data : ''))
      .join('')
      .trim();
    const lang = languageOf(element);
    const ink = style.webkitTextFillColor;
    const fill = text && isClear(ink) ? fillOf(element) : undefined;
    const types = text ? typesOf(style, lang, text) : [];
    const isBlock = !isInline(element);
    const turned = style.writingMode.startsWith('horizontal') === vertical;
    const special =
      changesGlyphs(style) || isStruckOut(style) || hasMarker(style) || (isBlock && stylesItsStart(element));
    if (!types || special || turned || (fill && !fill.css)) return false;

    if (element !== top && ink !== style.color && ink !== inheritedFill) found.filled.push(element);
    if (style.textDecorationLine !== 'none') found.decorated.push(element);
    if (generatesText(element)) found.generating.push(element);
    if (
      element !== top &&
      (element.localName === 'img' || !isClear(style.backgroundColor) || style.borderStyle !== 'none')
    )
      found.paints = true;
    if (style.textShadow !== 'none' || parseFloat(style.webkitTextStrokeWidth)) found.paints = true;
    if (isBlock || element.localName === 'br') before = '';
    const shows = style.visibility === 'visible' && (fill || !isClear(ink));
    for (const node of children) {
      if (isText(node)) {
        if (shows && node.data.trim())
          found.texts.push({ node, style, lang, before, types, color: fill ? undefined : ink, fill, opacity });
        before = (before + node.data).slice(-2);
      }
      if (!isElement(node) || node.slot === 'poster') continue;
      const own = getComputedStyle(node);
      if (own.display === 'none') continue;
      if (paintsItself(node, own) || !visit(node, own, ink, opacity * +own.opacity)) found.kept.push(node);
    }
    if (isBlock) before = '';
    return true;
  }

  const style = getComputedStyle(top);
  if (!visit(top, style, style.webkitTextFillColor, 1))
    return { ...found, obstacle: 'a canvas lacks its glyphs or its fill' };
  if (target.inPlace && truncates(block)) return { ...found, obstacle: 'it is cut short' };
  if (target.inPlace && block !== top && stylesItsStart(block))
    return { ...found, obstacle: '::first-line or ::first-letter' };
  return found;
}
