/** Lays styles over an element's own until the animation is cancelled. */
export function holdStyle(element: Element, style: Keyframe, composite: CompositeOperation = 'replace'): Animation {
  const animation = element.animate([style, style], { fill: 'both', composite });
  animation.persist();
  return animation;
}

/** Fades an element by CSS, in place of a reveal that has no picture. The element's own opacity still counts. */
export class Fade {
  #animations: Animation[] = [];
  #element?: Element;
  #presence = 1;

  /** `presence` runs from 0, gone, to 1, which leaves no trace. */
  set(element: Element | undefined, presence: number): void {
    if (element === this.#element && presence === this.#presence) return;
    this.#element = element;
    this.#presence = presence;
    for (const animation of this.#animations.splice(0)) animation.cancel();
    if (!element || presence === 1) return;
    const boxes = getComputedStyle(element).display === 'contents' ? [...element.children] : [element];
    this.#animations = boxes.map((box) => holdStyle(box, { opacity: presence * +getComputedStyle(box).opacity }));
  }
}
