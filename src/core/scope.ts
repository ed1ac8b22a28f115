import { hold, release, type Entry } from './cache.js';
import type { Viewport } from '../gl/draw.js';

/** One picture to draw. Its size is in device pixels, and can be smaller than the scope's while the page is loaded. */
export interface Frame extends Viewport {
  /** The tag's time in seconds. */
  readonly time: number;
  /** The time that one-off animations go by: since the tag was first seen, or `time` once that has been set. */
  readonly age: number;
  /** Seconds of `time` per second; 0 while it stands still. */
  readonly rate: number;
  /** Device pixels per CSS pixel. */
  readonly pixelRatio: number;
  /** The frame is needed before this script ends, as for printing. */
  readonly urgent: boolean;
}

/** How to draw one set of values at any time. */
export interface Picture {
  /** Draws into `frame`, which starts out transparent. It should allocate nothing. */
  draw(frame: Frame): void;
  /** Whether the picture depends on time. */
  readonly animated?: boolean;
  /** The age at which an animation comes to rest. `ended` fires then. */
  readonly until?: number;
  /** Never drawn smaller to save time, because its pixels must match the screen's. */
  readonly exact?: boolean;
}

/** Something that a frame may have to wait for, such as a compiler or a seeking video. */
export interface Gate {
  ready(frame: Frame): boolean;
  /** The tag has stopped drawing. */
  idle?(): void;
}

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

export interface Size {
  /** Device pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/**
 * Holds everything that one plan uses. Plans are made afresh whenever a value, the size or an asset changes, and get
 * what is costly from `use()`. What a new plan no longer asks for is released, so nothing is freed by hand.
 */
export class Scope {
  /** Something that `use()` was asked for is still on its way. The plan is made again when it arrives. */
  loading = false;
  /** A video or a canvas is shown, so frames differ whatever the drawing does. */
  live = false;
  readonly gates: Gate[] = [];
  readonly layout: Layout = {};
  /** The files in use. `load` fires when they are all there and differ from last time. */
  readonly files: string[] = [];
  readonly #held = new Set<Entry>();
  readonly #holder = (): void => this.invalidate();

  constructor(
    /** The outermost tag. */
    readonly element: HTMLElement,
    readonly size: Size,
    /** Asks for a new plan. It is the same function for all plans of one tag or export, and so identifies it. */
    readonly invalidate: () => void,
  ) {}

  /**
   * The page's one value for `key`, which `create` makes if there is none. While a promised value loads this gives
   * `undefined`, and once it has failed this throws. A value's `dispose()` runs soon after the last plan lets go of it.
   */
  use<T>(key: string, create: (signal: AbortSignal) => Promise<T>): T | undefined;
  use<T>(key: string, create: (signal: AbortSignal) => T): T;
  use(key: string, create: (signal: AbortSignal) => unknown): unknown {
    const entry = hold(key, create, this.#holder);
    this.#held.add(entry);
    if (entry.error) throw entry.error;
    this.loading ||= entry.loading;
    return entry.value;
  }

  /** @internal */
  release(): void {
    for (const entry of this.#held) release(entry, this.#holder);
  }
}
