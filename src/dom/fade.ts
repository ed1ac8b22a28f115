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
    this.#animations = boxes.map((box) => {
      const opacity = presence * +getComputedStyle(box).opacity;
      const animation = box.animate({ opacity: [opacity, opacity] }, { fill: 'both' });
      animation.persist();
      return animation;
    });
  }
}
