// The preview: markup as a blank page would show it, at its own size, and scaled down where there is no room for that.
import type { EffectElement } from 'shader-elements';
import { urlOf } from './files.js';
import { BACKDROPS, filesIn, type Backdrop, type Markup } from './markup.js';
import { patchChildren } from './patch.js';
import { redraw } from './redraw.js';

/** In CSS pixels: room left round the markup, for what it draws past its box. */
const MARGIN = 24;

/** Waiting for a tag makes it draw at once, which a drag can do without. */
const REST_MS = 100;

const STYLE = `
  :host { position: relative; display: block; overflow: clip }
  .sheet { position: absolute; display: flex; width: max-content }
  .sheet.fluid { display: flow-root; max-width: calc(100% - ${2 * MARGIN}px) }
  .sheet:has(> [width$='%'], > [height$='%']) { display: block; width: 100%; height: 100% }
  slot { position: absolute; inset: 0; display: grid; pointer-events: none }`;

const isTag = (element: Element): element is EffectElement => 'toBlob' in element && 'whenRendered' in element;

export class Stage {
  /** Its children lie over the markup, in a box of the markup's size. */
  readonly element = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #sheet = Object.assign(document.createElement('div'), { className: 'sheet' });
  readonly #page = Object.assign(document.createElement('div'), { style: 'display: contents' });
  #markup?: Markup;
  #shown = '';
  #resting?: number;
  #errors = new Set<string>();
  /** The errors of the markup before, which show until the present one has been drawn. */
  #earlier: string[] = [];

  constructor() {
    this.#sheet.append(this.#page, document.createElement('slot'));
    this.#root.append(Object.assign(document.createElement('style'), { textContent: STYLE }), this.#sheet);
    this.#root.addEventListener('error', (event) => event instanceof ErrorEvent && this.#report(event), true);
    const observer = new ResizeObserver(() => this.#fit());
    for (const box of [this.element, this.#sheet]) observer.observe(box);
  }

  /** The effect tags on show, the outermost first. */
  get tags(): EffectElement[] {
    return [...this.#page.querySelectorAll('*')].filter(isTag);
  }

  /** What is wrong with the markup now. */
  get problems(): string[] {
    const missing = this.#markup ? filesIn(this.#markup).filter((file) => urlOf(file) === null) : [];
    return [
      ...missing.map(({ name }) => `${name} is missing: it stayed on the device where it was added. Drop it here.`),
      ...(this.#errors.size ? this.#errors : this.#earlier),
    ];
  }

  /** `fluid` markup is text, which wraps to the room there is. */
  show(markup: Markup, backdrop: Backdrop, fluid = false): void {
    this.element.className = `stage blank-page ${backdrop}`;
    Object.assign(this.element.style, BACKDROPS[backdrop]);
    const shown = JSON.stringify(markup);
    if (shown === this.#shown || filesIn(markup).some((file) => urlOf(file) === undefined)) return;
    this.#earlier = this.#errors.size ? [...this.#errors] : this.#earlier;
    this.#markup = markup;
    this.#shown = shown;
    this.#errors = new Set();
    // A tag reports each failure once, so only new tags can tell whether the last one is still there.
    if (this.#earlier.length) this.#page.replaceChildren();
    this.#sheet.classList.toggle('fluid', fluid);
    patchChildren(this.#page, [markup]);
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#settle(shown), REST_MS);
  }

  /** Once the tags have drawn, their errors are all in, and they know the defaults that their subject gives them. */
  async #settle(shown: string): Promise<void> {
    await Promise.all(this.tags.map((tag) => tag.whenRendered()));
    await new Promise((resolve) => setTimeout(resolve));
    if (shown !== this.#shown) return;
    this.#earlier = [];
    redraw();
  }

  /** A tag knows a user's file only by its object URL. */
  #report({ message }: ErrorEvent): void {
    this.#errors.add(
      filesIn(this.#markup!).reduce((text, file) => text.replaceAll(`${urlOf(file)}`, file.name), message),
    );
    redraw();
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.element;
    const { offsetWidth, offsetHeight, style } = this.#sheet;
    // Whole pixels, so that a picture at its own size is not blurred.
    style.translate = `${(clientWidth - offsetWidth) >> 1}px ${(clientHeight - offsetHeight) >> 1}px`;
    style.scale = `${Math.min(1, (clientWidth - 2 * MARGIN) / offsetWidth, (clientHeight - 2 * MARGIN) / offsetHeight)}`;
  }
}
