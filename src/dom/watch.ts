// The one way in which the page is watched for change. Nothing reports that a style has changed or that text has
// wrapped. So those who care compare again after whatever may have caused that, and now and then for the rest.
import { lineage } from '../core/lineage.js';
import { oncePerPage } from '../core/once-per-page.js';
import { once } from '../core/once.js';
import { loop } from '../runtime/loop.js';
import { ours } from './tree.js';

export interface Watcher {
  /** The element that it reads, or reads inside. Animations of this and of its ancestors concern it. */
  readonly element: Element;
  /** Elements that report a change of size, and that make it active while they are near the screen. */
  readonly observed?: readonly Element[];
  /** Whether it must follow changes even while none of `observed` is near the screen. */
  needed(): boolean;
  /** Whether an animation of this element inside `element` concerns it. */
  reads?(inner: Element): boolean;
  /** Whether an ancestor's animation of this property concerns it. Unless given, most do. */
  inherits?(property: string): boolean;
  /** Scrolling changes what it reads. */
  readonly scrolls?: boolean;
  /** It reads so much that only events inside `element`, and the timer, have it compare. */
  readonly costly?: boolean;
  /** Compares, and acts on what has changed. Returning true has it compare again in the next frames. */
  check(): boolean;
}

/** After any of these, styles or layout may differ. */
// prettier-ignore
const EVENTS = [
  'transitionrun', 'transitionend', 'transitioncancel', 'animationstart', 'animationend', 'animationcancel',
  'pointerover', 'pointerout', 'pointerdown', 'pointerup', 'click', 'keyup', 'focusin', 'focusout',
  'input', 'change', 'invalid', 'reset', 'toggle', 'close', 'slotchange', 'selectionchange', 'scrollend',
  'load', 'error', 'loadeddata', 'playing', 'seeked', 'resize',
];
const WINDOW_EVENTS = ['resize', 'hashchange', 'popstate', 'focus', 'blur'];
// prettier-ignore
const MEDIA_QUERIES = [
  'prefers-color-scheme:dark', 'prefers-contrast:more', 'prefers-reduced-motion:reduce', 'forced-colors:active',
];
const EVERYTHING = { attributes: true, childList: true, characterData: true, subtree: true };
const LISTENING = { capture: true, passive: true };
const NEAR = { rootMargin: '64px', scrollMargin: '64px' } as IntersectionObserverInit;
/** How often watchers compare for changes that fire no event, such as `insertRule()` and `animate()`. */
const TIMER_MS = 400;
/** Events come by the hundred, such as one for each image or tag that loads. Within this time only the first wakes all. */
const BURST_MS = 50;
/** A change can pause for a frame and then go on. */
const QUIET_FRAMES = 2;
/** An ancestor's animation of only these moves or fades the picture together with the content. */
const CARRIED = /^(offset|computedOffset|easing|composite|transform|translate|rotate|scale|opacity|filter|clipPath)$/;

const targetOf = (animation: Animation): Element | null => (animation.effect as KeyframeEffect | null)?.target ?? null;

/** The page's trees that a watcher's element is laid out in. What happens in our own shadow roots is no news. */
const treesOf = ({ element }: Watcher): Node[] =>
  lineage(element)
    .map((each) => each.getRootNode())
    .filter((tree) => ours.roots.get((tree as ShadowRoot).host) !== tree);

function concerns(animation: Animation, watcher: Watcher): boolean {
  const target = targetOf(animation);
  if (!target) return false;
  if (watcher.reads?.(target)) return true;
  const effect = animation.effect as KeyframeEffect;
  if (effect.pseudoElement || !lineage(watcher.element).includes(target)) return false;
  const properties = effect.getKeyframes().flatMap(Object.keys);
  return properties.some((name) => !CARRIED.test(name) && (watcher.inherits?.(name) ?? true));
}

/** The watchers of one document. */
class Watchers {
  readonly #watchers = new Set<Watcher>();
  /** Those that compare in the next frame, with how many frames in a row have shown them no change. */
  readonly #due = new Map<Watcher, number>();
  /** Those that an animation on a scroll timeline concerns. */
  readonly #scrollDriven = new WeakSet<Watcher>();
  readonly #observers = new Map<Element, Set<Watcher>>();
  readonly #near = new WeakSet<Element>();
  readonly #trees = new WeakSet<Node>();
  readonly #view: typeof window;
  readonly #mutations = new MutationObserver((records) => this.#happened(records.map(({ target }) => target)));
  readonly #sizes: ResizeObserver;
  readonly #intersections: IntersectionObserver;
  #requested = false;
  /** The time stamp of the last frame in which watchers compared. */
  #comparedAt = NaN;
  /** The `performance.now()` at which something last woke all watchers, if they have not compared since. */
  #wokenAt = -Infinity;
  #timer?: number;

