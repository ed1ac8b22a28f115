// Works out an outermost tag's target and box from its content, its attributes and the page's CSS.
import type { BoxFacts } from '../dom/box-style.js';
import { flowOf, hasRoomOfItsOwn, isButtonOrCard, isInFlow } from '../dom/flow.js';
import { canBePositioned, findTarget, hasCssSize, layOutCaption } from '../dom/target.js';
import { contentOf, isClear } from '../dom/tree.js';
import { NESTING, TREE } from './internals.js';
import { isTag, type Tag } from './tag.js';

const isEmptyTag = (node: Node): boolean => isTag(node) && !node[TREE].tag!.named && !node[TREE].children!.length;

/** An empty tag that shows on top has only a default size, which says nothing of how large its parent should be. */
const takesRoom = (node: Node): boolean => isInFlow(node) && !isEmptyTag(node);

/** Whether a background lies tightly round one button or card, where it would be hidden if it stayed behind. */
export function fillsItsChild(tag: Tag): boolean {
  const { kind, drawsOnPage } = tag.definition;
  if (kind !== 'background' || drawsOnPage?.(tag) || !tag.shadowRoot?.querySelector('slot[style]')) return false;
  if (tag.sharedValue('width') !== null || tag.sharedValue('height') !== null) return false;
  const [only, another] = contentOf(tag).filter((node) => !isEmptyTag(node));
  return !!only && !another && !isTag(only) && isButtonOrCard(only) && !hasRoomOfItsOwn(tag);
}

/** What lies in the flow on top of a background or of particles, also where the tag has those as its subject. */
function contentInFront(tag: Tag): Node[] {
  const { source, holder, onTop } = tag[NESTING];
  if (source === 'tag') return contentInFront((holder as Tag)[NESTING].wrapped as Tag);
  const { kind, drawsOnPage } = tag.definition;
  return source === 'own' && (kind === 'background' || drawsOnPage) ? onTop.filter(takesRoom) : [];
}

export function boxFactsOf(tag: Tag, caption?: HTMLElement): BoxFacts {
  const { source, subject, part } = tag[NESTING];
  const natural = tag.definition.size ?? ([300, 300] as const);
  const width = tag.sharedValue('width') as BoxFacts['width'];
  const height = tag.sharedValue('height') as BoxFacts['height'];
  const hasAttribute = width !== null || height !== null;
  const onPage = tag.definition.drawsOnPage?.(tag);
  const nodes = subject.length ? subject : contentInFront(tag);
  if (!caption && !nodes.length) return { natural, width, height, sized: hasAttribute, onPage };
  const sized = hasAttribute || hasCssSize(tag.shadowRoot!);
  const flow = height === null || onPage ? flowOf(tag, nodes, sized) : undefined;
  if (!caption && !subject.length) return { natural, width, height, sized, flow, onPage };
  const target = findTarget(tag, { nodes: subject, caption, isMedia: source === 'media', part, sized });
  const captionAspect = caption && layOutCaption(caption, target.inPlace);
  const positioned = target.inPlace && !flow?.hidesMarker && canBePositioned(tag);
  const inline = getComputedStyle(tag).display === 'inline';
  return { natural, width, height, sized, flow, target, positioned, inline, captionAspect };
}

/** The CSS image that stands in for a tag's picture until that is drawn, if the picture will cover the box. */
export function placeholderOf(tag: Tag): string | undefined {
  const { source, layers } = tag[NESTING];
  if (!tag.definition.still || source !== 'own') return;
  if (layers.some((layer) => (layer as Tag).definition.reveal)) return;
  const style = getComputedStyle(tag);
  // The page's own background image replaces ours by the cascade. Its colour would only lie under it.
  if (!isClear(style.backgroundColor)) return;
  // A custom property may hold several colours, or a clear one.
  const withoutVars = (text: string): string =>
    text.replace(/var\((--[\w-]+)\)/g, (whole, name) => style.getPropertyValue(name) || whole);
  return tag.definition.still((name) => {
    const value = tag.givenValue(name);
    return typeof value === 'string' ? withoutVars(value) : value;
  });
}
