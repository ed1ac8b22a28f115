import { FINISHED_AGE, type MutableFrame } from '../core/frame.js';
import type { Clock } from '../time/clocks.js';
import { pageTime } from '../time/page-clock.js';
import { Timeline } from '../time/timeline.js';

let query: MediaQueryList | undefined;
export const reducedMotion = (): MediaQueryList => {
  query ??= matchMedia('(prefers-reduced-motion:reduce)');
  return query;
};

/** A tag's time: a timeline over the page clock or a group's clock, which reduced motion can hold at a still. */
export class Playback {
  /** Until the tag has first updated, pausing and the rate count from time 0, so that twins agree whenever they came. */
  started = false;
  /** The system asks for reduced motion. Kept here because asking it on every frame is slow. */
  reduced = false;
  /** `play()` has been called, which overrides reduced motion. */
  motionAllowed = false;
  offset = 0;
  period = 0;
  #timeline = new Timeline();
  #clock?: Clock;
  #paused = false;
  #rate = 1;
  /** What `configure({ paused })` does to it. A tag that has not started has no frame to hold, and shows its still. */
  #pagePause?: 'held' | 'still';
  #sought?: number;
  #firstSeen?: number;
  #seeks = 0;

  constructor(private readonly stillTime: number) {}

  get clock(): Clock | undefined {
    return this.#clock;
  }

  /** A clock deals with reduced motion for its tags. */
  get still(): boolean {
    const wanted = (this.reduced && !this.motionAllowed) || this.#pagePause === 'still';
    return wanted && !this.#clock && !this.#paused;
  }

  /** The page is paused, and holds it at the time that it had reached. A clock does that for its tags. */
  get held(): boolean {
    return this.#pagePause === 'held' && !this.#clock;
  }

  /** Motions jump to where they are going, and those that never end stand still. */
  get calm(): boolean {
    return (this.reduced && !this.motionAllowed) || !!this.#pagePause;
  }

  get time(): number {
    return (this.still ? (this.#sought ?? this.stillTime) : this.#timeline.at(this.#source)) + this.offset;
  }

  get rate(): number {
    return this.#paused || this.still || this.held ? 0 : this.#rate * (this.#clock?.rate ?? 1);
  }

  /** Counts the jumps of its time. */
  get seeks(): number {
    return this.#seeks + (this.#clock?.seeks ?? 0);
  }

  get #source(): number {
    return this.#clock ? this.#clock.time : pageTime();
  }

  /** Without a time, goes back to following its source as a new tag would. The offset is added to the time. */
  seek(time?: number): void {
    this.#sought = time;
    this.#seeks++;
    this.#timeline.seek(time === undefined ? 0 : this.#source, this.#sought ?? 0);
  }

  /** It takes effect with the next `set()`. */
  setPagePaused(paused: boolean): void {
    if (!paused) this.#pagePause = undefined;
    else this.#pagePause ??= this.started ? 'held' : 'still';
  }

  set(paused: boolean, rate: number): void {
    if (this.started && this.still && paused) this.#timeline.seek(this.#source, this.time - this.offset);
    this.#paused = paused;
    this.#rate = rate;
    if (!this.started && this.#sought !== undefined) this.#timeline.seek(this.#source, this.#sought);
    this.#timeline.setRate(paused || this.held ? 0 : rate, this.started ? this.#source : undefined);
  }

  /** A playing tag falls in with its new source. A paused one keeps its frame. */
  follow(clock?: Clock): void {
    if (clock === this.#clock) return;
    this.#clock = clock;
    if (!this.#paused) this.seek();
  }

  read(frame: MutableFrame, seen: boolean): void {
    const time = this.time;
    frame.time = time;
    const fromZero = this.#clock || this.#sought !== undefined;
    // A one-off animation that the page's pause has kept from starting shows its end, so that it hides nothing.
    const skipped = this.still || (this.held && !this.#paused && this.#firstSeen === undefined);
    if (seen && !skipped) this.#firstSeen ??= time;
    if (fromZero) frame.age = time;
    else frame.age = skipped ? FINISHED_AGE : time - (this.#firstSeen ?? time);
    frame.rate = this.rate;
    frame.period = this.period;
  }
}
