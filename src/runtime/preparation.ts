// Tags that are not on screen plan last, in idle time, and hold only so much memory.
import { heldBytes } from '../core/cache.js';
import { settings } from '../core/settings.js';
import type { View } from './view.js';

/** How many load at a time. What they bake then comes in short tasks. */
const AT_ONCE = 3;
const SLICE_MS = 8;
/** A page that is never idle still gets a turn after this long. Safari has no idle callbacks. */
const PATIENCE_MS = 50;
/** A file that does not come holds up the others for only this long. */
const STALL_MS = 1500;
/** Within a window's height of the screen. */
const NEAR = { rootMargin: '100%', scrollMargin: '100%' } as IntersectionObserverInit;

const isLoading = ({ planner }: View): boolean => !!planner.newest && planner.loading;

export class Preparation {
  /** Every tag that is or has been off screen, with whether it is within a window's height of the screen. */
  readonly #near = new Map<View, boolean | undefined>();
  readonly #byBox = new WeakMap<Element, View>();
  #observer?: IntersectionObserver;
  #requested = false;
  #heldUpSince = Infinity;

  /** `views` are all those of the page. */
  constructor(private readonly views: Set<View>) {}

  /** A tag is off screen. It may have something to take in, or have to let go of its memory. */
  add(view: View): void {
    this.#request();
    if (this.#near.has(view) || !this.views.has(view)) return;
    this.#near.set(view, undefined);
    this.#byBox.set(view.host.box, view);
    this.#observer ??= new IntersectionObserver((entries) => this.#moved(entries), NEAR);
    this.#observer.observe(view.host.box);
  }

  remove(view: View): void {
    if (this.#near.delete(view)) this.#observer!.unobserve(view.host.box);
  }

  #moved(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      const view = this.#byBox.get(target)!;
      if (this.#near.has(view)) this.#near.set(view, isIntersecting);
    }
    this.#request();
  }

  #request(): void {
    if (this.#requested) return;
    this.#requested = true;
    if ('requestIdleCallback' in globalThis) requestIdleCallback(this.#work, { timeout: PATIENCE_MS });
    else setTimeout(this.#work, PATIENCE_MS);
  }

  /** Those that have something to take in: first the ones under way, then the near ones, and then the far ones. */
  #queue(): View[] {
    const underWay: View[] = [];
    const nearby: View[] = [];
    const far: View[] = [];
    for (const [view, near] of this.#near) {
      const { stale, touched, newest } = view.planner;
      if (view.visible !== false || !(stale || touched)) continue;
      if (newest) underWay.push(view);
      else if (near) nearby.push(view);
      else if (near === false && !view.host.lazy) far.push(view);
    }
    return [...underWay, ...nearby, ...far];
  }

  readonly #work = (): void => {
    this.#requested = false;
    const now = performance.now();
    // Tags that have drawn and are now far away make room. Preparing can overshoot the budget, so this starts well past it.
    for (const [view, near] of this.#near) {
      const isFar = near === false && !view.visible && view.planner.shown && !view.awaited;
      if (isFar && heldBytes() > 1.5 * settings.memoryBudget) view.planner.dispose();
    }
    const loading = [...this.views].filter(isLoading);
    let places = loading.some(({ visible }) => visible) ? 0 : AT_ONCE - loading.length;
    if (now > this.#heldUpSince + STALL_MS) places = AT_ONCE;
    for (const view of this.#queue()) {
      const starts = !view.planner.newest;
      if (starts && !this.#near.get(view) && heldBytes() >= settings.memoryBudget) return;
      if (performance.now() > now + SLICE_MS) return this.#request();
      if (starts && places <= 0) {
        this.#heldUpSince = Math.min(this.#heldUpSince, now);
        setTimeout(() => this.#request(), PATIENCE_MS);
        return;
      }
      view.prepare();
      if (starts) this.#heldUpSince = Infinity;
      if (starts && isLoading(view)) places--;
    }
  };
}
