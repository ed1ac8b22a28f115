import { whenGpuDone } from '../gl/fence.js';

/** A batch is at most this many times as long as the last one that was timed. */
const MOST_GROWTH = 4;

/**
 * Sizes the batches of steps by which a simulation catches up, one to a frame. GL calls return at once, so a fence says
 * later how long a batch took. That includes the rest of its frame, which the quickest batch so far stands for.
 */
export class StepBatches {
  /** The last batch that was timed, and the quickest one. Times are in milliseconds. */
  #last?: { steps: number; time: number };
  #quickest = Infinity;
  #isTiming = false;
  #wasFull = false;

  /** The GPU is still at work on a batch that took all of its time. */
  get busy(): boolean {
    return this.#isTiming && this.#wasFull;
  }

  /** Calls `draw` with as many of the steps that are `owed` as should add `milliseconds` to the frame. */
  run(owed: number, milliseconds: number, draw: (steps: number) => void): void {
    const steps = Math.min(owed, this.#stepsWithin(milliseconds));
    const start = performance.now();
    draw(steps);
    this.#wasFull = steps < owed;
    if (!this.#isTiming) void this.#time(steps, start);
  }

  #stepsWithin(milliseconds: number): number {
    if (!this.#last) return 1;
    const { steps, time } = this.#last;
    // Where frames are slow anyway, a short batch would hardly advance.
    const allowed = this.#quickest + Math.max(milliseconds, this.#quickest / 2);
    return Math.max(1, Math.round(steps * Math.min(MOST_GROWTH, allowed / time)));
  }

  async #time(steps: number, start: number): Promise<void> {
    this.#isTiming = true;
    await whenGpuDone();
    this.#isTiming = false;
    const time = performance.now() - start;
    this.#last = { steps, time };
    // No batch is shorter than one step, so that shows when the rest of the frame has become slower.
    this.#quickest = steps === 1 ? time : Math.min(this.#quickest, time);
  }
}
