// A lazy chunk: keeps a copy of each tag with `apply-to` on the matching elements that are near the screen.
import { oncePerPage } from '../core/once-per-page.js';
import { once } from '../core/once.js';
import { warnOnce } from '../core/warn-once.js';
import { conceal } from '../dom/conceal.js';
import { ours } from '../dom/tree.js';
import { isOnScreen } from '../dom/watch-box.js';
import { watchPage, type WatcherHandle } from '../dom/watch.js';
import type { LoadState } from '../runtime/host.js';
import { isSurface } from '../stack/resolve.js';
import { Gone } from './gone.js';
import { STATES, TREE } from './internals.js';
import { TagCopy } from './tag-copy.js';
import type { Tag } from './tag.js';

/** How far from the screen an element gets its effect, as a share of the window. */
const NEAR = 0.5;

type Tree = Document | ShadowRoot;

interface Applied {
  readonly watch: WatcherHandle;
  matches: Set<HTMLElement>;
  state?: LoadState;
  readonly errors: Set<string>;
}

function matchesOf(tag: Tag, tree: Tree): Set<HTMLElement> {
  const selector = tag.sharedValue('applyTo') as string;
  try {
    const all = [...tree.querySelectorAll<HTMLElement>(selector)];
    return new Set(
      all.filter((each) => !ours.holders.has(each) && !tag.contains(each) && !each.matches('html,head,head *')),
    );
  } catch {
    warnOnce(tag, `cannot read apply-to="${selector.slice(0, 200)}": expected a CSS selector.`);
    return new Set();
  }
}

function worksOnContent(tag: Tag): boolean {
  const facts = tag[TREE].tag!;
  return isSurface(facts) || !!facts.joins || !!facts.subject;
}

/** Effects on an element's own content make one stack. Each background behind it, and each standalone effect, is a picture by itself. */
function stacksOf(tags: Tag[]): Tag[][] {
  const onContent = tags.filter(worksOnContent);
  return [
    ...tags.filter((tag) => !onContent.includes(tag)).map((tag) => [tag]),
    ...(onContent.length ? [onContent] : []),
  ];
}

/** All the tags with `apply-to` in one document or shadow root. */
export class Appliers {
  readonly #tags = new Map<Tag, Applied>();
  /** The matches of all tags, with whether each is near the screen, once that is known. */
  readonly #near = new Map<HTMLElement, boolean | undefined>();
  readonly #copies = new Map<HTMLElement, TagCopy[]>();
  /** The matches of tags that are `gone` which have no copy to hide them, with what shows each again. */
  readonly #concealed = new Map<HTMLElement, () => void>();
  readonly #observer: IntersectionObserver;
  #queued = false;

