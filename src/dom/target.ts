// Which part of the page a tag works on, and how its picture lies there. The tag's box must know before the first
// paint, which is sooner than any plan.
import { childrenOf, isClear, isElement, mediaOf } from './tree.js';

/** The part of the page that is a tag's subject. */
export interface Target {
  /** The element that holds it: the tag, or an element that the tag is applied to. */
  readonly element: HTMLElement;
  /** `auto` is the box if anything paints one, and else the text. `area` is only a place for another picture. */
  readonly kind: 'media' | 'text' | 'box' | 'element' | 'auto' | 'area';
  /** The media, or the element's only content if that is an element. */
  readonly child?: HTMLElement;
  /** The element in a tag's shadow root that shows its `text`. */
  readonly caption?: HTMLElement;
  /** The picture lies where the content does. Otherwise the tag has a size of its own, which the picture is fitted to. */
  readonly inPlace: boolean;
  /** The parts of its text move. */
  readonly moves?: boolean;
  /** The effects leave an `element` as it is, or hide it, and will until a value changes. It needs no snapshot. */
  readonly resting?: boolean;
}

/** What a tag has asked for. */
export interface TargetRequest {
  /** The nodes that are its subject, or else a `caption`. */
  readonly nodes: Node[];
  readonly caption?: HTMLElement;
  readonly isMedia: boolean;
  readonly part?: string;
  /** It has a width or a height. */
  readonly sized: boolean;
}

export function findTarget(element: HTMLElement, { nodes, caption, isMedia, part, sized }: TargetRequest): Target {
  if (caption) return { element, kind: 'text', caption, inPlace: !sized };
  const only = nodes.length === 1 && isElement(nodes[0]) ? nodes[0] : undefined;
  const media = isMedia ? mediaOf(only!) : undefined;
  if (!media) return { element, kind: (part as Target['kind']) ?? 'auto', child: only, inPlace: true };
  const cropped = /cover|none|down/.test(getComputedStyle(media).objectFit);
  const linked = only!.localName === 'a';
  return { element, kind: 'media', child: media, inPlace: !sized || cropped || linked };
}

/** Keeps `text` in the page as real text, so that it lays out, shows without WebGL and reaches screen readers. */
export function setCaption(root: ShadowRoot, text: string): HTMLElement | undefined {
  const before = root.getElementById('text');
  if (!text) return void before?.remove();
  const caption = before ?? Object.assign(document.createElement('span'), { id: 'text' });
  if (!before) root.querySelector('slot:not([name])')!.before(caption);
  // Writing the same text again could have a screen reader speak it again.
  if (caption.textContent !== text) caption.textContent = text;
  return caption;
}

/** A caption that is fitted to the box takes no room. Then this gives its width over its height. */
export function layOutCaption(caption: HTMLElement, inPlace: boolean): number | undefined {
  const style = inPlace ? 'white-space: pre-line;' : 'position: absolute; top: 0px; white-space: pre;';
  if (caption.style.cssText !== style) caption.style.cssText = style;
  return inPlace ? undefined : caption.offsetWidth / caption.offsetHeight;
}

/** The slot inherits the tag's `width` and `height` as the page gives them, where the tag would report its layout. */
export function hasCssSize(root: ShadowRoot): boolean {
  const { width, height } = getComputedStyle(root.querySelector('slot:not([name])')!);
  return /\d/.test(width + height);
}

function isAbsolute(element: Element, pseudo?: string): boolean {
  const { position, content } = getComputedStyle(element, pseudo);
  return position === 'absolute' && !(pseudo && content === 'none');
}

/** Whether something inside an element is positioned against one of its ancestors. */
export function reachesOut(element: Element): boolean {
  if (isAbsolute(element, '::before') || isAbsolute(element, '::after')) return true;
  return childrenOf(element)
    .filter(isElement)
    .some((child) => isAbsolute(child) || (getComputedStyle(child).position === 'static' && reachesOut(child)));
}

/**
 * Whether a tag can be `position: relative` with no change to the page. WebKit leaves a positioned box out of an
 * ancestor's `background-clip: text`.
 */
export const canBePositioned = (tag: Element): boolean =>
  !isClear(getComputedStyle(tag).webkitTextFillColor) && !reachesOut(tag);
