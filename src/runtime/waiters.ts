import { isLost } from '../gl/context.js';
import { renderer } from './renderer.js';

/** A lost context may never come back, so callers wait only this long for it. */
export const RESTORE_PATIENCE_MS = 1000;

/** Resolves once the pictures of the frame in hand are on their canvases. */
export async function whenPresented(): Promise<void> {
  // The frame's script must end first.
  await Promise.resolve();
  await renderer.presenter.done;
}

/** The callers of one view's `whenDrawn()`. */
export class ViewWaiters {
  readonly #waiting: (() => void)[] = [];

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
    else if (!unsettled) this.resolve();
    return !isLost();
  }

  resolve(): void {
    for (const resolve of this.#waiting.splice(0)) void whenPresented().then(() => setTimeout(resolve));
  }
}
