/** What a subject asks of its tag's box. */
export interface Layout {
  /** The natural width in CSS pixels. */
  width?: number;
  /** Width over height. */
  aspect?: number;
  /** The child that is the subject. It gives the box its width unless `width` does, and is hidden once it is drawn. */
  child?: Element;
  /** Text that is the subject. It stays in the page for screen readers, and shows until it is drawn. */
  text?: string;
  /**
   * Puts `child` and `text` into effect, and returns more rules for the box.
   * @internal
   */
  arrange?(layout: Layout, box: HTMLElement, drawn: boolean): string;
}
