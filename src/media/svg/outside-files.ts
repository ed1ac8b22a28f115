// What an <svg> of the page takes from other files, written into its copy. An SVG file never comes here.
import { fetchImageAsUrl } from '../data-urls.js';
import { fetchBytes, fileError } from '../file.js';
import { fragmentOf } from './svg-fragment.js';
import { descendants, element, hrefName, type SvgNode } from './svg-node.js';
import { decodeSvg, parseSvg } from './svg-tree.js';

const REFERENCE = /(^|url\(["']?)#([^"')\s]+)/g;

/** A colour such as `#fff` is followed by the end of its declaration, and an id in a selector by a block. */
const SELECTED_ID = /#([\w-]+)(?=[^;{}]{0,999}\{)/g;

/** The ids that an element's attributes refer to. */
export const referencesOf = ({ attributes }: SvgNode): string[] =>
  Object.values(attributes).flatMap((value) => [...value.matchAll(REFERENCE)].map((match) => match[2]));

/** The wanted elements of a sprite file, all that they use, and its styles. Every id gains `prefix`. */
function extract(sprite: SvgNode, wanted: Set<string>, prefix: string): SvgNode {
  const nodes = descendants(sprite);
  const ids = new Map(nodes.map((node) => [node.attributes.id, node]));
  const taken = new Set(nodes.filter(({ name }) => name === 'style'));
  const held = new Set<SvgNode>(taken);
  const renamed = (text: string) =>
    text.replace(REFERENCE, (all, lead, id) => {
      if (!ids.has(id)) return all;
      wanted.add(id);
      return `${lead}#${prefix}${id}`;
    });

  const inSelectors = (css: string) => css.replace(SELECTED_ID, (all, id) => (ids.has(id) ? `#${prefix}${id}` : all));

  for (const style of taken) style.children = [renamed(inSelectors(style.children.join('')))];
  // The set grows while this runs, as borrowed elements borrow others.
  for (const id of wanted) {
    const part = ids.get(id);
    if (!part || held.has(part)) continue;
    for (const node of descendants(part)) {
      taken.delete(node);
      if (held.has(node)) continue;
      held.add(node);
      const { attributes } = node;
      for (const name in attributes)
        attributes[name] = name === 'id' ? prefix + attributes.id : renamed(attributes[name]);
    }
    taken.add(part);
  }
  const spaces = Object.entries(sprite.attributes).filter(([name]) => name.startsWith('xmlns:'));
  return element('defs', Object.fromEntries(spaces), [...taken]);
}

const addressName = (node: SvgNode): string => (node.name === 'img' ? 'src' : hrefName(node));

/** The elements that refer to each outside file. */
function groupByFile(nodes: SvgNode[], base: string): Map<string, SvgNode[]> {
  const files = new Map<string, SvgNode[]>();
  for (const node of nodes) {
    const address = node.attributes[addressName(node)]?.trim();
    if (!address || /^(#|data:)/.test(address)) continue;
    const [url] = new URL(address, base).href.split('#');
    if (!files.has(url)) files.set(url, []);
    files.get(url)!.push(node);
  }
  return files;
}

async function embedSprite(root: SvgNode, url: string, users: SvgNode[], prefix: string): Promise<void> {
  const bytes = await fetchBytes(url);
  const sprite = await decodeSvg(bytes)
    .then(parseSvg)
    .catch((error) => Promise.reject(fileError(url, error)));
  const wanted = new Set<string>();
  for (const use of users) {
    const fragment = fragmentOf(use.attributes[hrefName(use)].trim());
    // Without a fragment, it shows the whole file.
    if (!fragment) sprite.attributes.id ??= 'root';
    const id = fragment || sprite.attributes.id;
    use.attributes[hrefName(use)] = `#${prefix}${id}`;
    wanted.add(id);
  }
  root.children.push(extract(sprite, wanted, prefix));
}

async function embedImage(url: string, users: SvgNode[]): Promise<void> {
  const data = await fetchImageAsUrl(url);
  for (const node of users) {
    node.attributes[addressName(node)] = node.attributes[addressName(node)].replace(/^[^#]*/, data);
    delete node.attributes.srcset;
  }
}

/** Fetches the sprite files and images that `root` refers to, as the page has, and puts them in it. */
export async function embedOutsideFiles(root: SvgNode, base: string): Promise<void> {
  const named = (pattern: RegExp) => descendants(root).filter(({ name }) => pattern.test(name));
  // A browser follows a <use> only within the page's origin.
  const sprites = [...groupByFile(named(/^use$/), base)].filter(([url]) => new URL(url).origin === origin);
  await Promise.all([
    ...sprites.map(([url, users], i) => embedSprite(root, url, users, `sprite-${i}-`)),
    ...[...groupByFile(named(/^(image|feImage|img)$/), base)].map(([url, users]) => embedImage(url, users)),
  ]);
}
