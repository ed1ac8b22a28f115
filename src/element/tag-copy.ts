import { Holder } from '../dom/holder.js';
import { mediaOf } from '../dom/tree.js';
import { setInputArea } from '../input/area.js';
import { applications, type Application } from './application.js';
import { HOST, NESTING } from './internals.js';
import type { ParamElement } from './param-element.js';
import { isTag, type Tag } from './tag.js';

/** These are about the tag as an element of the page. */
const OWN_ATTRIBUTES = /^(apply-?to|style|class|slot|on.*)$/;

const descendantsOf = (tags: Tag[]): Element[] => tags.flatMap((tag) => [tag, ...tag.querySelectorAll('*')]);

/** What a copy has to be made again for. */
const structureOf = (tags: Tag[]): unknown[] =>
  descendantsOf(tags).flatMap((each) => [
    each,
    each.parentNode,
    each.localName === 'script' && each.textContent,
    isTag(each),
  ]);

function copyAttributes(from: Element, to: Element): void {
  const counts = (name: string): boolean => !OWN_ATTRIBUTES.test(name) || (name.startsWith('on') && !(name in from));
  for (const name of to.getAttributeNames()) if (!counts(name) || !from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes)
    if (counts(name) && to.getAttribute(name) !== value) to.setAttribute(name, value);
}

/** Frameworks and lit keep objects of their own on an element, which no uniform could take. */
function isUniform(name: string, value: unknown): boolean {
  const isObject = Object(value) === value;
  return !name.startsWith('_') && (!isObject || 'length' in (value as object) || 'width' in (value as object));
}

/** A copy of some tags on one element. The first holds the others as its layers. */
export class TagCopy {
  readonly root: Tag;
  readonly #holder: Holder;
  readonly #structure: unknown[];
  /** Each original with its copy, the names of a bare tag's fields, and the values that the copy was last given. */
  readonly #pairs: { from: Element; to: Element; fields: string[]; given: Map<string, unknown> }[];

  constructor(
    readonly tags: Tag[],
    element: HTMLElement,
    report: Application['report'],
  ) {
    const clones = tags.map((tag) => tag.cloneNode(true) as Tag);
    const copies = descendantsOf(clones);
    this.#structure = structureOf(tags);
    this.#pairs = descendantsOf(tags).map((from, n) => ({
      from,
      to: copies[n],
      fields: Object.keys(copies[n]),
      given: new Map(),
    }));
    [this.root] = clones;
    this.root.append(...clones.slice(1));

    const part = (): unknown => this.root[NESTING].part;
    const media = !tags.some((tag) => tag.sharedValue('subject')) && mediaOf(element);
    const isArea = (): boolean => !/^(content|media)$/.test(this.root[NESTING].source);
    this.#holder = new Holder(media || element, () => part() === 'text' || isArea());
    applications.set(this.root, { element, mount: this.#holder, report });
    setInputArea(this.root, { box: this.#holder.box, target: element });
    this.root.addEventListener('ended', () => report('ended'));
    this.root.nestingChanged();
    this.sync();
  }

  /** Whether it is still a copy of these tags and of all that is in them. */
  isOf(tags: Tag[]): boolean {
    const structure = structureOf(tags);
    return structure.length === this.#structure.length && structure.every((part, n) => part === this.#structure[n]);
  }

  /** Takes over the attributes and properties of the originals. */
  sync(): void {
    for (const { from, to, fields, given } of this.#pairs) {
      copyAttributes(from, to);
      if (!isTag(from) || !isTag(to)) continue;
      const { params } = from.constructor as typeof ParamElement;
      const rows = Object.keys(params).map((name): [string, unknown] => [name, from.givenValue(name)]);
      // A user's uniform is an ordinary property on a tag that has never read its source.
      const others = Object.entries(from).filter(([name, value]) => !fields.includes(name) && isUniform(name, value));
      for (const [name, value] of [...rows, ...others]) {
        if (name === 'applyTo' || value === given.get(name)) continue;
        given.set(name, value);
        Reflect.set(to, name, value ?? null);
      }
      if (from.playback.motionAllowed && !to.playback.motionAllowed && !from.paused) to.play();
    }
    // One stack has one subject, which any of its tags may choose.
    const part = this.tags.map((tag) => tag.sharedValue('subject')).find(Boolean);
    if (part && this.root.sharedValue('subject') !== part) Reflect.set(this.root, 'subject', part);
  }

  /** Starts to draw, or goes on. */
  show(): void {
    const { root } = this;
    const [original] = this.tags;
    this.#holder.attach();
    if (root.isConnected) return;
    original.shadowRoot!.append(root);
    // A tag that has been paused or given another pace is no longer at the page's time.
    if (original.hasAttribute('paused') || original.playbackRate !== 1) root.currentTime = original.currentTime;
    // Its box is not yet where its element is, so it would not be seen.
    void root.whenRendered();
  }

  /** Leaves the page. It remembers what it has played, for when its element comes near again. */
  hide(): void {
    this.root[HOST]?.giveUpBox();
    this.root.remove();
    this.#holder.detach();
  }
}
