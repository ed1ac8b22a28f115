// Tags that are not on screen plan last, in idle time, and hold only so much memory.
import { heldBytes } from '../core/cache.js';
import { oncePerPage } from '../core/once-per-page.js';
import { settings } from '../core/settings.js';

export interface Preparable {
  /** The element that says how near the screen it is. */
  readonly box: Element;
  readonly visible?: boolean;
  /** It fetches nothing until it is near. */
  readonly lazy: boolean;
  /** Its plan waits for files or baking. */
  readonly loading: boolean;
  prepare(): void;
  /** Lets go of its plan if it has drawn, and keeps the picture on its canvas. */
  release(): void;
}

/** How many load at a time. What they bake then comes in short tasks. */
const AT_ONCE = 3;
const SLICE_MS = 8;
/** A page that is never idle still gets a turn after this long. Safari has no idle callbacks. */
const PATIENCE_MS = 50;
/** A file that does not come holds up the others for only this long. */
const STALL_MS = 500;

class Preparation {
  /** Every tag that is or has been off screen, with whether it is within a window's height of the screen. */
  readonly #near = new Map<Preparable, boolean | undefined>();
  readonly #byBox = new WeakMap<Element, Preparable>();
  readonly #waiting = new Set<Preparable>();
  /** Those that have planned, on screen or not, and have not been seen to finish. */
  readonly #loading = new Set<Preparable>();
  #observer?: IntersectionObserver;
  #requested = false;
  /** When a plan was last made. */
  #progress = 0;

  /** A tag that is off screen has something to take in. */
  add(tag: Preparable): void {
    this.#waiting.add(tag);
    this.watch(tag);
    this.#request();
  }

  /** A tag is off screen, and may have to let go of its memory. */
  watch(tag: Preparable): void {
    if (this.#near.has(tag)) return;
    this.#near.set(tag, undefined);
    this.#byBox.set(tag.box, tag);
    const report = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting } of entries) {
        const each = this.#byBox.get(target)!;
        if (this.#near.has(each)) this.#near.set(each, isIntersecting);
      }
      this.#request();
    };
    this.#observer ??= new IntersectionObserver(report, {
      rootMargin: '100%',
      scrollMargin: '100%',
    } as IntersectionObserverInit);
    this.#observer.observe(tag.box);
  }

  /** A tag has made a plan. */
  planned(tag: Preparable): void {
    this.#waiting.delete(tag);
    this.#progress = performance.now();
    if (tag.loading) this.#loading.add(tag);
    else this.#loading.delete(tag);
    if (this.#near.size) this.#request();
  }

  remove(tag: Preparable): void {
    if (this.#near.delete(tag)) this.#observer!.unobserve(tag.box);
    this.#waiting.delete(tag);
    this.#loading.delete(tag);
  }

  #request(): void {
    if (this.#requested) return;
    this.#requested = true;
    if ('requestIdleCallback' in globalThis) requestIdleCallback(this.#work, { timeout: PATIENCE_MS });
    else setTimeout(this.#work, PATIENCE_MS);
  }

  readonly #work = (): void => {
    this.#requested = false;
    const end = performance.now() + SLICE_MS;
    // Tags that have been on screen and are now far away make room. The slack spares those that were prepared to the limit.
    for (const [tag, near] of this.#near) {
      if (heldBytes() > 1.5 * settings.memoryBudget && near === false && !tag.visible) tag.release();
    }
    const room = (): boolean => heldBytes() < settings.memoryBudget;
    const turn = (tag: Preparable): number =>
      this.#loading.has(tag) ? 0 : this.#near.get(tag) ? 1 : this.#near.get(tag) === false && !tag.lazy ? 2 : 3;
    const queue = [0, 1, 2].flatMap((rank) => [...this.#waiting].filter((tag) => turn(tag) === rank));
    for (const tag of queue) {
      if (performance.now() > end) return this.#request();
      const busy = this.#loading.size >= AT_ONCE || [...this.#loading].some(({ visible }) => visible);
      if (turn(tag) === 2 && !room()) return;
      if (turn(tag) && busy && performance.now() < this.#progress + STALL_MS)
        return void setTimeout(() => this.#request(), STALL_MS);
      tag.prepare();
    }
  };
}

export const preparation = oncePerPage('preparation', () => new Preparation());
