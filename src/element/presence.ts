import { signals } from '../core/signals.js';
import { reducedMotion } from './playback.js';

/** A slow frame moves it on by no more than this many seconds, so that a stall does not swallow the animation. */
const LONGEST_STEP = 0.1;
/** A tab that gets no frames for this many milliseconds is at its goal at once. */
const FRAMES_STOPPED = 1000;

/** Whether a change should be a cut: nobody sees it, or the visitor has asked for less motion. */
export const skipsMotion = (): boolean => document.hidden || reducedMotion().matches;

/** How much of something shows, from 0 to 1. It travels by the clock, as a CSS transition does, and can turn round. */
export class Presence {
  readonly #value = signals.signal(1);
  #stop?: (arrived: boolean) => void;

  constructor(private readonly changed: (value: number) => void) {}

  /** A plan that reads it follows it. */
  get value(): number {
    return this.#value.value;
  }

  /** Jumps there, and ends any travel. */
  set(value: number): void {
    this.#stop?.(false);
    this.#move(value);
  }

  /** `seconds` is the time for the whole way. Gives whether it arrived, or was sent elsewhere first. */
  travel(goal: 0 | 1, seconds: number): Promise<boolean> {
    this.#stop?.(false);
    if (!seconds || skipsMotion()) {
      this.#move(goal);
      return Promise.resolve(true);
    }
    return new Promise((resolve) => {
      let request = 0;
      let timer = 0;
      let last = performance.now();
      const stop = (arrived: boolean): void => {
        cancelAnimationFrame(request);
        clearTimeout(timer);
        this.#stop = undefined;
        if (arrived) this.#move(goal);
        resolve(arrived);
      };
      const wait = (): void => {
        clearTimeout(timer);
        request = requestAnimationFrame(step);
        timer = window.setTimeout(() => (document.hidden ? stop(true) : step()), FRAMES_STOPPED);
      };
      const step = (): void => {
        cancelAnimationFrame(request);
        const now = performance.now();
        const elapsed = (now - last) / 1000;
        const share = (elapsed * 1000 < FRAMES_STOPPED ? Math.min(elapsed, LONGEST_STEP) : elapsed) / seconds;
        const value = this.#value.peek();
        last = now;
        if (share >= Math.abs(goal - value)) return stop(true);
        this.#move(goal ? value + share : value - share);
        wait();
      };
      this.#stop = stop;
      wait();
    });
  }

  #move(value: number): void {
    this.#value.value = value;
    this.changed(value);
  }
}
