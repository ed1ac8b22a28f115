import type { Size } from '../core/frame.js';
import { once } from '../core/once.js';

export interface BoxWatcher {
  resized(size: Size): void;
  /** The box is on or near the screen, and not hidden. */
  seen(visible: boolean): void;
  hostDisconnected(): void;
}

/** How near the screen a tag starts to draw, so that it scrolls in with a picture. */
const MARGIN = '64px';

const watchers = new WeakMap<Element, BoxWatcher>();

function measure({ target, contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
  const pixelRatio = target.ownerDocument.defaultView?.devicePixelRatio ?? 1;
  const { inlineSize, blockSize } = devicePixelContentBoxSize?.[0] ?? {};
  // Safari has no device-pixel box, and under device emulation it is not in the emulated pixels.
  const side = (css: number, device: number): number =>
    Math.abs(device - css * pixelRatio) <= 1.01 ? device : Math.round(css * pixelRatio);
  const width = side(contentRect.width, inlineSize);
  const height = side(contentRect.height, blockSize);
  watchers.get(target)?.resized({ width: height && width, height, pixelRatio });
}

/** One pair of observers for each window, because an observer reports in step with its own window's rendering. */
class Observers {
  readonly #boxes = new Map<Element, boolean>();
  readonly #resize: ResizeObserver;
  readonly #intersection: IntersectionObserver;

  constructor(private readonly view: typeof window) {
    this.#resize = new view.ResizeObserver((entries) => entries.forEach(measure));
    this.#intersection = new view.IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (this.#boxes.has(target)) this.#boxes.set(target, isIntersecting);
          this.#report(target);
        }
      },
      { rootMargin: MARGIN, scrollMargin: MARGIN } as IntersectionObserverInit,
    );
    this.#followPixelRatio();
    // Tags that were moved into an iframe hear nothing when it is removed or navigates.
    view.addEventListener('pagehide', ({ persisted }) => {
      if (!persisted) for (const box of this.#boxes.keys()) watchers.get(box)?.hostDisconnected();
    });
  }

  add(box: Element): void {
    this.#boxes.set(box, false);
    this.#measure(box);
    this.#intersection.observe(box);
    box.addEventListener('transitionend', this.#visibilityChanged);
  }

  remove(box: Element): void {
    this.#boxes.delete(box);
    this.#resize.unobserve(box);
    this.#intersection.unobserve(box);
  }

  #measure(box: Element): void {
    this.#resize.unobserve(box);
    this.#resize.observe(
      box,
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {},
    );
  }

  #report(box: Element): void {
    watchers.get(box)?.seen(!!this.#boxes.get(box) && getComputedStyle(box).visibility === 'visible');
  }

  readonly #visibilityChanged = ({ target }: Event): void => this.#report(target as Element);

  readonly #followPixelRatio = (): void => {
    for (const box of this.#boxes.keys()) this.#measure(box);
    this.view
      .matchMedia(`(resolution:${this.view.devicePixelRatio}dppx)`)
      .addEventListener('change', this.#followPixelRatio, { once: true });
  };
}

const observersOf = once((page: Document) => new Observers(page.defaultView ?? window), new WeakMap());

/** Reports a box's size in device pixels and whether it can be seen, until the returned function is called. */
export function watchBox(box: Element, watcher: BoxWatcher): () => void {
  const pair = observersOf(box.ownerDocument);
  watchers.set(box, watcher);
  pair.add(box);
  return () => {
    watchers.delete(box);
    pair.remove(box);
  };
}

/** Whether an element is rendered on screen at this moment, or within `margin` windows of it. */
export function isOnScreen(element: Element, margin = 0): boolean {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const across = right >= -margin * innerWidth && left < (1 + margin) * innerWidth;
  const down = bottom >= -margin * innerHeight && top < (1 + margin) * innerHeight;
  return across && down && element.getClientRects().length > 0;
}

/** Reports a box's size and whether it can be seen, for when the page has no frames and so the observers say nothing. */
export function measureNow(box: HTMLElement): void {
  const { width, height, visibility } = getComputedStyle(box);
  const pixelRatio = devicePixelRatio;
  const [across, down] = [width, height].map(
    (side) => (box.offsetWidth && Math.round(parseFloat(side) * pixelRatio)) || 0,
  );
  watchers.get(box)?.resized({ width: down && across, height: down, pixelRatio });
  watchers.get(box)?.seen(!!across && visibility === 'visible' && isOnScreen(box));
}
