import type { Frame } from '../core/frame.js';
import { FloatBuffers } from './feedback-buffers.js';

const STEP_RATE = 60;
/** The most steps that are made up for: one minute's, and step 0. */
const MOST_REPLAYED = 60 * STEP_RATE + 1;
/** This many steps in a frame are ordinary, and are not timed. */
const UNTIMED = 2;
/** The milliseconds of one frame that go to catching up. A tag at rest shows nothing else, so it can take longer. */
const PLAYING_SLICE = 12;
const RESTING_SLICE = 40;

export interface FeedbackRun {
  /** Draws the buffers once. `count` steps have gone before, and `time` is this one's, in seconds. */
  step(count: number, time: number): void;
  /** A value that the steps read has changed since the last frame. */
  readonly changed: boolean;
  /** Input has gone into the state that no replay would bring back. */
  readonly live: boolean;
  /** Called when steps are left out, because they are past the limit. */
  skipping(): void;
  /** For an export: the same feedback on the page, to go on from when a replay is past the limit. */
  readonly original?: Feedback;
}

/** The seconds for which feedback has run: its age, but its time in a loop and in the still of reduced motion. */
const runningTime = ({ age, time, period }: Frame): number => Math.max(0, period || age - time > 1e5 ? time : age);

/** The nudge keeps a time of exactly n/60 in step n, however it was rounded. */
const stepsBy = (time: number): number => Math.floor(time * STEP_RATE + 1e-6) + 1;

/** Buffers that depend on their own past. Fixed steps from time 0 make them a function of time all the same. */
export class Feedback extends FloatBuffers {
  /** The steps that the buffers have been through. */
  count = 0;
  /** The steps by which time is ahead of that count for good. */
  #skipped = 0;
  #due = 0;
  /** A loop's cross-fade comes back to the end of the period in every round, so the state there is kept. */
  readonly #mark = new FloatBuffers(this.mipmapped);
  #markAt = 0;

  /** The time of the last step, in seconds. */
  get time(): number {
    return (this.count + this.#skipped - 1) / STEP_RATE;
  }

  /** Steps towards a frame's time for one slice, and says whether it got there. */
  advance(frame: Frame, run: FeedbackRun): boolean {
    const due = stepsBy(runningTime(frame));
    const replayable = due <= MOST_REPLAYED;
    const resized = frame.width !== this.width || frame.height !== this.height;
    // Steps cannot be undone, so the state holds while time runs backwards.
    const holds = frame.rate < 0 && this.intact;
    const passed = !holds && due < this.count + this.#skipped;
    const edited = !run.live && (resized || (run.changed && !frame.rate && due === this.#due));
    this.#due = due;
    const markAt = frame.period && stepsBy(frame.period);
    if (resized || run.changed || markAt !== this.#markAt) this.#mark.dispose();
    this.#markAt = markAt;
    if (!this.intact || (replayable && (passed || edited))) {
      const marked = this.#mark.intact && due >= markAt;
      this.reset(frame.width, frame.height, marked ? this.#mark : undefined);
      this.count = marked ? markAt : 0;
      this.#skipped = 0;
    } else if (resized) this.reset(frame.width, frame.height, this);
    if (holds && this.count) return true;
    const owed = due - this.count - this.#skipped;
    if (owed < 0 || owed > MOST_REPLAYED) this.#skip(due, run);
    return this.#runSlice(due - this.#skipped, frame.rate ? PLAYING_SLICE : RESTING_SLICE, run);
  }

  override dispose(): void {
    super.dispose();
    this.#mark.dispose();
  }

  /** Gives up on the steps that are owed, and goes on from the last state. */
  #skip(due: number, run: FeedbackRun): void {
    const { original } = run;
    if (!this.count && original?.intact) {
      this.reset(this.width, this.height, original);
      this.count = original.count;
    }
    this.#skipped = due - Math.max(1, this.count);
    run.skipping();
  }

  /** GL calls return at once, so each batch is waited for, and the next is as long as the time that is left allows. */
  #runSlice(goal: number, milliseconds: number, run: FeedbackRun): boolean {
    if (goal - this.count <= UNTIMED) return this.#runTo(goal, run);
    this.waitUntilDrawn();
    const start = performance.now();
    const first = this.count;
    for (let batch = 1; batch >= 1;) {
      if (this.#runTo(Math.min(goal, this.count + Math.floor(batch)), run)) return true;
      this.waitUntilDrawn();
      const spent = performance.now() - start + 0.01;
      const done = this.count - first;
      batch = Math.min(4 * done, (done * (milliseconds - spent)) / spent);
    }
    return false;
  }

  #runTo(count: number, run: FeedbackRun): boolean {
    while (this.count < count) {
      run.step(this.count++, this.time);
      if (this.count === this.#markAt) this.#mark.reset(this.width, this.height, this);
    }
    return this.count + this.#skipped >= this.#due;
  }
}
