// A slideshow as a pure function of time.

export interface Timetable {
  /** Seconds for each slide, of which the last `duration` go to the transition. */
  readonly interval: number;
  readonly duration: number;
}

/** Under a `period`, the interval is stretched so that whole rounds of the slides fit. */
export function timetableOf(interval: number, duration: number, period: number, count: number): Timetable {
  const fitted = period ? period / (count * Math.max(1, Math.round(period / (count * interval)))) : interval;
  return { interval: fitted, duration: Math.min(fitted, duration * Math.min(1, fitted / interval)) };
}

/** The slides gone by at a time. The fraction is the progress of a transition. */
export function positionAt(time: number, { interval, duration }: Timetable): number {
  // The nudge keeps a time of exactly n intervals on slide n, however it was rounded.
  const whole = Math.floor(time / interval + 1e-9);
  const begun = time - (whole + 1) * interval + duration;
  return begun > 1e-9 && duration ? whole + begun / duration : whole;
}

/** The seconds for which a slide at rest stays so, while time passes at this rate. */
export function restLeft(time: number, rate: number, timetable: Timetable): number {
  const { interval, duration } = timetable;
  const start = Math.floor(positionAt(time, timetable)) * interval;
  return Math.max(0, ((rate > 0 ? start + interval - duration : start) - time) / rate);
}
