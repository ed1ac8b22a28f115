// One walk through an element as it is rendered, which finds all that a snapshot of it depends on.
import { identity } from '../../core/identity.js';
import { untransformed } from '../geometry.js';
import { isElement, isText, ours } from '../tree.js';
import { withMarker } from './markers.js';
import { foreignFilesOf, IN_TOP_LAYER, isBeingEdited, isLive, isOutOfReach, type LivePart } from './parts.js';

/** Left, top, right and bottom in CSS pixels, from the top left of the surveyed element's border box. */
export type Edges = [left: number, top: number, right: number, bottom: number];

export interface Survey {
  readonly root: HTMLElement;
  readonly width: number;
  readonly height: number;
  /** What a snapshot covers: the element with its shadows and what sticks out, as far as that is near the viewport. */
  readonly area: Edges;
  /** What is left to the browser, unless all of its `files` can be read. With no element, it lies outside `area` or under another. */
  readonly left: { readonly element?: Element; readonly edges: Edges; readonly files?: string[] }[];
  readonly live: { readonly element: LivePart; readonly edges: Edges }[];
  /** The open dialogs and popovers in it, which are no part of its picture. */
  readonly topLayer: HTMLElement[];
  /** Differs whenever the element looks different. */
  readonly summary: string;
  readonly tooLarge: boolean;
  readonly edited: boolean;
}

/** Picks elements that are left out, such as the picture that will replace the rest. */
type Skips = (element: Element) => boolean;

export const MAX_NODES = 5000;
/** Past this many elements, fewer of each one's styles are compared. */
const MANY = 300;
/** The part of a long element that is captured moves in steps of this many CSS pixels. */
const STEP = 256;

const FEW_STYLES = ['color', 'background-color', 'opacity', 'visibility'];
// prettier-ignore
const STYLES = [
  ...FEW_STYLES, 'background-image', 'background-position', 'background-size', 'border-color', 'border-width',
  'border-style', 'border-radius', 'box-shadow', 'outline', 'font-family', 'font-size', 'font-weight', 'font-style',
  'font-variation-settings', 'text-decoration', 'text-shadow', 'text-align', '-webkit-text-fill-color',
  '-webkit-text-security', 'transform', 'rotate', 'scale', 'translate', 'filter', 'clip-path', 'z-index', 'fill',
  'stroke', 'stroke-dashoffset', 'accent-color', 'color-scheme', 'object-fit', 'object-position', 'list-style-type',
];
const PSEUDO_STYLES = [...FEW_STYLES, 'content', 'width', 'height', 'inset', 'transform', 'background-image'];
/** The picture of the surveyed element is given these by CSS. */
const CARRIED = /^(opacity|transform|rotate|scale|translate|filter|clip-path|z-index)$/;
const STATE = ['value', 'checked', 'indeterminate', 'currentSrc', 'scrollTop', 'scrollLeft', 'placeholder'];

const valuesOf = (style: CSSStyleDeclaration, names: string[]): string =>
  names.map((name) => style.getPropertyValue(name)).join();

/** The children of an element as it is rendered: those of its open shadow root, or what is put into a slot. */
function renderedChildren(element: Element): Node[] {
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** How far an element's shadows and outline reach past its box, on any side. */
function inkOf(style: CSSStyleDeclaration): number {
  const shadows = style.boxShadow.replace(/\w+\([^)]*\)/g, '').split(',');
  const reaches = shadows.map((shadow) => {
    const [x = 0, y = 0, blur = 0, spread = 0] = Array.from(shadow.match(/-?[\d.]+(?=px)/g) ?? [], Number);
    return shadow.includes('inset') ? 0 : Math.max(Math.abs(x), Math.abs(y)) + 1.25 * blur + spread;
  });
  const outline = style.outlineStyle === 'none' ? 0 : parseFloat(style.outlineWidth) + parseFloat(style.outlineOffset);
  return Math.max(0, outline && outline + 2, ...reaches);
}

/** The part of one axis that is captured: all of it, unless it is over twice as long as the viewport. */
function nearViewport(start: number, length: number, viewport: number): [number, number] {
  if (length <= 2 * viewport) return [-Infinity, Infinity];
  const from = Math.floor((-start - viewport / 4) / STEP) * STEP;
  const clamped = Math.max(-STEP, Math.min(from, length - viewport));
  return [clamped, clamped + 1.5 * viewport + STEP];
}

const allOfIt: typeof nearViewport = () => [-Infinity, Infinity];

const inViewport: typeof nearViewport = (start, _length, viewport) => [-start, viewport - start];

