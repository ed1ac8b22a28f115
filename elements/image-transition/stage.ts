import { hasOwnPicture, isMarkup, slidesOf, wrap } from './slides.js';

/** From one slide to another. `share` is at least 0 and under 1, and at rest `to` is `from`. */
export interface Blend {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

/** The slide that counts as showing. */
export const nearest = ({ from, to, share }: Blend): number => (share < 0.5 ? from : to);

/** A slide fills the box, under whatever else the tag holds. The page's own `object-fit` wins. */
const FILL = `position:absolute!important;inset:0!important;width:100%!important;height:100%!important;margin:0!important;
z-index:-1;overflow:hidden;border-radius:inherit;object-fit:cover`;

/** Slides of HTML lie in one cell, so the box is as tall as the tallest. Other children keep their own size in it. */
const STACKED = `:host{display:inline-grid;grid-template-columns:minmax(0,1fr);isolation:isolate}#anchor{pointer-events:none}
::slotted(*){grid-area:1/1;place-self:start}`;
const IN_CELL = 'position:relative;z-index:-1;margin:0!important;place-self:stretch!important';
/** It has its real styles for a snapshot, and still cannot be seen or pressed. */
const POSING = 'opacity:0!important;pointer-events:none';

/** A slide with controls or words of its own, which a picture of it would lack. */
const hasOwnContent = (slide: HTMLElement): boolean =>
  isMarkup(slide) ||
  slide.matches('video[controls]') ||
  (hasOwnPicture(slide) &&
    [...slide.childNodes].some((node) => node.nodeName !== 'SCRIPT' && node.textContent!.trim()));

const stages = new WeakMap<Element, Stage>();

/**
 * One tag's slides in the page. The one that shows stays there for screen readers, and is seen wherever it is not drawn.
 * Its neighbours are laid out unseen, so that they load, and the rest are not displayed.
 */
export class Stage {
  /** The slides by which a slideshow has gone on from the `index` that was set. */
  turned = 0;
  /** The last time that `index` was set, on the page's clock in milliseconds, and which way that asked to go. */
  request?: { at: number; direction: number };
  /** The canvas shows the slides. */
  drawn = false;
  /** Layers change the picture, so no slide may stand in for it. */
  layered = false;
  /** The slides that cannot be read, each with its message. */
  readonly failed = new WeakMap<Element, string>();
  /** The slides that snapshots are being taken of, once for each snapshot. */
  readonly #posing: Element[] = [];
  #blend?: Blend;
  #announced?: number;
  #sheet?: CSSStyleSheet;
  #rules = '';

  static of = (element: Element): Stage => stages.get(element)!;

  constructor(private readonly element: HTMLElement & { index: number }) {
    stages.set(element, this);
  }

  /** Takes in a frame's blend. It is cheap while the same slides show. */
  show(blend: Blend, drawn: boolean): void {
    const last = this.#blend;
    const same = last?.from === blend.from && last.to === blend.to && nearest(last) === nearest(blend);
    this.#blend = blend;
    if (same && drawn === this.drawn) return;
    this.drawn = drawn;
    this.update();
  }

  /** Lays a slide out with its own styles, until the function that this gives is called. */
  pose(slide: Element): () => void {
    this.#posing.push(slide);
    this.update();
    return () => {
      this.#posing.splice(this.#posing.indexOf(slide), 1);
      this.update();
    };
  }

  /** Brings the children's styles up to date, and fires `change` if `index` has. */
  update(): void {
    const { element } = this;
    const { index } = element;
    const slides = slidesOf(element);
    if (!element.isConnected || !element.shadowRoot) return;
    if (this.#announced !== undefined && this.#announced !== index)
      queueMicrotask(() => element.dispatchEvent(new Event('change')));
    // While the page is parsed, more slides can still change what a large index wraps to.
    this.#announced = slides.length && element.ownerDocument.readyState !== 'loading' ? index : undefined;
    const blend = (this.drawn && this.#blend) || { from: index, to: index, share: 0 };
    this.#adopt(`:host{max-width:100%}${slides.some(isMarkup) ? STACKED : ''}${this.#slideRules(slides, blend)}`);
  }

  #slideRules(slides: HTMLElement[], blend: Blend): string {
    const showing = wrap(nearest(blend), slides.length);
    const children = [...this.element.children];
    const standsIn = slides.length && blend.from === blend.to && !this.layered && hasOwnContent(slides[showing]);
    const rules = slides.map((slide, n) => {
      const beside = [-1, 1].some((step) => wrap(showing + step, slides.length) === n);
      // The first gives the box its size, so it loads too. A tag that is laid out would go on drawing.
      const waits = n === blend.from || n === blend.to || ((beside || !n) && !hasOwnPicture(slide));
      const seen = !this.drawn || standsIn || this.failed.has(slide);
      const unseen = waits || isMarkup(slide) ? 'visibility:hidden' : 'display:none';
      const hidden = this.#posing.includes(slide) ? POSING : unseen;
      const state = n !== showing ? hidden : seen ? '' : 'opacity:0';
      const place = isMarkup(slide) ? IN_CELL : FILL;
      return `::slotted(:nth-child(${children.indexOf(slide) + 1})){${place};${state && `${state}!important`}}`;
    });
    return `${rules.join('')}${standsIn || (!this.drawn && this.#blend) ? 'canvas{visibility:hidden}' : ''}`;
  }

  /** A constructed sheet passes a strict Content Security Policy. It is dropped when the tag moves to another document. */
  #adopt(rules: string): void {
    const root = this.element.shadowRoot!;
    const view = root.ownerDocument.defaultView;
    if (!view) return;
    if (!root.adoptedStyleSheets.includes(this.#sheet!)) {
      this.#sheet = new view.CSSStyleSheet();
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
      this.#rules = '';
    }
    if (rules !== this.#rules) this.#sheet!.replaceSync(rules);
    this.#rules = rules;
  }
}
