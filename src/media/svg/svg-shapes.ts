// Walks an SVG as a renderer would, and lists what it paints. Clips and masks need no geometry here: baking keeps
// only what the rasterized picture shows.
import type { Shape } from '../../bake/shapes.js';
import type { Steps } from '../../core/slices.js';
import { flatten } from './flatten.js';
import { targetOf } from './svg-limit.js';
import { cascade, INHERITED, type Style } from './svg-style.js';
import { elementsOf, type SvgNode } from './svg-node.js';
import { fitViewBox, parseCssTransform, parseTransform, parseViewBox, toPixels } from './svg-viewport.js';

interface Context {
  matrix: DOMMatrix;
  style: Style;
  /** The viewport that percentages refer to, in user units. */
  width: number;
  height: number;
}

/** `<use>` can repeat a long path thousands of times. Shapes past this much path data are routed from their pixels. */
const MAX_CHARACTERS = 4e6;

const diagonal = ({ width, height }: Context) => Math.hypot(width, height) / Math.SQRT2;

/** Basic shapes start and turn as SVG 2 defines their equivalent paths. */
function pathData({ name, attributes }: SvgNode, context: Context): string | undefined {
  const across = (key: string) => toPixels(attributes[key], context.width);
  const down = (key: string) => toPixels(attributes[key], context.height);
  const point = (x: string, y: string) => [across(x) || 0, down(y) || 0];
  const radii = () => [across('rx') || down('ry') || 0, down('ry') || across('rx') || 0];
  if (name === 'path') return attributes.d;
  if (name === 'line') return `M${point('x1', 'y1')}L${point('x2', 'y2')}`;
  if (name === 'polyline') return `M${attributes.points}`;
  if (name === 'polygon') return `M${attributes.points}Z`;
  if (name === 'circle' || name === 'ellipse') {
    const [x, y] = point('cx', 'cy');
    const r = toPixels(attributes.r, diagonal(context));
    const [rx, ry] = name === 'circle' ? [r, r] : radii();
    const half = `a${rx} ${ry} 0 0 1 `;
    if (rx > 0) return `M${x + rx} ${y}${half}${-2 * rx} 0${half}${2 * rx} 0Z`;
  }
  if (name === 'rect') {
    const [x, y] = point('x', 'y');
    const [w, h] = point('width', 'height');
    const [rx, ry] = radii().map((radius, axis) => Math.min(radius, (axis ? h : w) / 2));
    const turn = (dx: number, dy: number) => (rx ? `a${rx} ${ry} 0 0 1 ${dx * rx} ${dy * ry}` : '');
    const sides = `H${x + w - rx}${turn(1, 1)}V${y + h - ry}${turn(-1, 1)}H${x + rx}${turn(-1, -1)}V${y + ry}`;
    if (w > 0 && h > 0) return `M${x + rx} ${y}${sides}${turn(1, -1)}Z`;
  }
}