function walk(root: HTMLElement, skips: Skips, onScreen?: DOMRect): Survey {
  const box = root.getBoundingClientRect();
  const zoom = root.currentCSSZoom || 1;
  const width = box.width / zoom;
  const height = box.height / zoom;
  const { innerWidth, innerHeight } = root.ownerDocument.defaultView!;
  const isPage = !!onScreen && root === root.ownerDocument.documentElement;
  const near = !onScreen ? allOfIt : isPage ? inViewport : nearViewport;
  const [nearLeft, nearRight] = near(
    (onScreen?.left ?? 0) / zoom,
    width,
    (isPage ? root.clientWidth : innerWidth) / zoom,
  );
  const [nearTop, nearBottom] = near((onScreen?.top ?? 0) / zoom, height, innerHeight / zoom);
  const ink: Edges = [0, 0, width, height];
  const left: Survey['left'] = [];
  const live: Survey['live'] = [];
  const topLayer: HTMLElement[] = [];
  const parts: unknown[] = [];
  let count = 0;
  let edited = false;

  function edgesOf(element: Element): Edges {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left - box.left, top - box.top, right - box.left, bottom - box.top].map((edge) => edge / zoom) as Edges;
  }

  /** Notes all of an element's own look, and gives the images in its backgrounds. */
  function describe(element: Element, style: CSSStyleDeclaration): string {
    const names = count > MANY ? FEW_STYLES : STYLES;
    let backgrounds = style.backgroundImage;
    parts.push(identity(element), valuesOf(style, element === root ? names.filter((n) => !CARRIED.test(n)) : names));
    parts.push(STATE.map((name) => Reflect.get(element, name)));
    if (element !== root) for (const { value } of element.attributes) parts.push(value);
    for (const name of count > MANY ? [] : ['::before', '::after']) {
      const pseudo = getComputedStyle(element, name);
      if (pseudo.content === 'none') continue;
      parts.push(valuesOf(pseudo, PSEUDO_STYLES));
      backgrounds += pseudo.backgroundImage + pseudo.content;
    }
    return backgrounds;
  }

  function visit(element: Element, clipped: boolean): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || count > MAX_NODES) return;
    if (element !== root && element.matches(IN_TOP_LAYER)) return void topLayer.push(element as HTMLElement);
    const edges = edgesOf(element);
    const [x0, y0, x1, y1] = edges;
    const hasArea = x1 > x0 && y1 > y0;
    if (hasArea && (x1 < nearLeft || x0 > nearRight || y1 < nearTop || y0 > nearBottom)) return;
    count++;
    const files = foreignFilesOf(element, describe(element, style));
    const shows = hasArea && style.visibility === 'visible';
    parts.push(shows && edges.map((edge) => Math.round(4 * edge)));
    edited ||= isBeingEdited(element);
    if (shows && !clipped) {
      const reach = inkOf(style);
      withMarker(element, style, edges).forEach((edge, side) => {
        ink[side] = side < 2 ? Math.min(ink[side], edge - reach) : Math.max(ink[side], edge + reach);
      });
    }
    if (shows && isOutOfReach(element)) return void parts.push(left.push({ element, edges }));
    if (shows && isLive(element)) return void live.push({ element, edges });
    if (shows && files.length) left.push({ element, edges, files });
    // The pictures of `apply-to` can lie in a closed shadow root, which no snapshot sees.
    for (const holder of element.shadowRoot ? [] : (ours.roots.get(element)?.children ?? [])) {
      const picture = holder.shadowRoot?.querySelector('canvas');
      if (picture && !skips(picture) && getComputedStyle(picture).visibility === 'visible')
        left.push({ element: holder, edges: edgesOf(picture) });
    }
    const clips = clipped || style.overflow !== 'visible' || style.contain.includes('paint');
    for (const child of renderedChildren(element)) {
      if (isText(child)) parts.push(child.data);
      else if (isElement(child) && !skips(child)) visit(child, clips);
    }
  }

  const { clipPath, maskImage } = getComputedStyle(root);
  visit(root, clipPath !== 'none' || maskImage !== 'none');
  const inked: Edges = [
    Math.floor(Math.max(ink[0], nearLeft, -STEP)),
    Math.floor(Math.max(ink[1], nearTop, -STEP)),
    Math.min(ink[2], nearRight, width + innerWidth),
    Math.min(ink[3], nearBottom, height + innerHeight),
  ];
  const area: Edges = isPage ? [nearLeft, nearTop, nearRight, nearBottom] : inked;
  const outside: Edges[] = [
    [0, 0, area[0], height],
    [0, 0, width, area[1]],
    [area[2], 0, width, height],
    [0, area[3], width, height],
  ];
  for (const edges of outside) if (edges[2] > edges[0] && edges[3] > edges[1]) left.push({ edges });
  parts.push(area.map(Math.round), [...root.ownerDocument.fonts].filter(({ status }) => status === 'loaded').length);
  return {
    root,
    width,
    height,
    area,
    left,
    live,
    topLayer,
    summary: parts.join(),
    tooLarge: count > MAX_NODES,
    edited,
  };
}

/** Surveys an element as if nothing round it were transformed. Of the root element, only the viewport counts. */
export function survey(root: HTMLElement, skips: Skips = () => false): Survey {
  const onScreen = root.getBoundingClientRect();
  return untransformed(root, () => walk(root, skips, onScreen));
}

/** Surveys all of an element, however far it reaches from the viewport. */
export const surveyWhole = (root: HTMLElement, skips: Skips = () => false): Survey =>
  untransformed(root, () => walk(root, skips));