  constructor(private readonly page: Document) {
    const view = page.defaultView ?? window;
    this.#view = view;
    this.#sizes = new view.ResizeObserver((entries) => entries.forEach(this.#observed));
    this.#intersections = new view.IntersectionObserver((entries) => entries.forEach(this.#observed), NEAR);
    for (const type of WINDOW_EVENTS) view.addEventListener(type, this.#checkSoon);
    for (const query of MEDIA_QUERIES) view.matchMedia(`(${query})`).addEventListener('change', this.#checkSoon);
    if (view === window) loop.readers.add(this.#compareDue);
    page.fonts.addEventListener('loadingdone', this.#checkSoon);
    page.addEventListener('visibilitychange', this.#checkSoon);
    // Paper and a full screen show what has been far from the screen.
    view.addEventListener('beforeprint', this.#checkAll);
    view.addEventListener('afterprint', this.#checkAll);
    page.addEventListener('fullscreenchange', this.#checkAll);
  }

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    for (const tree of treesOf(watcher)) this.#listen(tree);
    for (const element of watcher.observed ?? []) {
      this.#observers.set(element, (this.#observers.get(element) ?? new Set()).add(watcher));
      this.#sizes.observe(element);
      this.#intersections.observe(element);
    }
    this.wake(watcher);
  }

  remove(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    this.#due.delete(watcher);
    for (const element of watcher.observed ?? []) {
      const others = this.#observers.get(element);
      others?.delete(watcher);
      if (others?.size) continue;
      this.#observers.delete(element);
      this.#sizes.unobserve(element);
      this.#intersections.unobserve(element);
    }
  }

  /** Has a watcher compare in the next frame, if it is active. */
  wake(watcher: Watcher, quietFrames = QUIET_FRAMES - 1): void {
    if (!this.#watchers.has(watcher) || !this.#isActive(watcher)) return;
    this.#due.set(watcher, Math.min(quietFrames, this.#due.get(watcher) ?? Infinity));
    this.#request();
    if (this.#timer === undefined) this.#timer = this.#view.setTimeout(this.#tick, TIMER_MS);
  }

  #isActive(watcher: Watcher): boolean {
    return watcher.needed() || !!watcher.observed?.some((element) => this.#near.has(element));
  }

  /** Mutations and many events do not leave their own tree. */
  #listen(tree: Node): void {
    if (this.#trees.has(tree)) return;
    this.#trees.add(tree);
    this.#mutations.observe(tree, EVERYTHING);
    for (const type of EVENTS) tree.addEventListener(type, this.#heard, LISTENING);
    tree.addEventListener('scroll', this.#scrolled, LISTENING);
  }

  #happened(targets: Node[]): void {
    const now = performance.now();
    const isBurst = now < this.#wokenAt + BURST_MS;
    if (!isBurst) this.#wokenAt = now;
    for (const watcher of this.#watchers) {
      const concerned = watcher.costly ? targets.some((target) => watcher.element.contains(target)) : !isBurst;
      if (concerned) this.wake(watcher);
    }
  }

  readonly #heard = ({ target, type }: Event): void => {
    if (type === 'selectionchange') this.#checkSoon();
    else this.#happened([target as Node]);
  };

  readonly #checkSoon = (): void => this.#watchers.forEach((watcher) => this.wake(watcher));

  readonly #checkAll = (): void => this.#watchers.forEach((watcher) => watcher.check());

  readonly #scrolled = (): void => {
    for (const watcher of this.#watchers) if (watcher.scrolls || this.#scrollDriven.has(watcher)) this.wake(watcher);
  };

  readonly #observed = (entry: ResizeObserverEntry | IntersectionObserverEntry): void => {
    if ('isIntersecting' in entry) this.#near[entry.isIntersecting ? 'add' : 'delete'](entry.target);
    this.#observers.get(entry.target)?.forEach((watcher) => this.wake(watcher));
  };

  /** Has some watchers compare, and those that may see more change do so again in the next frame. */
  #compare(watchers: [Watcher, quietFrames: number][]): void {
    const trees = new Set(watchers.flatMap(([watcher]) => treesOf(watcher)));
    const animations = [...trees].flatMap((tree) => (tree as Document).getAnimations?.() ?? []);
    const running = animations.filter(({ playState }) => playState === 'running');
    for (const [watcher, quietFrames] of watchers) {
      const changed = watcher.check();
      const own = running.filter((animation) => concerns(animation, watcher));
      const timed = own.filter(({ timeline }) => timeline === this.page.timeline);
      if (timed.length < own.length) this.#scrollDriven.add(watcher);
      if (changed) this.wake(watcher, 0);
      else if (timed.length) this.wake(watcher);
      else if (quietFrames + 1 < QUIET_FRAMES) this.wake(watcher, quietFrames + 1);
    }
  }

  readonly #compareDue = (milliseconds: number): void => {
    if (milliseconds === this.#comparedAt || !this.#due.size) return;
    this.#comparedAt = milliseconds;
    const due = [...this.#due];
    this.#due.clear();
    this.#wokenAt = -Infinity;
    this.#compare(due);
  };

  readonly #frame = (milliseconds: number): void => {
    this.#requested = false;
    this.#compareDue(milliseconds);
    if (this.#due.size) this.#request();
  };

  #request(): void {
    if (!this.#requested) this.#view.requestAnimationFrame(this.#frame);
    this.#requested = true;
  }

  readonly #tick = (): void => {
    const active = this.page.hidden ? [] : [...this.#watchers].filter((watcher) => this.#isActive(watcher));
    this.#timer = active.length ? this.#view.setTimeout(this.#tick, TIMER_MS) : undefined;
    this.#compare(active.filter((watcher) => !this.#due.has(watcher)).map((watcher) => [watcher, QUIET_FRAMES]));
  };
}

const watchersOf = once(
  (page: Document) => new Watchers(page),
  oncePerPage('page watches', () => new WeakMap<Document, Watchers>()),
);

export interface WatcherHandle {
  /** Has the watcher compare in the next frame. Call it too when `needed()` has become true. */
  wake(): void;
  stop(): void;
}

export function watchPage(watcher: Watcher): WatcherHandle {
  const watchers = watchersOf(watcher.element.ownerDocument);
  watchers.add(watcher);
  return { wake: () => watchers.wake(watcher), stop: () => watchers.remove(watcher) };
}
