// dist/auto.js: loads only the tags that a page uses. The build lists their names.
declare const TAGS: string[];

const wanted = TAGS.map((tag) => `${tag}:not(:defined)`).join();
const asked = new Set<string>();

function load(element: Element): void {
  const { localName } = element;
  if (!asked.has(localName)) void import(`./${localName}.js`);
  asked.add(localName);
}

function search(node: Node): void {
  if ((node as Element).matches?.(wanted)) load(node as Element);
  (node as ParentNode).querySelectorAll?.(wanted).forEach(load);
}

/** Loads the tags in a document or a shadow root, and those that are added to it later. */
export function discover(root: Document | ShadowRoot): void {
  search(root);
  const observer = new MutationObserver((records) => records.forEach(({ addedNodes }) => addedNodes.forEach(search)));
  observer.observe(root, { childList: true, subtree: true });
}

if (globalThis.document) discover(document);
