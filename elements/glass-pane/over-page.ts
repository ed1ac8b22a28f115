// Glass over the page's own content. Only the browser can see that, so its `backdrop-filter` bends or blurs it.
import { backgroundBehind, type Scope } from '../../src/index.js';
import { inputAreaOf } from '../../src/kit.js';

/** Lengths are in CSS pixels. */
export interface Slab {
  readonly width: number;
  readonly height: number;
  /** Radii, clockwise from the top left. */
  readonly corners: readonly number[];
  /** The width of the rim that bends. */
  readonly rim: number;
  readonly distortion: number;
  readonly blur: number;
}

const SVG = 'http://www.w3.org/2000/svg';
/** The blur of glass that cannot bend. */
export const FROST = 12;
/** The map is smooth, so a large pane needs no more pixels than this. */
const MOST_MAP_PIXELS = 200_000;

/** Other engines accept an SVG filter in `backdrop-filter`, and then draw none. */
export const canBend = (): boolean => /Chrom(e|ium)\//.test(navigator.userAgent);

const holdsOnlyMedia = (element: HTMLElement): boolean =>
  !element.textContent.trim() && !!element.querySelector(':scope>:is(img,picture,svg,video,canvas):only-child');

/** A pane that floats over the page, or is padded as a panel is, shows what lies behind it. */
export function defaultSubject(content: HTMLElement): 'backdrop' | undefined {
  const { position, padding } = getComputedStyle(content);
  const isPanel = /fixed|sticky/.test(position) || /[1-9]/.test(padding);
  const isMedia = content.matches('img,picture,svg,video,canvas') || holdsOnlyMedia(content);
  return isPanel && !isMedia && !backgroundBehind(content) ? 'backdrop' : undefined;
}

/** How far a point lies inside the slab's edge, and the direction of that edge. */
function edgeAt({ width, height, corners }: Slab, x: number, y: number): [depth: number, x: number, y: number] {
  const right = x > width / 2;
  const below = y > height / 2;
  const radius = corners[below ? 3 - +right : +right];
  const across = Math.abs(x - width / 2) - width / 2 + radius;
  const down = Math.abs(y - height / 2) - height / 2 + radius;
  const inCorner = across > 0 && down > 0;
  const past = inCorner ? Math.hypot(across, down) : Math.max(across, down);
  const outX = inCorner ? across / past : +(across > down);
  const outY = inCorner ? down / past : +(across <= down);
  return [radius - past, right ? outX : -outX, below ? outY : -outY];
}

/** Red and green say where each point looks, with the profile of `slabAt()` in optics.glsl. */
function displacementMap(slab: Slab): string {
  const scale = Math.min(1, Math.sqrt(MOST_MAP_PIXELS / (slab.width * slab.height)));
  const image = new ImageData(Math.ceil(slab.width * scale), Math.ceil(slab.height * scale));
  for (let row = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++) {
      const [depth, outX, outY] = edgeAt(slab, (column + 0.5) / scale, (row + 0.5) / scale);
      const steep = Math.min(1, Math.max(0, 1 - depth / slab.rim));
      const shift = 127 * (1 - Math.sqrt(1 - 0.97 * steep * steep));
      image.data.set([128 - outX * shift, 128 - outY * shift, 0, 255], 4 * (row * image.width + column));
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

function svgElement(name: string, attributes: Record<string, unknown>, ...children: Element[]): Element {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, `${value}`);
  element.append(...children);
  return element;
}

/** The sheet of glass of one pane. It is a filter on the box of the canvas, which draws the rim and the tint. */
class Sheet {
  readonly #node: Element;
  readonly #rules: CSSStyleSheet;
  readonly #root: ShadowRoot;
  readonly #map = svgElement('feImage', { x: 0, y: 0, preserveAspectRatio: 'none', result: 'map' });
  readonly #bend = svgElement('feDisplacementMap', {
    in: 'SourceGraphic',
    in2: 'map',
    xChannelSelector: 'R',
    yChannelSelector: 'G',
  });
  #shape = '';
  #look = '';

  constructor(box: HTMLElement) {
    const filter = svgElement('filter', { id: 'bend', 'color-interpolation-filters': 'sRGB' }, this.#map, this.#bend);
    this.#node = box.appendChild(svgElement('svg', { id: 'glass', width: 0, height: 0, 'aria-hidden': true }, filter));
    this.#root = box.getRootNode() as ShadowRoot;
    this.#rules = new box.ownerDocument.defaultView!.CSSStyleSheet();
    this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, this.#rules];
  }

  show(slab: Slab): void {
    const { width, height, corners, rim, distortion, blur } = slab;
    const bends = canBend() && distortion > 0;
    const shape = `${[width, height, corners, rim]}`;
    const look = `${[shape, distortion, blur]}`;
    if (look === this.#look) return;
    this.#look = look;
    if (bends && shape !== this.#shape) {
      this.#shape = shape;
      for (const [name, value] of Object.entries({ width, height, href: displacementMap(slab) }))
        this.#map.setAttribute(name, `${value}`);
    }
    this.#bend.setAttribute('scale', `${2 * 1.9 * rim * distortion}`);
    const filter = `blur(${blur}px) saturate(1.4) ${bends ? 'url(#bend)' : ''}`;
    this.#rules.replaceSync(`#anchor>div{border-radius:${corners.join('px ')}px;
      -webkit-backdrop-filter:${filter};backdrop-filter:${filter}}#glass{position:absolute}`);
  }

  hide(): void {
    this.#node.remove();
    this.#root.adoptedStyleSheets = this.#root.adoptedStyleSheets.filter((sheet) => sheet !== this.#rules);
  }
}

/** Keeps a sheet of glass under a pane's picture, for as long as its plans ask for one. */
export function useSheet(scope: Scope): Pick<Sheet, 'show'> | undefined {
  if (scope.owner.exported) return;
  return scope.own(['sheet of glass', scope.element.ownerDocument], (signal) => {
    const sheet = new Sheet(inputAreaOf(scope.element).box);
    signal.addEventListener('abort', () => sheet.hide());
    return sheet;
  });
}
