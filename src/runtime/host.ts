import type { MutableFrame } from '../core/frame.js';
import type { PlanLayout } from '../core/layout.js';
import type { FileSettings, Scope } from '../core/scope.js';
import type { Picture } from '../picture/picture.js';

/** A tag's own settings that trade quality for time. */
export interface Quality {
  /** The most frames a second. 0 is every frame, and `auto` is as many as it takes for the motion to look smooth. */
  fps: number | 'auto';
  /** The most device pixels per CSS pixel while it moves, if the page has set that. */
  maxPixelRatio?: number;
  /** It may be drawn smaller while the page cannot keep up. */
  adaptive: boolean;
}

/** Where a tag's newest values stand, as CSS sees it in `:state()`. */
export type LoadState = 'loading' | 'ready' | 'error';

/** The place on the page where one view shows. It is all that the runtime knows of a tag, which may have many. */
export interface Host {
  /** The outermost tag. */
  readonly element: HTMLElement;
  /** The element that the canvas lies in. */
  readonly box: HTMLElement;
  /** Makes the picture from the tag's values as they are now. */
  readonly plan: (scope: Scope) => Picture | undefined;
  readonly fileSettings: FileSettings;
  readonly quality: Quality;
  /** It fetches nothing until it is near the screen. */
  readonly lazy: boolean;
  /** Whether time can pass the same point again without the runtime being told. */
  readonly repeats: boolean;
  /** Sets the frame's `time`, `age`, `rate` and `period`. */
  readTime(frame: MutableFrame, seen: boolean): void;
  /** Applies a plan's layout. */
  arrange(layout: PlanLayout): void;
  /**
   * While `suspended`, the canvas is not kept up to date, because the GL context is lost or the page cannot afford the
   * effect. A picture that replaces the page's own content must give way to that content meanwhile.
   */
  setSuspended(suspended: boolean): void;
  setState(state: LoadState): void;
  showPoster(shown: boolean): void;
  /** Looks for the tag's clock again. */
  relink(): void;
  emit(type: string, error?: Error): void;
}
