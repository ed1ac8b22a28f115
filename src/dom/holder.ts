// Lays a picture on an element that no tag wraps, where the page's selectors cannot see it.
import { lineage } from '../core/lineage.js';
import { adoptStyle, IN_PLACE, PICTURE } from './box-style.js';
import { createMount, SLOT_STYLE, type Mount } from './mount.js';
import { Overrides } from './overrides.js';
import { hasBackground, OPAQUE } from './read-box.js';
import { reachesOut } from './target.js';
import { ours } from './tree.js';

/** The elements of HTML that can be given a shadow root. */
const HOSTS = 'article,aside,blockquote,body,div,footer,h1,h2,h3,h4,h5,h6,header,main,nav,p,section,span';
/** No rule of the page changes a holder, and it takes no room. */
const HOLDER = `:host{all:initial!important;position:var(--position,absolute)!important;visibility:inherit!important;
color-scheme:inherit!important;pointer-events:none!important}`;

/** A shadow root cannot be taken off again, so a custom element, which may want one of its own, never gets one. */
function shadowRootOf(element: Element): ShadowRoot | undefined {
  if (ours.tags.has(element)) return;
  if (ours.roots.has(element)) return ours.roots.get(element);
  if (!element.matches(HOSTS) || element.matches('[is],:has(>[slot])')) return;
  try {
    const root = element.attachShadow({ mode: 'closed' });
    root.appendChild(document.createElement('slot')).style.cssText = SLOT_STYLE;
    ours.roots.set(element, root);
    return root;
  } catch {
    // It has a shadow root of the page's.
  }
}

/** Whether an element moves, clips or layers what is in it otherwise than its parent does. */
function standsApart(element: Element): boolean {
  const style = getComputedStyle(element);
  const effects = ['transform', 'translate', 'rotate', 'scale', 'filter', 'clipPath', 'maskImage', 'contain'] as const;
  return (
    effects.some((name) => style[name] !== 'none') ||
    style.overflow !== 'visible' ||
    +style.opacity < 1 ||
    style.isolation === 'isolate' ||
    /fixed|sticky/.test(style.position) ||
    (style.position !== 'static' && (style.zIndex !== 'auto' || hasBackground(style)))
  );
}

/** Whether something that comes earlier in its parent is painted under an element, and so over a picture before both. */
function liesOnSibling(element: Element): boolean {
  const own = element.getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }: DOMRect): boolean =>
    Math.min(right, own.right) - Math.max(left, own.left) > 2 &&
    Math.min(bottom, own.bottom) - Math.max(top, own.top) > 2;
  const generated = element.parentElement && getComputedStyle(element.parentElement, '::before');
  if (generated && generated.content !== 'none' && generated.position === 'absolute') return true;
  for (let before = element.previousElementSibling; before; before = before.previousElementSibling)
    if (overlaps(before.getBoundingClientRect()) && getComputedStyle(before).position !== 'static') return true;
  return false;
}

/** Where the holder goes: into a shadow root of ours if that can be, and else among an element's children. */
function homeOf(element: HTMLElement, inside: boolean): ShadowRoot | Element {
  const takesChildren = !element.matches(OPAQUE) && !element.shadowRoot;
  const { overflow, position } = getComputedStyle(element);
  const own = takesChildren && (inside || overflow === 'visible') && shadowRootOf(element);
  if (own) return own;
  const floats = /fixed|sticky/.test(position) || element.matches('dialog,[popover]');
  if (takesChildren && (floats || (inside && overflow !== 'visible'))) return shadowRootOf(element) ?? element;
  let inner: Element = element;
  for (; inner.parentElement; inner = inner.parentElement) {
    const parent = inner.parentElement;
    if (liesOnSibling(inner)) break;
    const root = shadowRootOf(parent);
    if (root) return root;
    if (standsApart(parent) || parent.shadowRoot) break;
  }
  if (takesChildren) return shadowRootOf(element) ?? element;
  return (element.parentNode as Element | ShadowRoot | null) ?? element;
}

