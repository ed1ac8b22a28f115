// How content lies in the page's flow, so that the tag round it can take its place there.
import { isWebKit } from '../core/engine.js';
import { hasCssSize } from './target.js';
import { childrenOf, isClear, isElement, MEDIA, ours } from './tree.js';

/** style.css has the same list. It cannot see computed styles, and the script must give a tag the same box. */
const BLOCKS = `:is(address,article,aside,blockquote,details,div,dl,fieldset,figure,footer,form,h1,h2,h3,h4,h5,h6,header,
hgroup,li,main,menu,nav,ol,p,pre,search,section,table,ul):not(.h-100,.h-full,.size-full)`;

export interface Flow {
  /** The content is a block, and so the tag is one. */
  readonly block: boolean;
  /** Its only block takes on any height that the tag is given. */
  readonly stretches: boolean;
  /** It holds one block, and is an item of a flex or grid container. */
  readonly isItem: boolean;
  /** A box of its own would cost the list item that it starts its marker. */
  readonly hidesMarker: boolean;
}

export function isInFlow(node: Node): boolean {
  if (!isElement(node)) return true;
  const { display, position } = getComputedStyle(node);
  return display !== 'none' && !/absolute|fixed/.test(position);
}

/** A percentage needs the parent that it had. An inline tag leaves it that one, and a block would not. */
const hasPercentHeight = (element: Element): boolean => `${element.computedStyleMap?.().get('height')}`.includes('%');

function isBlock(node: Node): boolean {
  if (!isElement(node) || !isInFlow(node)) return false;
  const { display, float } = getComputedStyle(node);
  if (float !== 'none' || display.startsWith('inline-') || hasPercentHeight(node)) return false;
  // A link or a tag round a block counts as that block. A tag may not have been defined yet.
  if (node.localName === 'a' || node.matches(':not(:defined)') || ours.tags.has(node))
    return childrenOf(node).some(isBlock);
  return node.matches(BLOCKS) && display !== 'inline';
}

const displayOf = (element: Element | null): string => (element ? getComputedStyle(element).display : '');

/** WebKit drops a marker that lies beside a block inside a tag, once the tag has a canvas. */
function startsWebKitListItem(tag: HTMLElement): boolean {
  const item = tag.parentElement;
  if (!isWebKit() || item?.firstElementChild !== tag) return false;
  const { display, listStyleType } = getComputedStyle(item);
  return display === 'list-item' && listStyleType !== 'none';
}

/** `nodes` is what the tag holds, without its layers. `sized` says that it has a width or a height. */
export function flowOf(tag: HTMLElement, nodes: Node[], sized: boolean): Flow {
  const block = nodes.some(isBlock);
  const hugsOne = block && nodes.length === 1 && !sized;
  return {
    block,
    stretches: hugsOne && /^(inline|block)$/.test(displayOf(tag)),
    isItem: hugsOne && /flex|grid/.test(displayOf(tag.parentElement)),
    hidesMarker: block && !sized && startsWebKitListItem(tag),
  };
}

/** Whether a node is a button, or has a background, a border or a shadow as a card has. */
export function isButtonOrCard(node: Node): boolean {
  if (!isElement(node) || node.matches(MEDIA) || !isInFlow(node)) return false;
  const style = getComputedStyle(node);
  // Where the letters are clear, the background is their fill.
  const filled = !isClear(style.backgroundColor) || style.backgroundImage !== 'none';
  const framed = parseFloat(style.borderTopWidth) > 0 && parseFloat(style.borderLeftWidth) > 0;
  return (
    node.matches('button') || framed || style.boxShadow !== 'none' || (filled && !isClear(style.webkitTextFillColor))
  );
}

/** Whether the page's CSS makes room in a tag round its content, as it does for a hero. */
export function hasRoomOfItsOwn(tag: HTMLElement): boolean {
  const { padding, minHeight, aspectRatio, position, placeItems, placeContent } = getComputedStyle(tag);
  const spaced = /[1-9]/.test(padding + minHeight + aspectRatio) || /center/.test(placeItems + placeContent);
  return spaced || /absolute|fixed/.test(position) || hasCssSize(tag.shadowRoot!);
}
