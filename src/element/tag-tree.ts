// A tag and its children as the plain data that `resolve()` takes.
import { contentOf, mediaOf } from '../dom/tree.js';
import type { TagFacts, Tree } from '../stack/resolve.js';
import { isTag, type Tag } from './tag.js';

const NAMING = ['src', 'text', 'path', 'shape'] as const;

function drawsAlone(tag: Tag): boolean {
  const { layer } = tag.definition;
  const maps = Object.entries(layer?.drawsAlone ? layer.params : {}).filter(([, { kind }]) => kind === 'map');
  return maps.some(([name]) => Reflect.get(tag, name));
}

export function factsOf(tag: Tag): TagFacts {
  const { kind, family, joins, layer, takesBox = layer?.takesBox } = tag.definition;
  const named = NAMING.find((name) => tag.sharedValue(name));
  const subject = (tag.sharedValue('subject') as string | null) ?? (!named && takesBox?.(tag) ? 'box' : undefined);
  return { kind, family, joins: joins?.(tag), named, subject, drawsAlone: drawsAlone(tag) };
}

export function treeOf(tag: Tag, facts: TagFacts): Tree<Node> {
  const children = contentOf(tag).map((node) =>
    isTag(node) && node.parentNode === tag ? node.tree : { node, media: !!mediaOf(node) },
  );
  return { node: tag, tag: facts, children };
}
