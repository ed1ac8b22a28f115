const SCALES = [1, 0.75, 0.5];
/** Frames longer than this, in seconds, are slow: under 40 a second. */
export const SLOW_FRAME = 1 / 40;
/** Frames are judged by their average over this many seconds. */
const WINDOW = 1;
const FIRST_WAIT = 3;
const LONGEST_WAIT = 60;

/**
 * One scale for all tags, for a page that is slow with no one tag to blame. It goes down while frames stay slow, and
 * tries the next larger scale after a wait that doubles each time. A step that does not help is undone, and that pace is
 * then taken for the display's own, as under a battery saver, until faster frames are seen.
 */
export class Governor {
  #level = 0;
  #windowEnd = 0;
  #frames = 0;
  #seconds = 0;
  #slowWindows = 0;
  /** The frame time that led to the last step down, until that step has been judged. */
  #before = 0;
  /** Frames longer than this are slow on this display. */
  #limit = SLOW_FRAME;
  #wait = FIRST_WAIT;
  #holdUntil = 0;

  get scale(): number {
    return SCALES[this.#level];
  }

  /** Goes back to full size, and remembers only the display's pace. */
  reset(): void {
    this.#level = 0;
    this.#frames = 0;
    this.#seconds = 0;
    this.#slowWindows = 0;
    this.#before = 0;
    this.#wait = FIRST_WAIT;
  }

  /** Counts a frame at `now` that took `seconds`. `toBlame` says that drawing the tags is a large part of that. */
  tick(now: number, seconds: number, toBlame: boolean): void {
    if (!this.#frames) this.#windowEnd = now + WINDOW;
    this.#frames++;
    this.#seconds += seconds;
    if (this.#frames < 3 || now < this.#windowEnd) return;
    this.#judge(now, this.#seconds / this.#frames, toBlame);
    this.#frames = 0;
    this.#seconds = 0;
  }

  #judge(now: number, frameTime: number, toBlame: boolean): void {
    const before = this.#before;
    this.#before = 0;
    if (frameTime <= SLOW_FRAME) this.#limit = SLOW_FRAME;
    const slow = frameTime > this.#limit;
    this.#slowWindows = slow && toBlame ? this.#slowWindows + 1 : 0;
    if (before && frameTime > before * 0.93) {
      this.#level--;
      this.#slowWindows = 0;
      this.#limit = before * 1.15;
    } else if (this.#slowWindows > 1 && this.#level < SCALES.length - 1) {
      this.#level++;
      this.#before = frameTime;
      this.#holdUntil = now + this.#wait;
      this.#wait = Math.min(LONGEST_WAIT, this.#wait * 2);
    } else if (!slow && this.#level && now > this.#holdUntil) {
      this.#level--;
      this.#holdUntil = now + FIRST_WAIT;
    }
  }
}
