// A tag that shows a still for a moment. It lies in the top layer, where no rule of the page reaches it.
import { lineage } from '../../core/lineage.js';
import { kebabCase } from '../../params/param.js';
import { ours } from '../tree.js';
import type { Edges } from './survey.js';

/** A tag's attributes, by their own names or those of their properties. */
export type Attributes = Readonly<Record<string, unknown>>;

const FLOATING = `position:fixed;inset:0 auto auto 0;margin:0;padding:0;border:0;overflow:visible;background:none;
pointer-events:none;width:100%;height:100%`;
const FAR = 1e5;

/** Whether an element is a cover, and so belongs in no snapshot. */
export const isCover = (element: Element): boolean => ours.holders.has(element) && element.localName === 'div';

/** The ancestors that an element is painted in. The top layer and a fixed box leave theirs behind. */
function paintedIn(element: Element): Element[] {
  const all = lineage(element);
  const last = all.findIndex((each) => getComputedStyle(each).position === 'fixed' || each.matches(':modal'));
  return last < 0 ? all : all.slice(0, last + 1);
}

/** The part of the viewport in which scrollers and clips let an element show. */
function clipOf(element: Element): string {
  const clips = paintedIn(element)
    .slice(1)
    .filter((each) => !each.matches('html,body') && getComputedStyle(each).overflow !== 'visible')
    .map((each) => each.getBoundingClientRect());
  const [top, left] = (['top', 'left'] as const).map((side) => Math.max(-FAR, ...clips.map((clip) => clip[side])));
  const [right, bottom] = (['right', 'bottom'] as const).map((side) => Math.min(FAR, ...clips.map((c) => c[side])));
  return `inset(${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px)`;
}

/** Where an element was last seen. */
export interface Whereabouts {
  readonly box: DOMRect;
  readonly clip: string;
  readonly opacity: number;
}

export const whereIs = (element: Element): Whereabouts => ({
  box: element.getBoundingClientRect(),
  clip: clipOf(element),
  opacity: paintedIn(element).reduce((product, each) => product * +getComputedStyle(each).opacity, 1),
});

export class Cover {
  readonly #host: HTMLElement;
  readonly #layer: HTMLElement;

  /** The tag is given `attributes`, in which `var()` and `currentColor` mean what they do at `element`. */
  constructor(
    readonly tag: HTMLElement,
    element: Element,
    attributes: Attributes,
  ) {
    const page = element.ownerDocument;
    const style = getComputedStyle(element);
    this.#host = Object.assign(page.createElement('div'), { inert: true });
    this.#host.style.cssText = 'all:initial!important;display:contents!important';
    ours.holders.add(this.#host);
    this.#layer = Object.assign(page.createElement('div'), { popover: 'manual' });
    this.#layer.style.cssText = `${FLOATING};opacity:0;color:${style.color};color-scheme:${style.colorScheme}`;
    // It stands for the page's own content, which never loses resolution.
    const sharp = { quality: 'fixed', maxPixelRatio: Math.ceil(devicePixelRatio) };
    for (const [name, value] of Object.entries<unknown>({ ...attributes, ...sharp })) {
      if (value === undefined || value === null || value === false) continue;
      if (typeof value === 'object') Reflect.set(tag, name, value);
      else tag.setAttribute(kebabCase(name), value === true ? '' : `${value}`);
      for (const variable of `${value}`.match(/--[\w-]+/g) ?? [])
        this.#layer.style.setProperty(variable, style.getPropertyValue(variable));
    }
    this.#host.attachShadow({ mode: 'open' }).appendChild(this.#layer).append(tag);
    page.documentElement.append(this.#host);
    this.#layer.showPopover?.();
  }

  /** Lays the tag on `area` of an element that is `width` CSS pixels wide before any transform. */
  place({ box, clip }: Whereabouts, area: Edges, width: number): void {
    const scale = box.width / width;
    const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const [left, top, right, bottom] = area.map((edge) => edge * scale);
    this.#layer.style.clipPath = clip;
    this.tag.style.cssText = `position:absolute;max-width:none;left:${snap(box.x + left)}px;top:${snap(box.y + top)}px;
      width:${snap(right - left)}px;height:${snap(bottom - top)}px`;
  }

  /** It is unseen until then. It comes above all that has entered the top layer so far. */
  show(opacity: number): void {
    this.#layer.style.opacity = `${opacity}`;
    this.#layer.hidePopover?.();
    this.#layer.showPopover?.();
  }

  remove(): void {
    this.#host.remove();
  }
}
