// How far the visitor has scrolled to an element, and how fast. All who ask share the listeners.
import { lineage } from '../core/lineage.js';
import { pageTime } from '../time/page-clock.js';

// prettier-ignore
const AXES = {
  y: { at: 'scrollTop',  full: 'scrollHeight', port: 'clientHeight', border: 'clientTop',  size: 'height' },
  x: { at: 'scrollLeft', full: 'scrollWidth',  port: 'clientWidth',  border: 'clientLeft', size: 'width' },
} as const;

/** From 0 to 1: the nearest scroller's position (`scroll`), or the element's way across that scroller's view (`view`). */
export function scrollProgress(element: Element, kind: 'scroll' | 'view', axis: 'x' | 'y' = 'y'): number {
  const { at, full, port, border, size } = AXES[axis];
  const { body, documentElement, scrollingElement } = element.ownerDocument;
  const overflow = (each: Element): string => getComputedStyle(each).getPropertyValue(`overflow-${axis}`);
  // The body's overflow belongs to the viewport, unless the root has one of its own.
  const scrolls = (each: Element): boolean =>
    (kind === 'scroll' || each !== element) &&
    each[full] > each[port] &&
    each !== documentElement &&
    /auto|scroll/.test(overflow(each)) &&
    (each !== body || overflow(documentElement) !== 'visible');
  const inner = lineage(element).find(scrolls);
  const scroller = inner ?? scrollingElement ?? documentElement;
  const clamped = (progress: number): number => Math.min(1, Math.max(0, progress || 0));
  // Right-to-left and reversed scrollers count down from 0.
  if (kind === 'scroll') return clamped(Math.abs(scroller[at]) / (scroller[full] - scroller[port]));
  const box = element.getBoundingClientRect();
  const start = inner ? inner.getBoundingClientRect()[axis] + inner[border] : 0;
  const crossed = (start + scroller[port] - box[axis]) / (scroller[port] + box[size]);
  return clamped(axis === 'x' && getComputedStyle(scroller).direction === 'rtl' ? 1 - crossed : crossed);
}

/** Each listener, with the elements whose size its progress depends on. */
const listeners = new Map<() => void, Element[]>();
let resizes: ResizeObserver | undefined;

const tellAll = (): void => listeners.forEach((_, changed) => changed());

/** A speed is the distance scrolled in about this many seconds. */
const SPEED_WINDOW = 0.1;
/** In CSS pixels a second. Anything slower is at rest. */
const SLOWEST = 5;

interface Scrolled {
  readonly left: number;
  readonly top: number;
  /** Its speed at `time`, in page seconds. */
  readonly speed: number;
  readonly time: number;
}

/** Where each element round a watched one had been scrolled to when it was last looked at. */
const positions = new WeakMap<Element, Scrolled>();

function speedOf(scroller: Element): number {
  const last = positions.get(scroller);
  return last ? last.speed * Math.exp((last.time - pageTime()) / SPEED_WINDOW) : 0;
}

function notePosition(scroller: Element): void {
  const { scrollLeft: left, scrollTop: top } = scroller;
  const last = positions.get(scroller) ?? { left, top };
  const speed = speedOf(scroller) + Math.hypot(left - last.left, top - last.top) / SPEED_WINDOW;
  positions.set(scroller, { left, top, speed, time: pageTime() });
}

function scrolled({ target }: Event): void {
  const scroller = (target as Document).scrollingElement ?? (target as Element);
  if (positions.has(scroller)) notePosition(scroller);
  tellAll();
}

/** How fast the fastest scroller round a watched element moves, in CSS pixels a second. */
export function scrollSpeed(element: Element): number {
  const speed = Math.max(...lineage(element).map(speedOf));
  return speed < SLOWEST ? 0 : speed;
}

/** Calls back whenever `scrollProgress()` of the element may have changed, until the signal aborts. */
export function watchScroll(element: Element, changed: () => void, signal: AbortSignal): void {
  const around = lineage(element);
  listeners.set(changed, around);
  resizes ??= new ResizeObserver(tellAll);
  // Adding the same listener again adds nothing. Scrolling does not bubble, and does not leave a shadow root.
  for (const each of around) {
    resizes.observe(each);
    if (!positions.has(each)) notePosition(each);
    each.getRootNode().addEventListener('scroll', scrolled, { capture: true, passive: true });
  }
  element.ownerDocument.defaultView?.addEventListener('resize', tellAll);
  signal.addEventListener('abort', () => {
    listeners.delete(changed);
    const all = [...listeners.values()];
    for (const each of around) if (!all.some((others) => others.includes(each))) resizes!.unobserve(each);
  });
}

const arrivals = new Map<Element, Set<() => void>>();
let intersections: IntersectionObserver | undefined;

function report(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting, intersectionRatio, intersectionRect } of entries) {
    // Half of it shows, or, if it is tall, enough to fill a third of the window.
    if (isIntersecting && (intersectionRatio >= 0.5 || intersectionRect.height >= innerHeight / 3))
      arrivals.get(target)?.forEach((arrived) => arrived());
  }
}

/** Calls back once, when the element has come well into view, unless the signal has aborted by then. */
export function whenWellInView(element: Element, seen: () => void, signal: AbortSignal): void {
  const waiting = arrivals.get(element) ?? new Set();
  const stop = (): void => {
    if (!waiting.delete(arrived) || waiting.size) return;
    arrivals.delete(element);
    intersections!.unobserve(element);
  };
  const arrived = (): void => {
    stop();
    seen();
  };
  arrivals.set(element, waiting.add(arrived));
  intersections ??= new IntersectionObserver(report, { threshold: [0, 0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5] });
  intersections.unobserve(element);
  intersections.observe(element);
  signal.addEventListener('abort', stop);
}
