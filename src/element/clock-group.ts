import { findById } from '../core/lineage.js';
import { loop } from '../runtime/loop.js';
import { oncePerPage } from '../core/once-per-page.js';
import { clockLookup, type Clock } from '../time/clocks.js';
import type { View } from '../runtime/view.js';
import type { Tag } from './tag.js';

const clocks = /* @__PURE__ */ oncePerPage('clock elements', () => new WeakMap<Node, Clock>());
let relinking = false;

const parentOf = (node: Node): Node | undefined => node.parentNode ?? (node as ShadowRoot).host;

/** The clock with the given id in the element's tree or document, or without an id the nearest one around it. */
function findClock(element: Element, id: string): Clock | undefined {
  if (id) return clocks.get(findById(element, id.trim().replace(/^#/, ''))!);
  for (let node = parentOf(element); node; node = parentOf(node)) if (clocks.has(node)) return clocks.get(node);
}

export function addClock(element: Element, clock: Clock): void {
  clocks.set(element, clock);
  clockLookup.find = findClock;
}

/** The outermost tags that follow a clock. */
export function* viewsOf(clock: Clock): Generator<View> {
  for (const view of loop.views) if ((view.element as Tag).playback.clock === clock) yield view;
}

export function wakeGroup(clock: Clock): void {
  for (const view of viewsOf(clock)) view.timeChanged();
}

/** Has every tag look for its clock again: once, however many clocks come or go in this run of script. */
export function relinkAll(): void {
  if (relinking) return;
  relinking = true;
  queueMicrotask(() => {
    relinking = false;
    for (const { host } of loop.views) host.relink();
  });
}
