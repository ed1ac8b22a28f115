// Works out an outermost tag's target and box from its content, its attributes and the page's CSS.
import type { BoxFacts } from '../dom/box-style.js';
import { canBePositioned, findTarget, hasCssSize, layOutCaption } from '../dom/target.js';
import type { Tag } from './tag.js';

export function boxFactsOf(tag: Tag, caption?: HTMLElement): BoxFacts {
  const { source, subject, part } = tag.nesting;
  const natural = tag.definition.size ?? ([300, 300] as const);
  const width = tag.sharedValue('width') as BoxFacts['width'];
  const height = tag.sharedValue('height') as BoxFacts['height'];
  const hasAttribute = width !== null || height !== null;
  if (!caption && !subject.length) return { natural, width, height, sized: hasAttribute };
  const sized = hasAttribute || hasCssSize(tag.shadowRoot!);
  const target = findTarget(tag, { nodes: subject, caption, isMedia: source === 'media', part, sized });
  const captionAspect = caption && layOutCaption(caption, target.inPlace);
  return { natural, width, height, sized, target, positioned: target.inPlace && canBePositioned(tag), captionAspect };
}
