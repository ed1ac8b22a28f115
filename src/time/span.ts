/** The stretch of time that a clock covers. */
export interface Span {
  /** Seconds; 0 has no ends at all. */
  duration: number;
  loop: boolean;
}

/** What a clock without an end shows under reduced motion: late enough for most one-off animations to be over. */
const ENDLESS_STILL = 10;

/** Wraps or clamps a time. Both ends belong to a loop, so that a scrubber can reach its last frame. */
export function fitTime({ duration, loop }: Span, time: number): number {
  if (!duration || (time >= 0 && time <= duration)) return time;
  if (loop) return (time % duration) + (time < 0 ? duration : 0);
  return time < 0 ? 0 : duration;
}

/** The real seconds until a playhead moving at `rate` meets an end. */
export const timeLeft = (span: Span, time: number, rate: number): number =>
  span.duration && !span.loop && rate ? ((rate > 0 ? span.duration : 0) - fitTime(span, time)) / rate : Infinity;

/** The time that stands for the whole span: the outcome of what ends, and the middle of what repeats. */
export const stillOf = ({ duration, loop }: Span): number => (loop ? duration / 2 : duration) || ENDLESS_STILL;
