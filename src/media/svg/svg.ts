// An SVG as a vector: its frame, its shapes, and its picture at any size.
import type { Shape } from '../../bake/shapes.js';
import { atOnce, inSlices, nextTask } from '../../core/slices.js';
import type { Vector } from '../vector.js';
import { boundsOf, flatten, pathError } from './flatten.js';
import { applyFragment } from './svg-fragment.js';
import { drawSvg } from './svg-image.js';
import { refuseExpansion } from './svg-limit.js';
import { mayMove, settledContent } from './svg-motion.js';
import { listShapes } from './svg-shapes.js';
import { descendants, element, mentions, type SvgNode } from './svg-node.js';
import { PIXEL_RATIO, scaleStrokes } from './svg-strokes.js';
import { decodeSvg, parseSvg, serializeAll, wrap } from './svg-tree.js';
import { fitViewBox, parseViewBox, toPixels, type Box } from './svg-viewport.js';

/** Curves are flattened to within this fraction of the drawing's size. */
const FLATNESS = 1 / 4096;

export function treeVector(root: SvgNode): Vector {
  const nodes = descendants(root);
  const ids = new Map<string, SvgNode>();
  for (const node of nodes.toReversed()) if (node.attributes.id) ids.set(node.attributes.id, node);
  refuseExpansion(root, ids);
  const moves = mayMove(nodes);
  const shapesIn = (matrix: DOMMatrix, [, , width, height]: Box, tolerance: number) =>
    listShapes(nodes, ids, { matrix, width, height }, tolerance, moves);

  const { attributes } = root;
  let width = toPixels(attributes.width);
  let height = toPixels(attributes.height);
  const unframed: Box = [0, 0, 300, 150];
  // With neither a size nor a view box, the drawing is framed as it lies.
  const box =
    parseViewBox(attributes.viewBox) ??
    parseViewBox(`0 0 ${width} ${height}`) ??
    parseViewBox(boundsOf(atOnce(shapesIn(new DOMMatrix(), unframed, 0.01)))?.join()) ??
    unframed;
  const aspect = box[2] / box[3];
  if (!(width > 0)) width = height > 0 ? height * aspect : box[2];
  if (!(height > 0)) height = width / aspect;

  const matrix = fitViewBox(box, width, height, attributes.preserveAspectRatio);
  const usesCssPixels = mentions(nodes, /non-scaling-stroke/);
  const draw = (content: string, columns: number, rows: number, color = 'black', pixelRatio = 1) => {
    // The image itself has the size wanted, so no browser scales a smaller bitmap of it.
    const size = `width:${columns}px;height:${rows}px;max-width:none;max-height:none`;
    const frame = {
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
      ...attributes,
      xmlns: 'http://www.w3.org/2000/svg',
      color: /^\s*(currentcolor|inherit|)\s*$/i.test(attributes.color ?? '') ? color : attributes.color,
      width: `${columns}`,
      height: `${rows}`,
      style: `${attributes.style ?? ''};${size};${PIXEL_RATIO}:${pixelRatio}`,
      viewBox: [-matrix.e / matrix.a, -matrix.f / matrix.d, width / matrix.a, height / matrix.d].join(' '),
      preserveAspectRatio: 'none',
    };
    return drawSvg(wrap({ ...root, attributes: frame }, content), columns, rows);
  };

  const listing = () => shapesIn(matrix, box, Math.max(width, height) * FLATNESS);
  const write = async (): Promise<string> => {
    if (usesCssPixels) await inSlices(scaleStrokes(nodes));
    return moves ? settledContent(nodes, draw) : inSlices(serializeAll(root.children));
  };
  let content: Promise<string> | undefined;
  let shapes: Shape[] | undefined;
  return {
    width,
    height,
    usesColor: mentions(nodes, /currentcolor/i),
    usesCssPixels,
    shapes: () => {
      shapes ??= atOnce(listing());
      return shapes;
    },
    async prepareShapes() {
      shapes ??= await inSlices(listing());
    },
    async rasterize(...picture) {
      content ??= write();
      return draw(await content, ...picture);
    },
  };
}

/** An SVG file, as bytes or as markup. `fragment` is what follows the `#` of its URL. */
export async function svgVector(source: Uint8Array<ArrayBuffer> | string, fragment = ''): Promise<Vector> {
  const root = parseSvg(typeof source === 'string' ? source : await decodeSvg(source));
  await nextTask();
  return treeVector(applyFragment(root, fragment));
}

async function pathBounds(d: string) {
  const measure = async (tolerance: number) =>
    boundsOf([{ lines: await inSlices(flatten(d, new DOMMatrix(), tolerance)), strokeWidth: 0 }]);
  // The ends of its curves give the path's scale, which says how finely to follow them.
  const rough = await measure(Infinity);
  return measure(rough ? (Math.max(rough[2], rough[3]) * FLATNESS) / 16 : 0);
}

/**
 * SVG path data in `currentColor`, framed by its own bounds. `strokeWidth` is in the path's units and defaults to a
 * sixteenth of its longer side; 0 fills the path instead.
 */
export async function pathVector(d: string, strokeWidth?: number): Promise<Vector> {
  const bounds = await pathBounds(d);
  if (!bounds) throw new Error(`malformed path data: ${pathError(d) || 'it draws nothing'}`);
  const [x, y, w, h] = bounds;
  const stroke = strokeWidth ?? Math.max(w, h) / 16;
  const paint: Record<string, string> = stroke
    ? { fill: 'none', stroke: 'currentColor', 'stroke-width': `${stroke}` }
    : { fill: 'currentColor' };
  const path = element('path', { d, ...paint, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' });
  const viewBox = [x - stroke / 2, y - stroke / 2, w + stroke, h + stroke].join(' ');
  return treeVector(element('svg', { viewBox }, [path]));
}
