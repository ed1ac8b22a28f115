// An <svg> of the page, copied with the styles that the page gives it and the sprites that it borrows.
import { refuseLargeElement } from './svg-limit.js';
import { INHERITED } from './svg-style.js';
import { DROPPED, type SvgNode } from './svg-tree.js';

/** `visibility` is left out, because a tag hides the child that it draws. */
const PASSED_DOWN = [
  ...INHERITED.filter((name) => name !== 'visibility'),
  ...['color', 'stroke-linejoin', 'stroke-dasharray', 'stroke-dashoffset', 'stroke-miterlimit', 'paint-order'],
  ...['font-family', 'font-size', 'font-weight', 'font-style', 'letter-spacing', 'text-anchor'],
];
const INITIAL = { opacity: '1', 'stop-color': 'rgb(0, 0, 0)', 'stop-opacity': '1' };

/** Only what differs from the parent is written down, so that a symbol still inherits from its `<use>`. */
function pageStyle(element: Element, parent?: Record<string, string>) {
  const computed = getComputedStyle(element);
  const values: Record<string, string> = {};
  let text = '';
  for (const name of PASSED_DOWN) {
    // Some browsers spell a reference within the document as a whole URL.
    const value = (values[name] = computed.getPropertyValue(name).replace(/url\("[^#"]*#/, 'url("#'));
    if (value && value !== parent?.[name]) text += `;${name}:${value}`;
  }
  if (parent) {
    for (const [name, initial] of Object.entries(INITIAL)) {
      const value = computed.getPropertyValue(name);
      if (value && value !== initial) text += `;${name}:${value}`;
    }
    if (computed.display === 'none' && element instanceof SVGGraphicsElement && element.localName !== 'symbol') {
      text += ';display:none';
    }
  }
  return { values, text };
}

/** A snapshot: take another when the markup or its styles change. */
export function inlineTree(svg: SVGSVGElement): SvgNode {
  refuseLargeElement(svg);
  const wanted = new Set<string>();
  const held = new Set<string>();

  const copy = (element: Element, parent?: Record<string, string>): SvgNode => {
    const name = element.localName.replace(/.*:/, '');
    const node: SvgNode = { tag: name, name, attributes: {}, children: [] };
    // Frameworks and editors leave attributes whose names are not XML, or whose prefixes are not declared.
    for (const { name, value } of element.attributes) {
      if (/^(xlink:|xml:)?[a-z_][\w.-]*$/i.test(name)) node.attributes[name] = value;
    }
    const { values, text } = pageStyle(element, parent);
    node.attributes.style = (parent ? (node.attributes.style ?? '') : '') + text;
    held.add(element.id);
    for (const value of Object.values(node.attributes)) {
      for (const [, id] of value.matchAll(/(?:^|url\(["']?)#([^"')\s]+)/g)) wanted.add(id);
    }
    for (const child of element.childNodes) {
      if (DROPPED.test(child.nodeName)) continue;
      if (child.nodeType === Node.ELEMENT_NODE) node.children.push(copy(child as Element, values));
      else if (child.nodeType === Node.TEXT_NODE) node.children.push(child.nodeValue!);
    }
    return node;
  };

  const root = copy(svg);
  const defs: SvgNode = { tag: 'defs', name: 'defs', attributes: {}, children: [] };
  // The set grows while this runs, as borrowed elements borrow others.
  for (const id of wanted) {
    const borrowed = !held.has(id) && (svg.getRootNode() as Document).getElementById?.(id);
    if (borrowed && borrowed.namespaceURI === svg.namespaceURI) {
      defs.children.push(copy(borrowed, pageStyle(borrowed.parentElement ?? borrowed).values));
    }
  }
  root.children.push(defs);
  // An icon that only shows a symbol has that symbol's proportions.
  const symbol = (defs.children as SvgNode[]).find(({ name }) => name === 'symbol');
  if (symbol?.attributes.viewBox && !root.attributes.viewBox && !root.attributes.width) {
    root.attributes.viewBox = symbol.attributes.viewBox.replace(/^\s*\S+?[\s,]+\S+?[\s,]+/, '0 0 ');
  }
  return root;
}
