import { oncePerPage } from '../core/once-per-page.js';

const clock = oncePerPage('clock', () => ({ seconds: 0, fresh: false }));
const expire = (): void => {
  clock.fresh = false;
};

/** Seconds since the page opened. It never runs backwards, and stands still within a frame or a run of script. */
export function pageTime(): number {
  if (!clock.fresh) {
    beginFrame(performance.now());
    queueMicrotask(expire);
  }
  return clock.seconds;
}

/** Pins the clock to an animation frame's time stamp until `endFrame()`. */
export function beginFrame(milliseconds: number): void {
  clock.seconds = Math.max(clock.seconds, milliseconds / 1000);
  clock.fresh = true;
}

export const endFrame = expire;
