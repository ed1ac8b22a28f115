// An <svg> of the page, copied with the styles that the page gives it and all that it borrows.
import { identity } from '../../core/identity.js';
import { atOnce, inSlices, type Steps } from '../../core/slices.js';
import type { SvgSnapshot } from '../../subjects/content.js';
import { embedOutsideFiles, referencesOf } from '../../media/svg/outside-files.js';
import { pageFontRules } from './page-fonts.js';
import { htmlStyle, pageStyle, whileSettled, type Passed } from './page-style.js';
import { viewBoxAround } from '../../media/svg/svg-fragment.js';
import { refuseLargeElement } from '../../media/svg/svg-limit.js';
import { descendants, element as createNode, type SvgNode } from '../../media/svg/svg-node.js';
import { DROPPED, serialize } from '../../media/svg/svg-tree.js';
import { treeVector } from '../../media/svg/svg.js';

/** The styles of more elements than this take too long to read for every plan, or in one go. */
const MANY_ELEMENTS = 500;
const TEXT = 'text,foreignObject';

function* copyTree(svg: SVGSVGElement, originals: Element[]): Steps<SvgNode> {
  const wanted = new Set<string>();
  const held = new Set<string>();

  function* copy(element: Element, parent?: Passed): Steps<SvgNode> {
    const node = createNode(element.localName.replace(/.*:/, ''));
    const { attributes } = node;
    // Frameworks and editors leave attributes whose names are not XML, or whose prefixes are not declared.
    for (const { name, value } of element.attributes) {
      if (/^(xlink:|xml:)?[a-z_][\w.-]*$/i.test(name)) attributes[name] = value;
    }
    if (element.namespaceURI !== element.parentElement?.namespaceURI) attributes.xmlns = element.namespaceURI!;
    const style = element.namespaceURI === svg.namespaceURI ? pageStyle(element as SVGElement, parent) : undefined;
    attributes.style = style ? (parent ? (attributes.style ?? '') : '') + style.text : htmlStyle(element);
    originals.push(element);
    held.add(element.id);
    for (const id of referencesOf(node)) wanted.add(id);
    for (const child of element.childNodes) {
      if (DROPPED.test(child.nodeName.toLowerCase())) continue;
      if (child.nodeType === Node.ELEMENT_NODE) node.children.push(yield* copy(child as Element, style?.passed ?? {}));
      else if (child.nodeType === Node.TEXT_NODE) node.children.push(child.nodeValue!);
    }
    yield;
    return node;
  }

  const root = yield* copy(svg);
  const defs = createNode('defs');
  // The set grows while this runs, as borrowed elements borrow others.
  for (const id of wanted) {
    const borrowed = !held.has(id) && (svg.getRootNode() as Document).getElementById?.(id);
    if (borrowed && borrowed.namespaceURI === svg.namespaceURI) {
      defs.children.push(
        yield* copy(borrowed, pageStyle((borrowed.parentElement ?? borrowed) as Element as SVGElement).passed),
      );
    }
  }
  root.children.push(defs);
  return root;
}

/** Symbols are themed by custom properties, which reach them from the page through the `<svg>`. */
function passCustomProperties(root: SvgNode, svg: Element): string {
  const computed = getComputedStyle(svg);
  const markup = serialize(root);
  const names = new Set([...markup.matchAll(/var\(\s*(--[\w-]+)/g)].map(([, name]) => name));
  for (const name of names) {
    const value = computed.getPropertyValue(name);
    if (value) root.attributes.style += `;${name}:${value}`;
  }
  return markup + root.attributes.style;
}

/** Take another when the markup or its styles change. */
export function snapshot(svg: SVGSVGElement): SvgSnapshot {
  refuseLargeElement(svg);
  const originals: Element[] = [];
  const many = svg.getElementsByTagName('*').length > MANY_ELEMENTS && !svg.getAnimations({ subtree: true }).length;
  const copied = many ? undefined : whileSettled(svg, () => atOnce(copyTree(svg, originals)));
  const look = copied ? passCustomProperties(copied, svg) : svg.outerHTML + pageStyle(svg).text;
  const hasText = svg.querySelector(TEXT) || originals.some((element) => element.matches(TEXT));
  const fonts = hasText ? svg.ownerDocument.fonts : undefined;
  return {
    key: `${fonts?.size} ${look}`,
    id: identity(svg),
    async load() {
      const root = copied ?? (await inSlices(copyTree(svg, originals)));
      const [rules] = await Promise.all([pageFontRules(originals), embedOutsideFiles(root, svg.baseURI)]);
      passCustomProperties(root, svg);
      if (rules) root.children.push(createNode('style', {}, [rules]));
      // An icon that only shows a symbol has that symbol's proportions.
      const symbol = !svg.querySelector('symbol') && descendants(root).find(({ name }) => name === 'symbol');
      const viewBox = symbol && viewBoxAround(symbol);
      if (viewBox && !root.attributes.viewBox && !root.attributes.width) root.attributes.viewBox = viewBox;
      // The page's colour is already written into the tree. Asking for it all the same plans again when it changes.
      return { ...treeVector(root), usesColor: true };
    },
  };
}
