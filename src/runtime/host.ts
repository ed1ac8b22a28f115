import type { MutableFrame } from '../core/frame.js';
import type { Layout } from '../core/layout.js';
import type { Planner } from './painting.js';

/** Settings that trade quality for time. */
export interface Quality {
  /** The least time between frames, in seconds. */
  interval: number;
  maxPixelRatio: number;
  /** It may be drawn smaller while the page cannot keep up. */
  adaptive: boolean;
}

/** Where a tag's newest values stand, as CSS sees it in `:state()`. */
export type LoadState = 'loading' | 'ready' | 'error';

/** What the runtime needs of an outermost tag. */
export interface Host {
  readonly element: HTMLElement;
  /** The element that the canvas lies in. */
  readonly box: HTMLElement;
  readonly plan: Planner;
  readonly quality: Quality;
  /** Whether time can pass the same point again without the runtime being told. */
  readonly repeats: boolean;
  /** Sets the frame's `time`, `age` and `rate`. */
  readTime(frame: MutableFrame, seen: boolean): void;
  /** Applies a plan's layout. `drawn` says whether a picture shows. */
  arrange(layout: Layout, drawn: boolean): void;
  setState(state: LoadState): void;
  showPoster(shown: boolean): void;
  /** Looks for the tag's clock again. */
  relink(): void;
  emit(type: string, error?: Error): void;
}
