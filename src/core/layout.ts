import type { Size } from './frame.js';

/** The part of the page that is a tag's subject. */
export interface Content {
  /** The tag that holds it: the outermost, or one that this wraps. */
  readonly holder: HTMLElement;
  /** `wrapped` is the box if anything paints one, and else the text. */
  readonly kind: 'media' | 'text' | 'box' | 'wrapped';
  /** The media child, or the holder's only content if that is an element. */
  readonly child?: Element;
  /** The element in the holder's shadow root that shows its `text`. */
  readonly caption?: HTMLElement;
  /** The picture lies where the content does. Otherwise the tag has a size of its own, which the picture is fitted to. */
  readonly inPlace: boolean;
  /** The tag keeps a box like an image's. Otherwise it lays out as it did before it was defined. */
  readonly boxed: boolean;
  /** More rules for the tag's shadow root. */
  readonly rules: string;
  /** Width over height, until a plan knows better. */
  readonly aspect?: number;
}

/** Lays a picture over the content that it was made from. */
export interface Cover {
  /** Hides what the picture redraws, if it is `drawn`. Returns the size of a picture that lies in place. */
  show(drawn: boolean, states?: Set<string>): Size | undefined;
  remove(): void;
}

/** What a subject asks of its tag's box. */
export interface Layout {
  /** The natural width in CSS pixels. */
  width?: number;
  /** Width over height. */
  aspect?: number;
  /**
   * The picture replaces the page's own text, box or media, and so never loses resolution.
   * @internal
   */
  pageContent?: boolean;
  /**
   * The box gives this to the plan.
   * @internal
   */
  content?: Content;
  /** @internal */
  cover?: Cover;
}
