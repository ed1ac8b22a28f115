import { lineage } from '../core/lineage.js';

/** A place in the viewport, in CSS pixels, as a pointer event gives it. */
export interface ClientPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** Fractions of a box, from its top left. */
export type BoxPoint = [x: number, y: number];

/** Where layout puts an element, before any transform. Only perspective depends on it, so whole pixels will do. */
function layoutPlace(element: Element): [x: number, y: number] {
  let x = 0;
  let y = 0;
  for (let at = element as HTMLElement | null; at; at = at.offsetParent as HTMLElement | null) {
    x += at.offsetLeft ?? 0;
    y += at.offsetTop ?? 0;
  }
  for (const at of lineage(element).slice(1)) {
    x -= at.scrollLeft;
    y -= at.scrollTop;
  }
  return [x, y];
}

/** A transform list as it acts about an origin of `element`, in the coordinates of `layoutPlace()`. */
function about(element: Element, origin: string, transforms: string): DOMMatrix {
  const [left, top] = layoutPlace(element);
  const [x, y, z = 0] = origin.split(' ').map(parseFloat);
  return new DOMMatrix()
    .translateSelf(left + x, top + y, z)
    .multiplySelf(new DOMMatrix(transforms))
    .translateSelf(-left - x, -top - y, -z);
}

/** `rotate`, `scale` and `transform` as one list. `translate` is left out, as the box's own place makes up for it. */
function transformsOf({ rotate, scale, transform }: CSSStyleDeclaration): string {
  const list: string[] = [];
  if (rotate !== 'none') {
    const parts = rotate.split(' ');
    list.push(parts.length > 2 ? `rotate3d(${parts})` : `rotate${parts.at(-2) ?? ''}(${parts.at(-1)})`);
  }
  if (scale !== 'none') list.push(`scale(${scale.split(' ', 2)})`);
  if (transform !== 'none') list.push(transform);
  return list.join(' ');
}

function flatten(matrix: DOMMatrix): void {
  matrix.m13 = 0;
  matrix.m23 = 0;
  matrix.m43 = 0;
  matrix.m31 = 0;
  matrix.m32 = 0;
  matrix.m34 = 0;
  matrix.m33 = 1;
}

/** The map from fractions of an element's box to the screen, right but for a shift and a scale, and its CSS `zoom`. */
function projection(element: Element): { matrix: DOMMatrix; zoom: number } {
  const { offsetWidth, offsetHeight } = element as HTMLElement;
  const matrix = new DOMMatrix([offsetWidth || 1, 0, 0, offsetHeight || 1, ...layoutPlace(element)]);
  let zoom = 1;
  for (const at of lineage(element)) {
    const style = getComputedStyle(at);
    zoom *= +style.zoom || 1;
    if (!at.isConnected || /^(contents|inline|none)$/.test(style.display)) continue;
    if (at !== element) {
      if (style.perspective !== 'none')
        matrix.preMultiplySelf(about(at, style.perspectiveOrigin, `perspective(${style.perspective})`));
      if (!matrix.is2D && style.transformStyle !== 'preserve-3d') flatten(matrix);
    }
    const transforms = transformsOf(style);
    if (transforms) matrix.preMultiplySelf(about(at, style.transformOrigin, transforms));
  }
  flatten(matrix);
  return { matrix, zoom };
}

/** Measures an element once, and gives a function that is `pointerPlace()` for it as it lies now. */
export function pointerPlacer(element: Element): (pointer: ClientPoint) => BoxPoint {
  const box = element.getBoundingClientRect();
  if (!box.width || !box.height) return () => [0.5, 0.5];
  const { matrix, zoom } = projection(element);
  const corners = [0, 1, 2, 3].map((corner) => matrix.transformPoint({ x: corner & 1, y: corner >> 1 }));
  const bounds = new DOMQuad(...corners.map(({ x, y, w }) => ({ x: x / w, y: y / w }))).getBounds();
  // WebKit gives a zoomed element's rectangle in that element's own pixels, which shows in its size.
  const scale = box.width / bounds.width;
  const unit = Math.abs(scale - 1) < Math.abs(scale - zoom) ? zoom : 1;
  const inverse = matrix.inverse();
  return ({ clientX, clientY }) => {
    const { x, y, w } = inverse.transformPoint({
      x: bounds.x + ((clientX / unit - box.x) / box.width) * bounds.width,
      y: bounds.y + ((clientY / unit - box.y) / box.height) * bounds.height,
    });
    return w ? [x / w, y / w] : [0.5, 0.5];
  };
}

/**
 * Where a pointer event is in an element's border box, as fractions from its top left. They go past 0 and 1 outside it.
 * It undoes CSS `zoom` and the transforms of the element and its ancestors, perspective included.
 */
export const pointerPlace = (element: Element, event: ClientPoint): BoxPoint => pointerPlacer(element)(event);
