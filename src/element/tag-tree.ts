// A tag and its children as the plain data that `resolve()` takes.
import { contentOf, mediaOf } from '../dom/tree.js';
import type { TagFacts, Tree } from '../stack/resolve.js';
import { applications } from './application.js';
import { TREE } from './internals.js';
import { fillsItsChild } from './tag-box.js';
import { isTag, type Tag } from './tag.js';

const NAMING = ['src', 'text', 'path', 'shape'] as const;

function drawsAlone(tag: Tag): boolean {
  const { layer } = tag.definition;
  const maps = Object.entries(layer?.drawsAlone ? layer.params : {}).filter(([, { kind }]) => kind === 'map');
  return maps.some(([name]) => Reflect.get(tag, name));
}

/** Numbers are no selector. They are for a uniform named `applyTo`, which a shader that is yet to be read may declare. */
const isSelector = (value: unknown): boolean => !!value && !/^[-+\d.,\s]+$/.test(`${value}`);

export function factsOf(tag: Tag): TagFacts {
  const { kind, family, joins, defaultSubject, layer, takesBox = layer?.takesBox } = tag.definition;
  const named = NAMING.find((name) => tag.sharedValue(name));
  const usual = (): string | undefined =>
    takesBox?.(tag) || fillsItsChild(tag) ? 'box' : defaultSubject?.(applications.get(tag)?.element ?? tag);
  const subject = (tag.sharedValue('subject') as string | null) ?? (named ? undefined : usual());
  return {
    kind,
    family,
    joins: joins?.(tag),
    named,
    subject,
    drawsAlone: drawsAlone(tag),
    applies: isSelector(tag.sharedValue('applyTo')),
  };
}

export function treeOf(tag: Tag, facts: TagFacts): Tree<Node> {
  const nodes = contentOf(tag);
  // A link counts as its picture only where it is all of the content.
  const isMedia = (node: Node): boolean =>
    !!mediaOf(node) && (node.nodeName !== 'A' || nodes.every((other) => other === node || isTag(other)));
  const children = nodes.map((node) =>
    isTag(node) && node.parentNode === tag ? node[TREE] : { node, media: isMedia(node) },
  );
  const element = applications.get(tag)?.element;
  if (!element) return { node: tag, tag: facts, children };
  const applied = { node: element, media: !!mediaOf(element) };
  return { node: tag, tag: facts, children: [applied, ...children.filter((child) => child.tag)] };
}
