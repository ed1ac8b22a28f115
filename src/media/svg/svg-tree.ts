// An SVG as plain records. It never becomes DOM in the page, so nothing in it can run, load or restyle anything, and
// the page's security policy has nothing to report.
import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { refuseLongSource } from './svg-limit.js';

export interface SvgNode {
  /** As written, with any prefix. */
  tag: string;
  /** Without the prefix. */
  name: string;
  attributes: Record<string, string>;
  children: (SvgNode | string)[];
}

/** Browsers ignore scripts in an image anyway. A `foreignObject` would make its pixels unreadable. */
export const DROPPED = /(^|:)(script|foreignObject|metadata)$/;

/** Characters that a doctype's entities may add. Illustrator's hold namespaces and styles. */
const ENTITY_BUDGET = 16e6;

export const malformed = (cause: string) => new Error(`malformed SVG: ${cause}`);

/** A byte-order mark wins, then the prolog's legacy encoding, then UTF-8. */
export function decodeSvg(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const declared = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(String.fromCharCode(...bytes.slice(0, 100)));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(new Blob([bytes]), declared?.[1]);
  });
}

/** Entities stand for plain text, one level deep. External ones are not defined, so using one is an error. */
function entityResolver(source: string) {
  const entities = new Map<string, string>();
  for (const [, name, , value] of source.matchAll(/<!ENTITY\s+([\w.:-]+)\s+(["'])([^<]*?)\2/g)) {
    entities.set(`&${name};`, value);
  }
  let budget = ENTITY_BUDGET;
  return (reference: string) => {
    const value = entities.get(reference);
    budget -= value?.length ?? 0;
    if (budget < 0) throw new Error('its entities expand to more than 16 million characters');
    return value;
  };
}

function toNode({ name: tag, attributes, children }: XmlElement): SvgNode {
  const node: SvgNode = { tag, name: tag.slice(tag.indexOf(':') + 1), attributes, children: [] };
  for (const child of children) {
    if (child instanceof XmlElement && !DROPPED.test(child.name)) node.children.push(toNode(child));
    else if (child instanceof XmlText) node.children.push(child.text);
  }
  return node;
}

export function parseSvg(source: string): SvgNode {
  refuseLongSource(source);
  let root: SvgNode;
  try {
    // A blank line above the prolog is a common slip of templates, and means nothing.
    root = toNode(parseXml(source.trimStart(), { resolveUndefinedEntity: entityResolver(source) }).root!);
  } catch (error) {
    throw malformed(error instanceof RangeError ? 'it nests too deeply' : (error as Error).message.split('\n')[0]);
  }
  if (root.name !== 'svg') throw malformed(`its root is <${root.tag}>, not <svg>`);
  return root;
}

export const elementsOf = (node: SvgNode) => node.children.filter((child) => typeof child !== 'string');

/** Every element, in document order. */
export function descendants(node: SvgNode, list: SvgNode[] = []): SvgNode[] {
  list.push(node);
  for (const child of elementsOf(node)) descendants(child, list);
  return list;
}

const escape = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const serialize = (node: SvgNode | string): string =>
  typeof node === 'string' ? escape(node) : wrap(node, node.children.map(serialize).join(''));

export function wrap({ tag, attributes }: SvgNode, content: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<${tag}${pairs.join('')}>${content}</${tag}>`;
}