  constructor(private readonly tree: Tree) {
    const view = (tree.ownerDocument ?? tree).defaultView ?? window;
    const margin = `${100 * NEAR}%`;
    const moved = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting } of entries)
        if (this.#near.has(target as HTMLElement)) this.#near.set(target as HTMLElement, isIntersecting);
      this.#updateCopies();
    };
    this.#observer = new view.IntersectionObserver(moved, {
      rootMargin: margin,
      scrollMargin: margin,
    } as IntersectionObserverInit);
  }

  add(tag: Tag): void {
    if (this.#tags.has(tag)) return this.changed();
    // One of the tags looks at the page for all.
    const needed = (): boolean => this.#tags.keys().next().value === tag;
    const watch = watchPage({ element: tag, needed, inherits: () => false, check: () => this.#refresh() });
    this.#tags.set(tag, { watch, matches: new Set(), errors: new Set() });
    this.#refresh();
  }

  remove(tag: Tag): void {
    this.#tags.get(tag)?.watch.stop();
    this.#tags.delete(tag);
    this.#refresh();
    for (const { watch } of this.#tags.values()) watch.wake();
  }

  /** A tag's values have changed. The copies follow once the running script has ended. */
  changed(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#refresh();
    });
  }

  /** The copies that show a tag at present. */
  copiesOf(tag: Tag): Tag[] {
    const shown = [...this.#copies.values()].flat().filter(({ root, tags }) => root.isConnected && tags.includes(tag));
    return shown.map(({ root }) => root);
  }

  async whenRendered(tag: Tag): Promise<void> {
    this.#refresh();
    // The observer may not have reported yet, and in a hidden tab it never does.
    for (const [element, near] of this.#near) this.#near.set(element, near || isOnScreen(element, NEAR));
    this.#updateCopies();
    await Promise.all(this.copiesOf(tag).map((copy) => copy.whenRendered()));
  }

  #refresh(): false {
    const all = new Set<HTMLElement>();
    for (const [tag, applied] of this.#tags) {
      applied.matches = matchesOf(tag, this.tree);
      for (const element of applied.matches) all.add(element);
    }
    for (const element of this.#near.keys()) {
      if (all.delete(element)) continue;
      this.#near.delete(element);
      this.#observer.unobserve(element);
    }
    for (const element of all) {
      this.#near.set(element, undefined);
      this.#observer.observe(element);
    }
    this.#updateCopies();
    return false;
  }

  #updateCopies(): void {
    const tags = [...this.#tags.keys()].sort((a, b) =>
      a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    );
    for (const [element, copies] of this.#copies) {
      if (this.#near.get(element)) continue;
      for (const copy of copies) if (copy.root.parentNode) copy.hide();
      // A copy would keep a tag that has been removed alive.
      if (!this.#near.has(element) || copies.some((copy) => copy.tags.some((tag) => !this.#tags.has(tag))))
        this.#copies.delete(element);
    }
    this.#concealFarMatches();
    for (const [element, near] of this.#near)
      if (near)
        this.#showOn(
          element,
          tags.filter((tag) => this.#tags.get(tag)!.matches.has(element)),
        );
    this.#updateStates();
  }

  #concealFarMatches(): void {
    const gone = [...this.#tags].flatMap(([tag, { matches }]) => (Gone.of(tag)?.wanted ? [...matches] : []));
    const far = new Set(gone.filter((element) => !this.#near.get(element)));
    for (const [element, show] of this.#concealed) {
      if (far.delete(element)) continue;
      show();
      this.#concealed.delete(element);
    }
    for (const element of far) this.#concealed.set(element, conceal(element));
  }

  #showOn(element: HTMLElement, tags: Tag[]): void {
    const before = this.#copies.get(element) ?? [];
    const now = stacksOf(tags).map(
      (stack) =>
        before.find((copy) => copy.isOf(stack)) ??
        new TagCopy(stack, element, (type, error) => this.#heard(stack, type, error)),
    );
    for (const copy of before) if (!now.includes(copy)) copy.hide();
    this.#copies.set(element, now);
    for (const copy of now) {
      copy.sync();
      copy.show();
    }
  }

  #heard(tags: Tag[], type?: string, error?: Error): void {
    for (const tag of tags) {
      const errors = this.#tags.get(tag)?.errors;
      if (type === 'ended') tag.emit(type);
      if (!error || !errors || errors.has(error.message)) continue;
      errors.add(error.message);
      tag.emit('error', error);
    }
    if (!type) this.#updateStates();
  }

  /** A tag has failed if any of its copies has, and is ready when they all are. */
  #updateStates(): void {
    for (const [tag, applied] of this.#tags) {
      const states = this.copiesOf(tag).map((copy) => copy[STATES].loadState);
      const unknown = [...applied.matches].some((element) => this.#near.get(element) === undefined);
      const loading = unknown || states.some((state) => state !== 'ready');
      const state = states.includes('error') ? 'error' : loading ? 'loading' : 'ready';
      if (state === applied.state) continue;
      applied.state = state;
      tag[STATES].setLoadState(state);
      if (state !== 'ready') continue;
      applied.errors.clear();
      if (states.length) tag.emit('load');
    }
  }
}

export const appliersOf = once(
  (tree: Tree) => new Appliers(tree),
  oncePerPage('appliers', () => new WeakMap<Tree, Appliers>()),
);
