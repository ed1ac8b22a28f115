// A cheap summary of all that a measurement depends on. Taking it changes no style, and so causes no layout.
import { identity } from '../core/identity.js';
import { lineage } from '../core/lineage.js';
import { EFFECTS, gridOf } from './geometry.js';
import { hasVideoParts, showsPoster } from './interference.js';
import type { Mount } from './mount.js';
import { BACKGROUND } from './read-box.js';
import type { StyleTree } from './sheet.js';
import type { Target } from './target.js';
import { NOT_TEXT } from './text/text-nodes.js';
import { childrenOf, declare, isElement, isText, ours } from './tree.js';

// prettier-ignore
const BOX = [
  ...EFFECTS, ...BACKGROUND, 'background-clip', 'background-attachment', 'border-width', 'border-style', 'border-color',
  'border-radius', 'border-image-source', 'corner-shape', 'box-shadow', 'backdrop-filter', 'padding', 'display',
  'position', 'z-index', 'transform-origin', 'appearance', 'object-fit', 'object-position', 'object-view-box',
  'image-rendering',
];

// prettier-ignore
const TEXT = [
  'font-family', 'font-size', 'font-weight', 'font-style', 'font-stretch', 'font-variant', 'font-kerning',
  'font-feature-settings', 'font-variation-settings', 'font-optical-sizing', 'font-size-adjust', 'font-palette',
  'letter-spacing', 'word-spacing', 'text-transform', 'text-orientation', 'text-decoration-line', 'text-decoration-color',
  'color', '-webkit-text-fill-color', '-webkit-text-stroke-width', '-webkit-text-security', 'direction', 'writing-mode',
  'display', 'position', 'overflow', 'visibility', 'opacity', 'transform', 'translate', 'rotate', 'scale', 'filter',
  'clip-path', 'mask-image', 'mix-blend-mode', 'list-style-type', 'background-image', 'background-position', 'background-clip',
];

/** What an ancestor can do to text without passing it down. */
const AROUND = [
  'overflow',
  'text-overflow',
  '-webkit-line-clamp',
  'background-image',
  'background-position',
  'background-clip',
];

// prettier-ignore
const SHAPE = [
  'color', 'fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-opacity', 'stop-color', 'opacity', 'display',
  'visibility', 'transform',
];

/** The styles of more of an SVG's shapes than this are not compared. */
const MOST_SHAPES = 500;

function ruleCount(sheet: CSSStyleSheet): number {
  try {
    return sheet.cssRules.length;
  } catch {
    // A sheet from another origin can be neither read nor edited.
    return 0;
  }
}

/** Our overrides hide some of the page's values, so whatever could change those counts too. */
function sheetsOf(tree: StyleTree): string {
  const sheets = [...(tree.styleSheets ?? []), ...(tree.adoptedStyleSheets ?? [])].filter(
    (sheet) => !ours.sheets.has(sheet),
  );
  return `${sheets.map((sheet) => identity(sheet) + sheet.disabled + ruleCount(sheet))}`;
}

function stateOf(element: Element): string {
  const states = [':hover', ':active', ':focus-within', ':focus-visible', ':disabled', ':fullscreen'];
  const attributes = ['class', 'style', 'lang'].map((name) => element.getAttribute(name));
  return `${states.map((state) => +element.matches(state))}${attributes}`;
}

function mediaState(media: HTMLImageElement & HTMLVideoElement): string {
  if (media.localName !== 'svg') {
    const { currentSrc, src, complete, naturalWidth, videoWidth, width, height, crossOrigin } = media;
    return `${[currentSrc, src, complete, naturalWidth, videoWidth, width, height, crossOrigin, showsPoster(media), hasVideoParts(media)]}`;
  }
  const shapes = [media, ...media.querySelectorAll('*')];
  // An SVG with animations of its own is drawn as they end, so what they do meanwhile is no change.
  const animated = media.getAnimations({ subtree: true }).some((animation) => 'animationName' in animation);
  const styled = animated || shapes.length > MOST_SHAPES ? [media] : shapes;
  return media.innerHTML + styled.map((shape) => declare(getComputedStyle(shape), SHAPE));
}

/** `deep` takes in the text inside the target too. */
export function fingerprint({ element, child, caption, kind }: Target, { anchor }: Mount, deep: boolean): string {
  const page = element.ownerDocument;
  const origin = anchor.getBoundingClientRect();
  const range = page.createRange();
  const parts: unknown[] = [gridOf(child ?? element).ratio, sheetsOf(element.getRootNode() as StyleTree)];

  function addRectangles(of: Element | Range): void {
    for (const { x, y, width, height } of of.getClientRects())
      for (const length of [x - origin.x, y - origin.y, width, height]) parts.push(Math.round(16 * length));
  }

  function addText(parent: Element): void {
    const style = getComputedStyle(parent);
    parts.push(identity(parent), declare(style, TEXT), parent.getAttribute('class'), parent.getAttribute('style'));
    if (style.display === 'none') return;
    for (const pseudo of ['::before', '::after']) parts.push(getComputedStyle(parent, pseudo).content);
    for (const node of childrenOf(parent)) {
      if (isElement(node) && node.matches(NOT_TEXT)) parts.push(identity(node));
      else if (isElement(node)) addText(node);
      if (!isText(node) || !node.data.trim()) continue;
      parts.push(node.data);
      range.selectNodeContents(node);
      addRectangles(range);
    }
  }

  for (const each of new Set([element, child ?? element])) {
    parts.push(declare(getComputedStyle(each), BOX), stateOf(each));
    addRectangles(each);
  }
  if (kind === 'media') parts.push(mediaState(child as HTMLImageElement & HTMLVideoElement));
  if (deep) {
    addText(caption ?? element);
    for (const around of lineage(element)) {
      const style = getComputedStyle(around);
      parts.push(declare(style, AROUND));
      // In Firefox, text has the same rectangles with an ellipsis as without.
      if (style.textOverflow !== 'clip') parts.push(around.clientWidth);
    }
    parts.push([...page.fonts].map(({ status }) => status));
  }
  return parts.join();
}
