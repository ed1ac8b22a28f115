// Where the mouse, pens and fingers are, and what they and the keyboard press. One set of passive listeners serves a
// whole document, so nothing here can block a click or a scroll.
import { lineage } from '../core/lineage.js';
import { oncePerPage } from '../core/once-per-page.js';
import type { ClientPoint } from './pointer-place.js';

/** Something that one mouse, pen or finger has done. */
export interface PointerChange extends ClientPoint {
  /** `down` and `up` are for the main button. A finger leaves when it lifts, and a mouse at the window's edge. */
  readonly type: 'move' | 'down' | 'up' | 'leave';
  readonly id: number;
  /** It is the mouse, or the first finger. */
  readonly isPrimary: boolean;
  /** The main button is held, or the finger touches. */
  readonly pressed: boolean;
  /** The elements under it, innermost first. It is empty for a finger that is scrolling the page. */
  readonly path: readonly EventTarget[];
  readonly event: PointerEvent | TouchEvent;
}

/** It gets no `change` when only a key or the focus has changed. */
export type PointerListener = (change?: PointerChange) => void;

const PASSIVE = { capture: true, passive: true };
const POINTER_EVENTS = ['pointerover', 'pointermove', 'pointerdown', 'pointerup', 'pointercancel', 'pointerout'];
const TOUCH_EVENTS = ['touchmove', 'touchend', 'touchcancel'];
const OTHER_EVENTS = ['keydown', 'keyup', 'focusin', 'focusout', 'blur', 'dragstart'];

function typeOf(event: PointerEvent): PointerChange['type'] | undefined {
  if (event.type === 'pointerdown' && event.button === 0) return 'down';
  if (event.type === 'pointerup' || event.type === 'pointercancel') return 'up';
  if (event.type === 'pointerout') return event.relatedTarget ? undefined : 'leave';
  return 'move';
}

function innermostFocus(element: Element): Element {
  const inner = element.shadowRoot?.activeElement;
  return inner ? innermostFocus(inner) : element;
}

export class PointerTracker {
  /** The last change, while a pointer is on the page. */
  latest?: PointerChange;
  readonly #listeners = new Set<PointerListener>();
  /** The elements under the pointer. They are unknown until its first event. */
  #hovered?: readonly EventTarget[];
  #pressed: readonly EventTarget[] = [];
  /** The browser has taken the fingers for a scroll, and now reports them only in touch events. */
  #scrolling = false;

  constructor(private readonly window: Window | null) {
    if (window) this.#listenTo(window);
  }

  /** Calls back for every change on the page until the signal aborts. `element` is the one that it will ask about. */
  watch(element: Element, listener: PointerListener, signal: AbortSignal): void {
    // From the window, an event's path stops at a closed shadow root.
    for (const each of lineage(element)) {
      const root = each.getRootNode() as ShadowRoot;
      if (root.mode === 'closed') this.#listenTo(root);
    }
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  isOver(element: Element): boolean {
    return this.#hovered?.includes(element) ?? element.matches(':hover');
  }

  /** The pointer is over the element, or the keyboard's focus is in it. */
  hovers(element: Element): boolean {
    if (this.isOver(element)) return true;
    const focused = (element.getRootNode() as Document).activeElement;
    return !!focused && element.contains(focused) && innermostFocus(focused).matches(':focus-visible');
  }

  /** A pointer, Enter or Space went down on the element, and is still held. */
  presses(element: Element): boolean {
    return this.#pressed.includes(element);
  }

  /** Listening to the same target again adds nothing. */
  #listenTo(target: EventTarget): void {
    for (const type of POINTER_EVENTS) target.addEventListener(type, this.#onPointer as EventListener, PASSIVE);
    for (const type of TOUCH_EVENTS) target.addEventListener(type, this.#onTouch as EventListener, PASSIVE);
    for (const type of OTHER_EVENTS) target.addEventListener(type, this.#onOther, PASSIVE);
  }

  #notify(change?: PointerChange): void {
    for (const listener of this.#listeners) listener(change);
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const type = typeOf(event);
    if (!type) return;
    const { pointerId: id, isPrimary, clientX, clientY } = event;
    const path = type === 'leave' ? [] : event.composedPath();
    const pressed = type === 'down' || (type === 'move' && (event.buttons & 1) === 1);
    const change = { type, id, isPrimary, pressed, clientX, clientY, path, event };
    if (type === 'down') this.#pressed = path;
    if (type === 'up') {
      this.#pressed = [];
    } else {
      this.#hovered = path;
      this.latest = type === 'leave' ? undefined : change;
    }
    if (event.pointerType === 'touch' && type !== 'leave') this.#scrolling = event.type === 'pointercancel';
    this.#notify(change);
  };

  readonly #onTouch = (event: TouchEvent): void => {
    if (!this.#scrolling) return;
    const pressed = event.type === 'touchmove';
    const type = pressed ? 'move' : 'leave';
    for (const { identifier, clientX, clientY } of Array.from(event.changedTouches)) {
      // Pointer events use the ids from -1 up.
      const id = -2 - Math.abs(identifier);
      this.#notify({ type, id, isPrimary: false, pressed, clientX, clientY, path: [], event });
    }
  };

  readonly #onOther = (event: Event): void => {
    // Pressing on one element takes the focus from another, which ends no press.
    const leftWindow = event.type === 'blur' && event.target === this.window;
    const activates = event.type === 'keydown' && ['Enter', ' '].includes((event as KeyboardEvent).key);
    if (activates) this.#pressed = event.composedPath();
    else if (leftWindow || event.type === 'keyup' || event.type === 'dragstart') this.#pressed = [];
    this.#notify();
  };
}

const trackers = oncePerPage('pointer trackers', () => new WeakMap<Document, PointerTracker>());

/** The one tracker of the element's document. */
export function pointerTrackerOf({ ownerDocument }: Element): PointerTracker {
  const tracker = trackers.get(ownerDocument) ?? new PointerTracker(ownerDocument.defaultView);
  trackers.set(ownerDocument, tracker);
  return tracker;
}
