import { findById } from '../core/lineage.js';
import type { Scope } from '../core/scope.js';
import type { ImageSource } from '../params/map.js';
import { LEND_PICTURE } from './lending.js';

/** Calls back when another element, or none, has the id. Nothing else reports that. */
function watchId(trees: Node[], find: () => Element | null, changed: () => void, signal: AbortSignal): void {
  let found = find();
  const observer = new MutationObserver(() => {
    const before = found;
    found = find();
    if (found !== before) changed();
  });
  for (const tree of trees) observer.observe(tree, { childList: true, subtree: true, attributeFilter: ['id'] });
  signal.addEventListener('abort', () => observer.disconnect());
}

function watchElement(element: Element, changed: () => void, signal: AbortSignal): void {
  for (const type of ['load', 'error', 'loadeddata']) element.addEventListener(type, changed, { signal });
  if (element.matches(':not(:defined)')) void customElements.whenDefined(element.localName).then(changed);
}

/** The element that `#id` names, in the tag's own tree or its document; any other source as it is. */
export function useElement(scope: Scope, source: ImageSource): ImageSource {
  if (typeof source !== 'string' || !source.startsWith('#')) return source;
  const { element: tag, invalidate } = scope;
  const trees = [...new Set([tag.getRootNode(), tag.ownerDocument])];
  const find = (): Element | null => findById(tag, source.slice(1));
  scope.own(['id', source, trees], (signal) => watchId(trees, find, invalidate, signal));
  const element = find();
  if (element) scope.own(['element', element], (signal) => watchElement(element, invalidate, signal));
  if (element && (LEND_PICTURE in element || element.matches('img,video,audio,canvas')))
    return element as HTMLImageElement;
  // It may be further down a page that is still arriving, or be a tag whose script has yet to run.
  scope.use(['page parsed', tag.ownerDocument], async () => {
    if (tag.ownerDocument.readyState !== 'loading') return;
    await new Promise((resolve) => tag.ownerDocument.addEventListener('DOMContentLoaded', resolve));
  });
  scope.loading ||= !tag.isConnected;
  if (scope.loading) return { width: 1, height: 1, data: new Uint8Array(4), key: 'awaited' };
  throw new Error(`there is no effect tag, image, video, audio or canvas with the id ${source}`);
}
