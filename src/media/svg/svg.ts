// The browser draws an SVG as an image, where it runs no script and loads nothing. This file decides its frame.
import type { Shape } from '../../bake/shapes.js';
import { createContext, type Vector } from '../vector.js';
import { flatten, pathError } from './flatten.js';
import { refuseExpansion } from './svg-limit.js';
import { listShapes } from './svg-shapes.js';
import { decodeSvg, descendants, malformed, parseSvg, serialize, wrap, type SvgNode } from './svg-tree.js';
import { fitViewBox, parseViewBox, toPixels, type Box } from './svg-viewport.js';

/** Curves are flattened to within this fraction of the drawing's size. */
const FLATNESS = 1 / 4096;

/** The box around some shapes and their strokes. */
function boundsOf(shapes: Pick<Shape, 'lines' | 'strokeWidth'>[]): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { lines, strokeWidth } of shapes) {
    const reach = strokeWidth / 2;
    for (const { points } of lines) {
      for (let i = 0; i < points.length; i += 2) {
        [left, right] = [Math.min(left, points[i] - reach), Math.max(right, points[i] + reach)];
        [top, bottom] = [Math.min(top, points[i + 1] - reach), Math.max(bottom, points[i + 1] + reach)];
      }
    }
  }
  return right > left || bottom > top ? [left, top, right - left, bottom - top] : undefined;
}

export function treeVector(root: SvgNode): Vector {
  const nodes = descendants(root);
  const ids = new Map<string, SvgNode>();
  for (const node of nodes.toReversed()) if (node.attributes.id) ids.set(node.attributes.id, node);
  refuseExpansion(root, ids);

  const { attributes } = root;
  let [width, height] = [toPixels(attributes.width), toPixels(attributes.height)];
  // With neither a size nor a view box, the drawing is framed as it lies.
  const box =
    parseViewBox(attributes.viewBox) ??
    parseViewBox(`0 0 ${width} ${height}`) ??
    parseViewBox(
      boundsOf(listShapes(nodes, ids, { matrix: new DOMMatrix(), width: 300, height: 150 }, 0.01))?.join(),
    ) ??
    ([0, 0, 300, 150] as Box);
  const aspect = box[2] / box[3];
  if (!(width > 0)) width = height > 0 ? height * aspect : box[2];
  if (!(height > 0)) height = width / aspect;

  const matrix = fitViewBox(box, width, height, attributes.preserveAspectRatio);
  const content = root.children.map(serialize).join('');
  let shapes: Shape[] | undefined;

  return {
    width,
    height,
    usesColor: /currentcolor/i.test(wrap(root, content)),
    shapes: () =>
      (shapes ??= listShapes(
        nodes,
        ids,
        { matrix, width: box[2], height: box[3] },
        Math.max(width, height) * FLATNESS,
      )),
    async rasterize(columns, rows, color = 'black') {
      // The image itself has the size wanted, so no browser scales a smaller bitmap of it.
      const frame = {
        'xmlns:xlink': 'http://www.w3.org/1999/xlink',
        ...attributes,
        xmlns: 'http://www.w3.org/2000/svg',
        color: /^\s*(currentcolor|inherit|)\s*$/i.test(attributes.color ?? '') ? color : attributes.color,
        width: `${columns}`,
        height: `${rows}`,
        style: `${attributes.style ?? ''};width:${columns}px;height:${rows}px;max-width:none;max-height:none`,
        viewBox: [-matrix.e / matrix.a, -matrix.f / matrix.d, width / matrix.a, height / matrix.d].join(' '),
        preserveAspectRatio: 'none',
      };
      const image = new Image();
      image.src = URL.createObjectURL(
        new Blob([wrap({ ...root, attributes: frame }, content)], { type: 'image/svg+xml' }),
      );
      try {
        await image.decode().catch(() => {
          throw malformed("the browser cannot draw it (or the page's policy lacks img-src blob:)");
        });
        const context = createContext(columns, rows);
        context.drawImage(image, 0, 0, columns, rows);
        return context.canvas;
      } finally {
        URL.revokeObjectURL(image.src);
      }
    },
  };
}

/** An SVG file, as bytes or as markup. */
export const svgVector = async (source: Uint8Array<ArrayBuffer> | string): Promise<Vector> =>
  treeVector(parseSvg(typeof source === 'string' ? source : await decodeSvg(source)));

/**
 * SVG path data in `currentColor`, framed by its own bounds. `strokeWidth` is in the path's units and defaults to a
 * sixteenth of its longer side; 0 fills the path instead.
 */
export function pathVector(d: string, strokeWidth?: number): Vector {
  // No tolerance at all takes the most steps that a curve can have.
  const bounds = boundsOf([{ lines: flatten(d, new DOMMatrix(), 0), strokeWidth: 0 }]);
  if (!bounds) throw new Error(`malformed path data: ${pathError(d) || 'it draws nothing'}`);
  const [x, y, w, h] = bounds;
  const stroke = strokeWidth ?? Math.max(w, h) / 16;
  const paint: Record<string, string> = stroke
    ? { fill: 'none', stroke: 'currentColor', 'stroke-width': `${stroke}` }
    : { fill: 'currentColor' };
  const attributes = { d, ...paint, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return treeVector({
    tag: 'svg',
    name: 'svg',
    attributes: { viewBox: [x - stroke / 2, y - stroke / 2, w + stroke, h + stroke].join(' ') },
    children: [{ tag: 'path', name: 'path', attributes, children: [] }],
  });
}