/** Whether CSS moves it in a way that takes layout to work out. Such a part is routed from its pixels. */
const needsLayout = ({ attributes }: SvgNode, own: Style): boolean =>
  [own.translate, own.rotate, own.scale].some((value) => value && value !== 'none') ||
  (!!(own.transform ?? attributes.transform) &&
    /%|var\(|(fill|stroke)-box|left|top|right|bottom/.test(
      `${own.transform} ${own['transform-box']} ${own['transform-origin']?.replaceAll('%', '')}`,
    ));

function localMatrix({ attributes }: SvgNode, own: Style, { width, height }: Context): DOMMatrix | undefined {
  if (!own.transform && !attributes.transform) return;
  const matrix = own.transform ? parseCssTransform(own.transform) : parseTransform(attributes.transform);
  const [x, y = x] = (own['transform-origin'] ?? '0').replaceAll('center', '50%').split(/\s+/);
  const left = toPixels(x, width) || 0;
  const top = toPixels(y, height) || 0;
  return left || top ? new DOMMatrix().translate(left, top).multiply(matrix).translate(-left, -top) : matrix;
}

/** The viewport of a nested `<svg>` or a `<symbol>`, which the `<use>` that shows it may resize. */
function enterViewport({ attributes }: SvgNode, outer: Context, use?: SvgNode): Context {
  const width = toPixels(use?.attributes.width ?? attributes.width, outer.width) || outer.width;
  const height = toPixels(use?.attributes.height ?? attributes.height, outer.height) || outer.height;
  const box = parseViewBox(attributes.viewBox);
  if (!box) return { ...outer, width, height };
  const matrix = outer.matrix.multiply(fitViewBox(box, width, height, attributes.preserveAspectRatio));
  return { ...outer, matrix, width: box[2], height: box[3] };
}

const paints = (style: Style, kind: string) =>
  !/^(none|transparent|rgba\(.*,\s*0\))$/i.test(style[kind]) && parseFloat(style[`${kind}-opacity`]) !== 0;

/**
 * `nodes` is every element, root first. `top` is the root's coordinate system, and `tolerance` is in its target. In a
 * drawing that `moves`, what starts out hidden is listed too.
 */
export function* listShapes(
  nodes: SvgNode[],
  ids: Map<string, SvgNode>,
  top: Omit<Context, 'style'>,
  tolerance: number,
  moves: boolean,
): Steps<Shape[]> {
  const styles = yield* cascade(nodes);
  const shapes: Shape[] = [];
  const open = new Set<SvgNode>();
  let characters = 0;

  function* paint(data: string, context: Context): Steps<void> {
    const { style, matrix } = context;
    const width = toPixels(style['stroke-width'], diagonal(context));
    const scale = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
    const strokeWidth = paints(style, 'stroke') ? (width >= 0 ? width : 1) * scale : 0;
    const fill = paints(style, 'fill') ? style.fill : '';
    if ((!moves && /hidden|collapse/.test(style.visibility)) || !(fill || strokeWidth)) return;
    characters += data.length;
    if (characters > MAX_CHARACTERS) return;
    const evenOdd = style['fill-rule'] === 'evenodd';
    const butt = style['stroke-linecap'] === 'butt';
    shapes.push({ lines: yield* flatten(data, matrix, tolerance), fill, evenOdd, strokeWidth, butt });
  }

  function* visit(node: SvgNode, outer: Context, use?: SvgNode): Steps<void> {
    const own = styles.get(node)!;
    const { name, attributes } = node;
    if (own.display === 'none' || (!moves && parseFloat(own.opacity) === 0) || open.has(node)) return;
    if ('requiredExtensions' in attributes || (name === 'symbol' && !use)) return;

    let context = { ...outer, style: { ...outer.style } };
    for (const key of INHERITED) if (own[key] && own[key] !== 'inherit') context.style[key] = own[key];
    const nested = node !== nodes[0];
    if (nested && needsLayout(node, own)) return;
    const local = nested && localMatrix(node, own, outer);
    if (local) context.matrix = context.matrix.multiply(local);
    if (nested && /^(use|svg)$/.test(name)) {
      const x = toPixels(attributes.x, outer.width) || 0;
      const y = toPixels(attributes.y, outer.height) || 0;
      context.matrix = context.matrix.translate(x, y);
    }
    if (nested && /^(svg|symbol)$/.test(name)) context = enterViewport(node, context, use);

    const data = pathData(node, context);
    if (data) return yield* paint(data, context);
    open.add(node);
    const target = name === 'use' && targetOf(node, ids);
    if (target) yield* visit(target, context, node);
    if (/^(svg|symbol|g|a|switch)$/.test(name)) for (const child of elementsOf(node)) yield* visit(child, context);
    open.delete(node);
  }

  yield* visit(nodes[0], { ...top, style: { fill: 'black', stroke: 'none', 'stroke-linecap': 'butt' } });
  return shapes;
}
