// What the visitor's pointer and keyboard are on. One set of passive listeners serves a whole document.

export class Visitor {
  /** The last pointer event, while the pointer is on the page. */
  pointer?: PointerEvent;
  /** Those who want to know of a change, each with whether it needs every move. */
  readonly listeners = new Map<() => void, boolean>();
  /** The elements under the pointer; unknown until its first event. */
  #hovered?: EventTarget[];
  #pressed: EventTarget[] = [];

  constructor(document: Document) {
    const on = <Type extends keyof WindowEventMap>(types: Type[], handle: (event: WindowEventMap[Type]) => unknown) => {
      const listener = (event: WindowEventMap[Type]): void => {
        const onlyMoved = handle(event) === 'moved';
        this.listeners.forEach((follows, changed) => (follows || !onlyMoved) && changed());
      };
      for (const type of types)
        document.defaultView!.addEventListener(type, listener, { capture: true, passive: true });
    };
    on(['pointerover', 'pointermove', 'pointerdown'], (event) => {
      const last = this.#hovered?.[0];
      const path = event.composedPath();
      this.pointer = event;
      this.#hovered = path;
      if (event.type === 'pointerdown' && !event.button) this.#pressed = path;
      else if (path[0] === last) return 'moved';
    });
    // A finger that lifts or starts to scroll leaves, as a mouse does at the window's edge.
    on(['pointerout'], (event) => event.relatedTarget || ([this.pointer, this.#hovered] = [undefined, []]));
    on(['pointerup', 'pointercancel', 'keyup', 'blur', 'dragstart'], (event) => {
      // Pressing on one element takes the focus from another, which ends no press.
      if (event.type !== 'blur' || event.target === document.defaultView) this.#pressed = [];
    });
    on(['keydown'], (event) => /^(Enter| )$/.test(event.key) && (this.#pressed = event.composedPath()));
    on(['focusin', 'focusout'], () => {});
  }

  points(trigger: Element): boolean {
    return this.#hovered?.includes(trigger) ?? trigger.matches(':hover');
  }

  hovers(trigger: Element): boolean {
    if (this.points(trigger)) return true;
    const focused = (trigger.getRootNode() as Document).activeElement;
    const inner = (element: Element): Element =>
      element.shadowRoot?.activeElement ? inner(element.shadowRoot.activeElement) : element;
    return !!focused && trigger.contains(focused) && inner(focused).matches(':focus-visible');
  }

  presses(trigger: Element): boolean {
    return this.#pressed.includes(trigger);
  }
}

const visitors = new WeakMap<Document, Visitor>();

export function visitorOf(document: Document): Visitor {
  if (!visitors.has(document)) visitors.set(document, new Visitor(document));
  return visitors.get(document)!;
}