/** The boxes of an element's children, to tell whether one more child has moved any. */
const layoutOf = (parent: ParentNode): string =>
  JSON.stringify(
    [...parent.children].flatMap((child) => (ours.holders.has(child) ? [] : child.getBoundingClientRect())),
  );

/** An element of ours with a picture in it, inside or beside the element that the picture is for. */
export class Holder implements Mount {
  readonly root: ShadowRoot;
  readonly anchor: HTMLElement;
  readonly box: HTMLElement;
  readonly #node: HTMLElement;
  readonly #overrides: Overrides;
  #home?: ShadowRoot | Element;
  #parent?: ParentNode | null;
  #first = true;
  /** Its container is made `position: relative`. */
  #positioned = false;

  /** `inside` says that the picture should be clipped and scrolled with the element's content. */
  constructor(
    private readonly element: HTMLElement,
    private readonly inside: () => boolean,
  ) {
    this.#node = Object.assign(element.ownerDocument.createElement('span'), { hidden: true, ariaHidden: 'true' });
    ours.holders.add(this.#node);
    ({ root: this.root, anchor: this.anchor, box: this.box } = createMount(this.#node.attachShadow({ mode: 'open' })));
    this.#overrides = new Overrides(element, () => undefined);
  }

  get #container(): Element | undefined {
    const home = this.#home;
    return home && 'host' in home && ours.roots.get(home.host) === home ? home.host : (home as Element);
  }

  isIn(element: Element): boolean {
    return element === this.#container;
  }

  isFirst(): boolean {
    return this.#first;
  }

  setFirst(first: boolean): void {
    this.#first = first;
    this.#insert();
  }

  /** Puts it into the page, or back if the page has taken it out or has moved its element. */
  attach(): void {
    const { element } = this;
    if (this.#node.parentNode !== this.#home || element.parentNode !== this.#parent) {
      this.#parent = element.parentNode;
      this.#home = homeOf(element, this.inside());
      // A fixed box is not clipped or scrolled by a dialog, and still lies in its layer.
      const fixed = this.isIn(element) && !this.inside() && getComputedStyle(element).position === 'fixed';
      adoptStyle(
        this.root,
        `${PICTURE}${IN_PLACE}${HOLDER}:host{--position:${fixed ? 'fixed' : 'absolute'}!important}`,
      );
      this.#insert();
      this.#positioned = this.#escapesScroller();
    }
    const elements = this.#positioned ? [this.#container!] : [];
    this.#overrides.set({ rules: [{ elements, css: 'position:relative!important' }] });
  }

  detach(): void {
    this.#node.remove();
    this.#overrides.set({});
  }

  /** An absolute box is not scrolled or clipped by what lies between it and the nearest positioned ancestor. */
  #escapesScroller(): boolean {
    const container = this.#container!;
    if (container.nodeType !== Node.ELEMENT_NODE) return false;
    this.#overrides.set({});
    for (const around of lineage(container)) {
      const { position, overflow } = getComputedStyle(around);
      if (position !== 'static' || around === container.ownerDocument.body) return false;
      if (overflow !== 'visible') return !reachesOut(container);
    }
    return false;
  }

  #insert(): void {
    const home = this.#home!;
    const node = this.#node;
    const { element } = this;
    if (home !== this.#container) return home[this.#first ? 'prepend' : 'append'](node);
    // Rules for the first, the last or the next child may move something. The first place that moves nothing is taken.
    node.remove();
    const before = layoutOf(home);
    const last = home.lastElementChild;
    const places =
      home === element
        ? [
            () => (last?.previousElementSibling ? last.before(node) : home.append(node)),
            () => home.append(node),
            () => home.prepend(node),
          ]
        : this.#first
          ? [() => element.before(node), () => home.prepend(node)]
          : [() => element.after(node), () => home.append(node)];
    const harmless = places.some((place) => {
      place();
      return layoutOf(home) === before;
    });
    if (!harmless) places[0]();
  }
}
