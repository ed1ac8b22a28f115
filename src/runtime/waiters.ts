import { isLost } from '../gl/context.js';
import type { TagCanvas } from './presenters/tag-canvas.js';

/** A lost context may never come back, so callers wait only this long for it. */
export const RESTORE_PATIENCE_MS = 1000;

/** The callers of one tag's `whenRendered()`. */
export class Waiters {
  readonly #waiting: (() => void)[] = [];
  #ticket = 0;

  constructor(private readonly canvas: TagCanvas) {}

  get any(): boolean {
    return this.#waiting.length > 0;
  }

  add(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /**
   * Lets them go after a frame that has changed nothing, which gives a box that the plan resized time to be measured and
   * drawn. Says whether it needs another frame.
   */
  frame(unsettled: boolean): boolean {
    if (isLost()) setTimeout(() => isLost() && this.resolve(), RESTORE_PATIENCE_MS);
    else if (unsettled) this.#ticket = this.canvas.nextTicket;
    else if (!this.canvas.awaits(this.#ticket)) this.resolve();
    return !isLost();
  }

  resolve(): void {
    // A presenter hands this frame's pictures over one by one, in the microtasks of this task.
    for (const resolve of this.#waiting.splice(0)) setTimeout(resolve);
  }
}
