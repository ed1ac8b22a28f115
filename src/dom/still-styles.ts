/** Styles that change from frame to frame, laid over the page's own by animations that stand still. */
export class StillStyles {
  readonly #styles = new Map<Element, { text: string; animation: Animation }>();
  #active = false;

  /** With no `style`, the element is as the page has it. Transforms and lengths add to the page's own if it `adds`. */
  set(element: Element, style?: Record<string, string | number>, adds = false): void {
    const known = this.#styles.get(element);
    const text = JSON.stringify(style);
    if (text === known?.text) return;
    known?.animation.cancel();
    this.#styles.delete(element);
    if (!style) return;
    const { opacity, ...rest } = style;
    const frames: Keyframe[] = [0, 1].map((offset) => ({ ...rest, offset, composite: adds ? 'add' : 'replace' }));
    if (opacity !== undefined) frames.splice(1, 0, { opacity, offset: 0 }, { opacity, offset: 1 });
    const effect = new KeyframeEffect(element, frames, { fill: 'both' });
    const animation = new Animation(effect, element.ownerDocument.timeline);
    animation.persist();
    this.#styles.set(element, { text, animation });
    if (this.#active) animation.finish();
  }

  /** They count only while they are active. */
  setActive(active: boolean): void {
    if (active === this.#active) return;
    this.#active = active;
    for (const { animation } of this.#styles.values()) animation[active ? 'finish' : 'cancel']();
  }

  /** Runs `read` while the page has its own styles. */
  lifted<T>(read: () => T): T {
    const active = this.#active;
    this.setActive(false);
    try {
      return read();
    } finally {
      this.setActive(active);
    }
  }

  /** Lets go of all elements but some. */
  keepOnly(elements: readonly Element[]): void {
    for (const element of this.#styles.keys()) if (!elements.includes(element)) this.set(element);
  }
}
