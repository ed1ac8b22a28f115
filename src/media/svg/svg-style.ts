// The part of the CSS cascade that decides an SVG's geometry. The browser does the whole of it when it draws.
import type { Steps } from '../../core/slices.js';
import { elementsOf, type SvgNode } from './svg-node.js';

export type Style = Record<string, string>;

// prettier-ignore
export const INHERITED = [
  'fill', 'fill-opacity', 'fill-rule', 'visibility', 'stroke', 'stroke-opacity', 'stroke-width', 'stroke-linecap',
];
// prettier-ignore
const PROPERTIES = [
  ...INHERITED, 'display', 'opacity', 'transform-origin', 'vector-effect', 'stroke-dasharray', 'stroke-dashoffset',
];

/** Lifts `!important` declarations over all others. */
const IMPORTANT = 1e9;
const INLINE = 1e8;

const specificity = (selector: string) =>
  1e4 * (selector.match(/#/g)?.length ?? 0) +
  100 * (selector.match(/[.[:]/g)?.length ?? 0) +
  (selector.match(/(^|[\s>+~])[a-z]/gi)?.length ?? 0);

/** Matches selectors on a copy of the tree whose elements have no namespace, and so no behaviour. */
function createMatcher(root: SvgNode): (selector: string) => SvgNode[] {
  const inert = document.implementation.createDocument(null, null);
  const originals = new Map<Element, SvgNode>();
  const byClass = new Map<string, SvgNode[]>();
  const copy = (node: SvgNode, parent: Node) => {
    const element = parent.appendChild(inert.createElement(node.name));
    originals.set(element, node);
    for (const [name, value] of Object.entries(node.attributes)) {
      if (/^(id|class|fill|stroke|data-[\w-]+)$/.test(name)) element.setAttribute(name, value);
    }
    for (const name of node.attributes.class?.split(/\s+/) ?? []) {
      (byClass.get(name) ?? byClass.set(name, []).get(name)!).push(node);
    }
    for (const child of elementsOf(node)) copy(child, element);
  };
  copy(root, inert);
  // Editors write a class for each paint, and a search of the whole tree for each would be quadratic.
  return (selector) =>
    /^\.[\w-]+$/.test(selector)
      ? (byClass.get(selector.slice(1)) ?? [])
      : [...inert.querySelectorAll(selector)].map((element) => originals.get(element)!);
}

/** A constructed sheet that nothing adopts is only parsed: it applies nowhere and loads nothing. */
export function parseRules(css: string): CSSRuleList {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css.replace(/@import\s*(url\([^)]*\)|"[^"]*"|'[^']*')[^;]*;/g, ''));
  return sheet.cssRules;
}

/** What each element declares for itself, from attributes, style sheets and `style`. `nodes` starts with the root. */
export function* cascade(nodes: SvgNode[]): Steps<Map<SvgNode, Style>> {
  const styles = new Map<SvgNode, Style>();
  const weights = new Map<SvgNode, Record<string, number>>();
  const declare = (node: SvgNode, text: string, weight: number) => {
    const held = weights.get(node) ?? weights.set(node, {}).get(node)!;
    for (const [, name, value, important] of text.matchAll(/(?:^|;)\s*([\w-]+)\s*:([^;!]*)(!)?/g)) {
      const total = weight + (important ? IMPORTANT : 0);
      if (total < held[name]) continue;
      held[name] = total;
      styles.get(node)![name] = value.trim();
    }
  };

  let css = '';
  for (const node of nodes) {
    const style: Style = {};
    for (const name of PROPERTIES) if (name in node.attributes) style[name] = node.attributes[name].trim();
    styles.set(node, style);
    if (node.attributes.style) declare(node, node.attributes.style, INLINE);
    if (node.name === 'style') css += node.children.join('');
    yield;
  }
  if (!css) return styles;

  const match = createMatcher(nodes[0]);
  for (const rule of parseRules(css)) {
    if (!(rule instanceof CSSStyleRule) || rule.selectorText.includes('|')) continue;
    const { selectorText, style } = rule;
    const { cssText } = style;
    // Commas inside brackets do not separate selectors.
    for (const selector of /[([]/.test(selectorText) ? [selectorText] : selectorText.split(', ')) {
      const weight = specificity(selector);
      for (const node of match(selector)) declare(node, cssText, weight);
      yield;
    }
  }
  return styles;
}
