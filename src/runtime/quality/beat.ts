/** Most displays show a frame on every beat, or on every second one, or twice a beat. In seconds. */
export const BEAT = 1 / 60;
/** A frame that comes this much before its beat still counts as on it. */
const SLACK = BEAT / 4;

/**
 * Page time, shifted by a few milliseconds so that the display's frames fall on whole beats. Tags that skip frames count
 * their intervals from its zero, so they skip evenly, and slow tags draw in the same frames.
 */
export class Beat {
  /** The time of the frame in hand, in seconds. */
  now = 0;
  #shift = 0;

  tick(pageSeconds: number): void {
    const time = pageSeconds - this.#shift;
    const error = time - BEAT * Math.round(time / BEAT);
    // Frames that lie between two beats, as on a faster display, must not pull at it.
    if (Math.abs(error) < 0.3 * BEAT) this.#shift += error / 4;
    this.now = pageSeconds - this.#shift;
  }

  /** The seconds until the first multiple of `interval` that follows a frame at `since`, or 0 if that has come. */
  waitAfter(since: number, interval: number): number {
    if (!interval) return 0;
    const next = (Math.floor((since + SLACK) / interval) + 1) * interval;
    return Math.max(0, next - SLACK - this.now);
  }
}
