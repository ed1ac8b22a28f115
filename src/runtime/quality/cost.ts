/** A tag that takes longer than this to draw, in seconds, is costly. */
export const COSTLY = 0.012;
const SMALLEST_SCALE = 0.25;
/** Past this at its smallest, it draws less often: so seldom that it takes this share of the time. */
const TOO_SLOW = 0.025;
const SHARE_OF_TIME = 0.2;
/** A tag with no moving neighbours holds back only the page's own work, and so is given more. */
const TOO_SLOW_ALONE = 0.1;

/** What one tag costs, and how it gives way. */
export class Cost {
  /** The most of its size at which it may draw. */
  scale = 1;
  /** The least time between its frames, in seconds. */
  interval = 0;
  /** What a frame takes at that scale. */
  seconds = 0;
  /** What the last frame that was timed would have taken at full size. */
  #last = 0;

  get givesWay(): boolean {
    return this.scale < 1 || this.interval > 0;
  }

  /**
   * Takes in the seconds that a frame at `scale` took. The lesser of two timings counts, since one may have been held
   * up, unless the page has just `stalled` for about as long.
   */
  measured(seconds: number, scale: number, mayShrink: boolean, alone: boolean, stalled = Infinity): void {
    const whole = seconds / scale ** 2;
    const steady = seconds > stalled / 3 ? whole : Math.min(whole, this.#last);
    this.#last = whole;
    const wanted = mayShrink && steady > COSTLY * (alone ? 2 : 1) ? Math.sqrt(COSTLY / steady) : 1;
    this.scale = Math.max(SMALLEST_SCALE, Math.ceil(8 * wanted) / 8);
    this.seconds = steady * this.scale ** 2;
    this.interval = this.seconds > (alone ? TOO_SLOW_ALONE : TOO_SLOW) ? this.seconds / SHARE_OF_TIME : 0;
  }
}
