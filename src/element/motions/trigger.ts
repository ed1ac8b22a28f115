import { lineage } from '../../core/lineage.js';
import type { Tag } from '../tag.js';

const INTERACTIVE = 'a[href],button,label,summary';

const warned = new WeakMap<Tag, string>();

function named(tag: Tag, selector: string, around: Element[]): Element | undefined {
  const byId = (tree: Node): Element | null => (tree as Document).getElementById?.(selector.slice(1));
  const found =
    (selector.startsWith('#') && (byId(tag.getRootNode()) ?? byId(tag.ownerDocument))) ||
    (CSS.supports(`selector(:is(${selector}))`) && around.find((element) => element.matches(`:is(${selector})`)));
  if (found) return found;
  if (warned.get(tag) === selector || tag.ownerDocument.readyState === 'loading') return;
  warned.set(tag, selector);
  console.warn(
    `<${tag.localName}>: cannot find trigger="${selector.slice(0, 200)}": expected a selector for an ancestor, or #id. Using the default.`,
  );
}

/** The element that a tag's motions answer: the one named, or the nearest control around it, or the outermost tag. */
export function triggerOf(tag: Tag): Element {
  const { root } = tag;
  const selector = `${tag.sharedValue('trigger') || root.sharedValue('trigger') || ''}`.trim();
  const around = lineage(tag);
  return (selector && named(tag, selector, around)) || around.find((element) => element.matches(INTERACTIVE)) || root;
}
