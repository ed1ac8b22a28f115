import { easingOf } from './easing.js';
import { springEasing } from './spring.js';

export interface Timing {
  /** Seconds: of a transition, of a loop's whole round, or that a following value takes to catch up. */
  readonly duration: number;
  /** A CSS easing function, or a spring, as it was written. */
  readonly easing: string;
  /** Present for a spring. */
  readonly bounce?: number;
  readonly delay: number;
}

/** A timing, ready to use. */
export interface Pace extends Timing {
  ease(progress: number): number;
}

export const paceOf = (timing: Timing): Pace => ({
  ...timing,
  ease: timing.bounce === undefined ? easingOf(timing.easing) : springEasing(timing.bounce),
});

/** A number on its way to a target, as a pure function of time. A new target starts from where it is, so it never jumps. */
export class Transition {
  #from: number;
  #start = -Infinity;
  #length = 0;

  constructor(public target: number) {
    this.#from = target;
  }

  at(now: number, { ease }: Pace): number {
    if (this.restsAt(now)) return this.target;
    return now <= this.#start
      ? this.#from
      : this.#from + (this.target - this.#from) * ease((now - this.#start) / this.#length);
  }

  restsAt(now: number): boolean {
    return now >= this.#start + this.#length;
  }

  /** As in CSS, the way back from halfway takes half the time. A spring swings as slowly however short its way. */
  aim(now: number, target: number, pace: Pace): void {
    if (target === this.target) return;
    this.#from = this.at(now, pace);
    this.target = target;
    this.#start = now + pace.delay;
    const share = pace.bounce === undefined ? Math.min(1, Math.abs(target - this.#from)) : 1;
    this.#length = pace.duration * share;
  }
}

/** After `duration` seconds a follower has come within 2% of its target. */
const STEEPNESS = 4;
const CLOSE_ENOUGH = 5e-4;

/** Where a number that follows a target is `elapsed` seconds later. It does not depend on the frame rate. */
export function approach(value: number, target: number, elapsed: number, duration: number): number {
  const left = duration ? (value - target) * Math.exp((-STEEPNESS * elapsed) / duration) : 0;
  return Math.abs(left) < CLOSE_ENOUGH ? target : target + left;
}
