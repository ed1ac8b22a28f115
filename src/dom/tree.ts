// Finding one's way in the page, across slots and our own shadow roots.
import { oncePerPage } from '../core/once-per-page.js';

/** What is ours on the page, also where another copy of the library made it. */
export const ours = oncePerPage('our nodes', () => ({
  tags: new WeakSet<Node>(),
  /** The elements that hold a picture beside the page's own. */
  holders: new WeakSet<Node>(),
  /** The shadow roots of tags, and those given to the page's elements. Each has one slot for the element's children. */
  roots: new WeakMap<Node, ShadowRoot>(),
  /** A change to one of these is not taken for one of the page's. */
  sheets: new WeakSet<CSSStyleSheet>(),
}));

export const MEDIA = 'img,picture,svg,video,canvas';

export const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;

export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** Whether a computed colour is fully transparent. */
export const isClear = (color: string): boolean => /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);

/** The nodes that an element shows: its children, or for a slot what has been put into it. */
export function childrenOf(element: Element): Node[] {
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  return [...(assigned.length ? assigned : element.childNodes)].filter((node) => !ours.holders.has(node));
}

/** A hidden tag is an input for others, and so no part of its parent. */
function isContent(node: Node): boolean {
  if (isElement(node)) return !node.matches('script,template,style,[hidden],[slot=poster]');
  return isText(node) && !!node.data.trim();
}

/** What a tag holds. A slot counts as the media that it passes on, if there is some. */
export function contentOf(tag: Element): Node[] {
  return childrenOf(tag)
    .filter(isContent)
    .flatMap((node) => {
      const passed = isElement(node) && node.localName === 'slot' ? contentOf(node) : [];
      return passed.length === 1 && isElement(passed[0]) && passed[0].matches(MEDIA) ? passed : node;
    });
}

/** The element with the pixels, if a node is media, or a link that shows only a picture. */
export function mediaOf(node: Node): HTMLElement | undefined {
  if (!isElement(node)) return;
  if (node.localName === 'picture') return node.querySelector('img') ?? node;
  if (node.matches(MEDIA)) return node;
  const picture = node.localName === 'a' && node.querySelector(':scope>:is(img,picture,svg)');
  // A link with a background is a button, and so a box.
  if (picture && !node.textContent.trim() && isClear(getComputedStyle(node).backgroundColor)) return mediaOf(picture);
}

/** Whether an element makes no block of its own. */
export const isInline = (element: Element): boolean => /^(inline|contents)$/.test(getComputedStyle(element).display);

/** Computed values as declarations. */
export const declare = (style: CSSStyleDeclaration, names: readonly string[]): string =>
  names.map((name) => `${name}:${style.getPropertyValue(name)};`).join('');
