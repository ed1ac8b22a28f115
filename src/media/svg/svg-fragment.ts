// What the `#name` of an SVG's URL picks: a view, a symbol, or the element that its styles show as `:target`.
import { descendants, element, type SvgNode } from './svg-node.js';

/** As specific as the `:target` that it stands for. */
const TARGET = 'data-url-target';

function frame({ attributes }: SvgNode, { viewBox, preserveAspectRatio }: Record<string, string | undefined>): void {
  if (viewBox) attributes.viewBox = viewBox;
  if (preserveAspectRatio) attributes.preserveAspectRatio = preserveAspectRatio;
}

/** The view box of a drawing that shows only this `<symbol>` or nested `<svg>`, or nothing if it has no size. */
export const viewBoxAround = ({ attributes: { viewBox } }: SvgNode): string | undefined =>
  viewBox?.replace(/^\s*\S+?[\s,]+\S+?[\s,]+/, '0 0 ');

export function fragmentOf(url: string): string {
  const fragment = /#(.*)/s.exec(url)?.[1] ?? '';
  // A lone percent sign is part of the name.
  return fragment.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`a=${escaped}`).get('a')!);
}

/** The drawing that the fragment names. It changes `root`. */
export function applyFragment(root: SvgNode, fragment: string): SvgNode {
  if (!fragment) return root;
  if (fragment.startsWith('svgView(')) {
    const terms = [...fragment.slice(8).matchAll(/(\w+)\(([^()]*)\)/g)].map(([, name, value]) => [name, value]);
    frame(root, Object.fromEntries(terms));
    return root;
  }

  const nodes = descendants(root);
  const target = nodes.find(({ attributes }) => attributes.id === fragment);
  if (!target) {
    // Other files show whole, as in an <img>. A sprite file would be blank.
    const names = nodes.flatMap(({ name, attributes }) => (name === 'symbol' ? attributes.id : []));
    if (!names.length || nodes.some(({ name }) => name === 'use')) return root;
    throw new Error(`it has no symbol "${fragment}", only ${names.slice(0, 8).join(', ')}${names[8] ? '…' : ''}`);
  }

  if (target.name === 'symbol') {
    const spaces = Object.entries(root.attributes).filter(([name]) => name.startsWith('xmlns'));
    // Icon sets leave the paint to the page.
    const icon = element('svg', { ...Object.fromEntries(spaces), fill: 'currentColor' }, [
      element('defs', {}, root.children),
      element('use', { href: `#${fragment}`, width: '100%', height: '100%' }),
    ]);
    frame(icon, { viewBox: viewBoxAround(target) ?? root.attributes.viewBox });
    return icon;
  }

  if (target.name === 'view') frame(root, target.attributes);
  // A stack of icons often has no frame of its own.
  else if (!root.attributes.viewBox && !(parseFloat(root.attributes.width) > 0))
    frame(root, { viewBox: viewBoxAround(target) });
  target.attributes[TARGET] = '';
  for (const node of nodes.filter(({ name }) => name === 'style'))
    node.children = [node.children.join('').replace(/:target\b/g, `[${TARGET}]`)];
  return root;
}
