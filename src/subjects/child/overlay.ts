import type { Size } from '../../core/frame.js';
import type { Content, Cover } from '../../core/layout.js';

/** In device pixels from the top left of the viewport, as if nothing were transformed. */
export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How a picture lies over content, and what of that content it takes the place of. */
export interface Covering {
  /** Its left, top, width and height in CSS pixels from the anchor. Without them it fills the tag. */
  place?: number[];
  /** Declarations for the element that holds the picture. */
  style?: string;
  /** Its `z-index`; `under` for under a child that has been isolated; `back` for just over the tag's own background. */
  level?: string;
  /** While the picture shows: rules for the holder's shadow root, and for the outermost tag's. */
  hides?: string;
  paints?: string;
  /** And rules for what lies deeper in the page, where `&` stands for the tag. */
  deep?: string;
  /** The browser's own button, to show under the picture. */
  button?: HTMLButtonElement;
}

export const pixelRatioOf = (element: Element): number => element.ownerDocument.defaultView?.devicePixelRatio ?? 1;

const anchorOf = (root: Element): HTMLElement => root.shadowRoot!.getElementById('anchor')!;

/** Device pixels for each unit of a client rectangle. CSS `zoom` counts in those, and not in the tag's lengths. */
export const clientScale = (root: Element): number => pixelRatioOf(root) / (root.currentCSSZoom || 1);

/** The `place` of a covering with these bounds. */
export function placeOf(root: Element, { left, top, width, height }: Bounds): number[] {
  const origin = anchorOf(root).getBoundingClientRect();
  const scale = clientScale(root);
  const pixels = [left - origin.left * scale, top - origin.top * scale, width, height];
  return pixels.map((length) => Math.round((length / pixelRatioOf(root)) * 256) / 256);
}

/** A constructed style sheet that is in one tree for as long as it has rules. */
class Sheet {
  #sheet?: CSSStyleSheet;
  #tree?: ShadowRoot | Document;
  #css = '';

  set(tree: ShadowRoot | Document, css = ''): void {
    if (css === this.#css && (!css || tree.adoptedStyleSheets.includes(this.#sheet!))) return;
    if (this.#tree) this.#tree.adoptedStyleSheets = this.#tree.adoptedStyleSheets.filter((it) => it !== this.#sheet);
    const view = (tree.ownerDocument ?? tree).defaultView;
    [this.#tree, this.#css] = css && view ? [tree, css] : [undefined, ''];
    if (!this.#tree) return;
    (this.#sheet = new view!.CSSStyleSheet()).replaceSync(css);
    tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, this.#sheet];
  }
}

/** Printing lays the page out anew, with no time to follow it, so paper shows the content as it is. */
const onScreen = (rules = ''): string => rules && `@media screen{${rules}}`;

/** Puts one tag's picture over its content. It changes no attribute and no node of the page. */
export class Overlay {
  readonly #sheets = { own: new Sheet(), holder: new Sheet(), page: new Sheet() };
  readonly #state = `covered-${Math.random().toString(36).slice(2)}`;
  readonly #originals = new WeakMap<Element, Record<string, string>>();
  #now?: { content: Content; covering: Covering; drawn: boolean; states?: Set<string> };
  #style = '';

  constructor(private readonly root: HTMLElement) {}

  cover(content: Content, covering: Covering): Cover {
    return {
      show: (drawn, states) => this.#show(content, covering, drawn, states),
      remove: () => {
        this.#show(content, {}, true, this.#now?.states);
        this.#now = undefined;
      },
    };
  }

  /** A computed value that the picture's rules override, as it was before they did. */
  original(element: Element, property: string): string {
    const known = this.#originals.get(element) ?? {};
    this.#originals.set(element, known);
    if (!(this.#now?.drawn && this.#now.covering.hides && property in known))
      known[property] = getComputedStyle(element).getPropertyValue(property);
    return known[property];
  }

  /** The content has moved or turned, and looks the same. */
  follow({ place, style }: Covering): void {
    const covering = this.#now?.covering;
    if (covering?.place?.slice(2).join() === place?.slice(2).join() && covering)
      this.#place(Object.assign(covering, { place, style }));
  }

  /** Positioned boxes paint in the order of the tree, and Firefox isolates no inline box that holds a block. */
  #order(place: number[], first: boolean): void {
    const anchor = anchorOf(this.root);
    const tree = this.root.shadowRoot!;
    if (first === (tree.firstChild === anchor)) return;
    const before = anchor.getBoundingClientRect();
    tree[first ? 'prepend' : 'append'](anchor);
    const now = anchor.getBoundingClientRect();
    place[0] += before.x - now.x;
    place[1] += before.y - now.y;
  }

  #place({ place, style = '' }: Covering): void {
    // The thousandth outweighs layout's rounding down.
    const sides = place?.map((length, i) => `${['left', 'top', 'width', 'height'][i]}:${length + 1e-3}px;`);
    const css = sides ? `inset:auto;z-index:auto;${sides.join('')}${style}` : '';
    if (css === this.#style) return;
    const anchor = anchorOf(this.root);
    anchor.querySelector('div')!.style.cssText = this.#style = css;
    // Firefox moves a box without layout where it can, and then forgets that the anchor keeps its bleed from scrolling.
    anchor.style.minWidth = anchor.style.minWidth ? '' : '0.1px';
  }

  #show(content: Content, covering: Covering, drawn: boolean, states?: Set<string>): Size | undefined {
    const { root } = this;
    const { place, level, hides, paints, deep, button } = covering;
    const before = this.#now?.covering.button;
    if (before !== button || !drawn) before?.remove();
    if (button && drawn && !button.isConnected) anchorOf(root).querySelector('div')!.prepend(button);
    this.#now = { content, covering, drawn, states };
    if (place) this.#order(place, level === 'under');
    this.#place(covering);

    const stacking =
      level === 'back'
        ? ':host{isolation:isolate}#anchor{z-index:-1}'
        : level && level !== 'under'
          ? `#anchor{z-index:${level}}`
          : '';
    const wraps = place && !content.caption && content.kind !== 'media';
    const shown = (rules?: string): string => (!drawn || !rules ? '' : wraps ? onScreen(rules) : rules);
    // WebKit can misplace the anchor in right-to-left text, and only a box with no area never makes the page scroll.
    const flat = place ? '#anchor{height:0}' : '';
    const paper = wraps ? '@media print{#anchor{display:none}}' : '';
    this.#sheets.own.set(root.shadowRoot!, stacking + flat + paper + (drawn ? shown(paints) : 'canvas{opacity:0}'));
    this.#sheets.holder.set(content.holder.shadowRoot!, shown(hides));
    if (deep) states?.add(this.#state);
    if (root.isConnected)
      this.#sheets.page.set(root.getRootNode() as Document, shown(deep?.replaceAll('&', `:state(${this.#state})`)));

    const pixelRatio = pixelRatioOf(root);
    const [width, height] = place?.slice(2).map((side) => Math.round(side * pixelRatio)) ?? [];
    return place && { width: height && width, height, pixelRatio };
  }

  /** The tag has left the page, so its rules leave it too. */
  leavePage(): void {
    if (!this.root.isConnected) this.#sheets.page.set(this.root.ownerDocument);
  }
}

const overlays = new WeakMap<Element, Overlay>();

export function overlayOf(root: HTMLElement): Overlay {
  if (!overlays.has(root)) overlays.set(root, new Overlay(root));
  return overlays.get(root)!;
}
