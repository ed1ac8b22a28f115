import { oncePerPage } from '../core/once-per-page.js';

/** A source of time for a group of tags. */
export interface Clock {
  /** Seconds. */
  readonly time: number;
  /** The timeline's length; 0 has no end. */
  readonly duration: number;
  /** Seconds of `time` per second. At 0 the tags need no frame loop. */
  readonly rate: number;
  /** Counts the jumps of its time. */
  readonly seeks: number;
  /** The sound that its tags inherit. */
  audio(): HTMLMediaElement | MediaStream | AudioNode | undefined;
}

/** How a tag finds its clock. The first clock on a page sets it, so that a page without one has no such code. */
export const clockLookup = oncePerPage<{ find?(element: Element, id: string): Clock | undefined }>(
  'clocks',
  () => ({}),
);
