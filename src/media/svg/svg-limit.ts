import { hrefName, type SvgNode } from './svg-node.js';

const MAX_SHAPES = 20_000;
/** `<use>` can multiply empty groups too. */
const MAX_ELEMENTS = 10 * MAX_SHAPES;
const SHAPES = 'path|rect|circle|ellipse|line|polyline|polygon|text|image';
const SHAPE = new RegExp(`^(${SHAPES})$`);

const tooMany = () => new Error('the SVG is past the limit of 20,000 shapes (each <use> counts what it repeats)');

/** Stops at the first shape too many, before any parsing. */
export function refuseLongSource(source: string): void {
  const tags = new RegExp(`<!--[^]*?(?:-->|$)|<(?:\\w+:)?(${SHAPES})[\\s/>]`, 'g');
  let count = 0;
  for (const [, name] of source.matchAll(tags)) if (name && ++count > MAX_SHAPES) throw tooMany();
}

/** Refuses an `<svg>` of the page before its styles are read. */
export function refuseLargeElement(svg: Element): void {
  if (svg.querySelectorAll(SHAPES.replaceAll('|', ',')).length > MAX_SHAPES) throw tooMany();
}

/** The element that a `<use>` repeats. */
export function targetOf(use: SvgNode, ids: Map<string, SvgNode>): SvgNode | undefined {
  const href = use.attributes[hrefName(use)]?.trim();
  return href?.[0] === '#' ? ids.get(href.slice(1)) : undefined;
}

/** Counts what would be drawn with every `<use>` expanded, visiting each element once. */
export function refuseExpansion(root: SvgNode, ids: Map<string, SvgNode>): void {
  const counts = new Map<SvgNode, { shapes: number; elements: number }>();
  const count = (node: SvgNode) => {
    const known = counts.get(node);
    if (known) return known;
    // A <use> that reaches itself finds this entry, which ends the recursion.
    const total = { shapes: +SHAPE.test(node.name), elements: 1 };
    counts.set(node, total);
    for (const part of [node.name === 'use' && targetOf(node, ids), ...node.children]) {
      if (!part || typeof part === 'string') continue;
      // What lies in <defs> or a <symbol> counts where it is used. Masks, clips and patterns count where they stand.
      const isDefinition =
        node.name === 'defs' ? !/^(mask|clipPath|pattern|marker)$/.test(part.name) : part.name === 'symbol';
      if (isDefinition && node.name !== 'use') continue;
      const { shapes, elements } = count(part);
      total.shapes += shapes;
      total.elements += elements;
      if (total.shapes > MAX_SHAPES || total.elements > MAX_ELEMENTS) throw tooMany();
    }
    return total;
  };
  count(root);
}
