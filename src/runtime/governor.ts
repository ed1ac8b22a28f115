const SCALES = [1, 0.75, 0.5];
/** Frames longer than this on average, in seconds, count as load: under 40 a second. */
const SLOW = 1 / 40;
const WINDOW = 1;
const FIRST_WAIT = 3;

/**
 * Lowers the render scale while frames stay slow, and tries the next larger scale again after a wait that doubles each
 * time that proves too slow. It undoes a step that did not help, as when a battery saver holds the page at 30 Hz.
 */
export class Governor {
  #level = 0;
  #windowStart = NaN;
  #frames = 0;
  #slowWindows = 0;
  /** The frame time that led to the last step down, until that step has been judged. */
  #before = 0;
  #wait = FIRST_WAIT;
  #holdUntil = 0;

  get scale(): number {
    return SCALES[this.#level];
  }

  /** Counts an animation frame at `now`, in seconds. */
  tick(now: number): void {
    const elapsed = now - (this.#windowStart ||= now);
    if (this.#frames++ < 3 || elapsed < WINDOW) return;
    const frameTime = elapsed / (this.#frames - 1);
    const before = this.#before;
    this.#windowStart = now;
    this.#frames = 1;
    this.#before = 0;
    this.#slowWindows = frameTime > SLOW ? this.#slowWindows + 1 : 0;
    if (before && frameTime > before * 0.93) {
      this.#level--;
      this.#slowWindows = -this.#wait;
    } else if (this.#slowWindows > 1 && this.#level < SCALES.length - 1) {
      this.#level++;
      this.#before = frameTime;
      this.#holdUntil = now + this.#wait;
      this.#wait = Math.min(60, this.#wait * 2);
    } else if (frameTime <= SLOW && this.#level && now > this.#holdUntil) {
      this.#level--;
      this.#holdUntil = now + FIRST_WAIT;
    }
  }
}
