// Styles that are laid over the page's own while a picture shows. They change no attribute and no node of the page.
import { once } from '../core/once.js';
import { holdStyle } from './fade.js';
import { Sheet, type StyleTree } from './sheet.js';
import { ours } from './tree.js';

/** Declarations for some elements. */
export interface Rule {
  readonly elements: readonly Element[];
  readonly css: string;
  /** Makes the selector from that of the elements. */
  readonly select?: (selector: string) => string;
}

/** A still keyframe for one element. It needs no selector, and if it `adds`, the page's own value can still be told. */
export interface Keyframe {
  readonly element: Element;
  readonly style: Record<string, string>;
  readonly adds?: boolean;
}

export interface Styles {
  readonly rules?: readonly Rule[];
  readonly keyframes?: readonly Keyframe[];
  /** Declarations that the children of this element inherit, if it has a shadow root of ours. */
  readonly slot?: { readonly element: Element; readonly css: string };
}

/** The properties of our rules that can be in transition. */
const TRANSITIONED = /text-fill|text-decoration-color|background-(size|clip)|border-image|isolation/;

const placesAmong = (parent: ParentNode): Map<Element, number> =>
  new Map(Array.from(parent.children, (child, index) => [child, index + 1]));

/** The overrides of one picture. */
export class Overrides {
  /** Some rule finds its element from the top of the page, so any change to the page's structure can misdirect it. */
  fragile = false;
  readonly #sheets = new Map<StyleTree, Sheet>();
  #keyframes: readonly Keyframe[] = [];
  #animations: Animation[] = [];

  /** `mark()` gives a selector that matches `element` alone, if there is a way to that. */
  constructor(
    private readonly element: Element,
    private readonly mark: () => string | undefined,
  ) {}

  set({ rules = [], keyframes = [], slot }: Styles): void {
    const texts = new Map<StyleTree, string>();
    const add = (tree: StyleTree, css: string): unknown => texts.set(tree, (texts.get(tree) ?? '') + css);
    const places = once(placesAmong);
    this.fragile = false;
    if (slot) add(ours.roots.get(slot.element)!, `slot:not([name]),#text{${slot.css}}`);
    for (const rule of rules)
      for (const [tree, selector] of this.#selectors(rule, places)) add(tree, `${selector}{${rule.css}}`);

    let changed = false;
    for (const tree of new Set([...this.#sheets.keys(), ...texts.keys()])) {
      const sheet = this.#sheets.get(tree) ?? new Sheet(tree);
      const css = texts.get(tree);
      // Printing lays the page out anew, with no time to follow it, so paper shows the content as it is.
      changed = sheet.set(css ? `@media screen{${css}}` : '') || changed;
      if (css) this.#sheets.set(tree, sheet);
      else this.#sheets.delete(tree);
    }
    if (changed) this.#cancelTransitions();
    this.#animate(keyframes);
  }

  /** Runs `read` while the page has its own styles. */
  lifted<T>(read: () => T): T {
    this.#lift(true);
    try {
      return read();
    } finally {
      this.#lift(false);
    }
  }

  #lift(lifted: boolean): void {
    for (const sheet of this.#sheets.values()) sheet.disabled = lifted;
    this.#animations.forEach(({ effect }, n) => {
      (effect as KeyframeEffect).target = lifted ? null : this.#keyframes[n].element;
    });
    if (this.#sheets.size) this.#cancelTransitions();
  }

  /** Under `transition: all`, our rules would take their time to come and go. */
  #cancelTransitions(): void {
    const { element } = this;
    const animations = [...element.getAnimations({ subtree: true }), ...(element.parentElement?.getAnimations() ?? [])];
    for (const animation of animations)
      if (TRANSITIONED.test((animation as CSSTransition).transitionProperty) && !animation.currentTime)
        animation.cancel();
  }

  #animate(keyframes: readonly Keyframe[]): void {
    const same = (a: Keyframe, b?: Keyframe): boolean =>
      a.element === b?.element && JSON.stringify(a.style) === JSON.stringify(b.style);
    const unchanged =
      keyframes.length === this.#keyframes.length && keyframes.every((each, n) => same(each, this.#keyframes[n]));
    // A script of the page may have cancelled all animations.
    if (unchanged && this.#animations.every(({ playState }) => playState !== 'idle')) return;
    for (const animation of this.#animations) animation.cancel();
    this.#keyframes = keyframes;
    this.#animations = keyframes.map(({ element, style, adds }) => holdStyle(element, style, adds ? 'add' : 'replace'));
  }

  /** A rule in a shadow root of ours is preferred: it wins over the page's, and only a few elements are styled again. */
  #selectors({ elements, select }: Rule, places: typeof placesAmong): [StyleTree, string][] {
    const byTree = new Map<StyleTree, string[]>();
    for (const element of elements) {
      const parent = element.parentNode;
      if (!parent || !element.isConnected) continue;
      const own = !select && ours.roots.get(element);
      const above = !select && ours.roots.get(parent);
      const tree = own || above || (element.getRootNode() as StyleTree);
      const selectors = byTree.get(tree) ?? [];
      byTree.set(tree, selectors);
      if (own) selectors.push(':host');
      else if (above) selectors.push(`::slotted(:nth-child(${places(parent).get(element)}))`);
      else selectors.push(this.#pathTo(element, places));
    }
    return Array.from(byTree, ([tree, selectors]) => [tree, select ? select(`:is(${selectors})`) : `${selectors}`]);
  }

  #pathTo(element: Element, places: typeof placesAmong): string {
    const marked = element === this.element || element === this.element.parentElement;
    const mark = marked && this.mark();
    if (mark) return element === this.element ? mark : `:has(>${mark})`;
    const step = `:nth-child(${places(element.parentNode!).get(element)})`;
    if (element.parentElement) return `${this.#pathTo(element.parentElement, places)}>${step}`;
    this.fragile = true;
    return element.parentNode === element.ownerDocument ? ':root' : `:host>${step}`;
  }
}
