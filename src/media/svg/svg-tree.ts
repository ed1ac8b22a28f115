// An SVG as plain records. It never becomes DOM in the page, so nothing in it can run, load or restyle anything, and
// the page's security policy has nothing to report.
import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { atOnce, type Steps } from '../../core/slices.js';
import { readWith } from '../data-urls.js';
import { refuseLongSource } from './svg-limit.js';
import type { SvgNode } from './svg-node.js';

/** An image runs and loads none of these anyway. */
export const DROPPED = /(^|:)(script|metadata|iframe|object|embed|link|meta|audio|video)$/;

/** Characters that a doctype's entities may add. Illustrator's hold namespaces and styles. */
const ENTITY_BUDGET = 16e6;

export const malformed = (cause: string) => new Error(`malformed SVG: ${cause}`);

/** A byte-order mark wins, then the prolog's legacy encoding, then UTF-8. */
export function decodeSvg(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const declared = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(String.fromCharCode(...bytes.slice(0, 100)));
  return readWith((reader) => reader.readAsText(new Blob([bytes]), declared?.[1]));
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

/** A `<foreignObject>` often holds only an editor's own data. */
const isShown = ({ name, attributes: { requiredExtensions = 'xhtml' }, children }: XmlElement): boolean =>
  name.endsWith('foreignObject')
    ? requiredExtensions.endsWith('xhtml') &&
      children.some((child) => child instanceof XmlElement && !DROPPED.test(child.name))
    : !DROPPED.test(name);

function toNode({ name: tag, attributes, children }: XmlElement): SvgNode {
  const node: SvgNode = { tag, name: tag.slice(tag.indexOf(':') + 1), attributes, children: [] };
  for (const child of children) {
    if (child instanceof XmlText) node.children.push(child.text);
    else if (child instanceof XmlElement && isShown(child)) node.children.push(toNode(child));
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

const escape = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function* serializeAll(nodes: SvgNode['children']): Steps<string> {
  let text = '';
  for (const [i, node] of nodes.entries()) {
    if (typeof node === 'string') text += escape(node);
    else text += wrap(node, node.children.length ? yield* serializeAll(node.children) : '');
    if (i % 64 === 63) yield;
  }
  return text;
}

export const serialize = (node: SvgNode): string => atOnce(serializeAll([node]));

export function wrap({ tag, attributes }: SvgNode, content: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<${tag}${pairs.join('')}>${content}</${tag}>`;
}
