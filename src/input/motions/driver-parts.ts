// What the kinds of motion are built from.
import type { Frame } from '../../core/frame.js';
import type { Css } from '../../params/param.js';
import { springTowards, type SpringState } from '../../time/spring.js';
import { approach, Transition, type Pace } from '../../time/transition.js';
import type { AudioSource } from '../sound/source.js';

/** Resolves CSS where a tag's values are read. */
export interface MotionCss extends Css {
  /** The text with each `var()` replaced; empty if one is undefined. */
  substitute(css: string): string;
}

/** All that a motion knows of its tag. */
export interface MotionContext {
  /** Warnings are given in its name. */
  readonly tag: Element;
  /** The element that the picture fills. */
  box(): Element;
  /** The element that the visitor hovers and presses. */
  trigger(): Element;
  css(): MotionCss;
  /** The tag's `audio`, or the one that it inherits. */
  audio(): AudioSource | undefined;
  /** The picture is on or near the screen. */
  isVisible(): boolean;
  /** Asks for a frame. */
  wake(): void;
}

export interface DriverContext extends MotionContext {
  /** Aborts when the driver is to stop listening. */
  readonly signal: AbortSignal;
  /** The parameter's default, if that is a point. */
  readonly restingPoint: readonly number[];
}

/** The frame that a motion is brought up to. */
export interface Moment extends Pick<Frame, 'time' | 'rate' | 'period' | 'exported' | 'mediaTime'> {
  /** Page seconds. Answers to the visitor go by these, so a paused tag answers too. */
  readonly now: number;
  /** Counts the jumps of the tag's time. */
  readonly seeks: number;
  /** A picture shows. */
  readonly drawn: boolean;
  /** The system asks for reduced motion, or the page has paused all its tags. */
  readonly reduced: boolean;
}

/** How far a motion is through its stops, from 0 to 1. A motion without stops gives its value, a point. */
export type Progress = number | readonly number[];

/** Turns some input into a motion's progress. */
export interface Driver {
  at(moment: Moment, pace: Pace): Progress;
  /** After `at()`: the progress will change without any event, so another frame is needed. */
  moving: boolean;
  /** After `at()`: the right progress for that moment waits for something to load. */
  loading?: boolean;
}

/** Goes to the last stop while `isOn` holds, and back. */
export function toggle(isOn: (moment: Moment) => boolean, startsOn: boolean): Driver {
  let transition = new Transition(startsOn ? 1 : 0);
  return {
    moving: false,
    at(moment, pace) {
      const target = isOn(moment) ? 1 : 0;
      if (moment.reduced) transition = new Transition(target);
      else transition.aim(moment.now, target, pace);
      this.moving = !transition.restsAt(moment.now);
      return transition.at(moment.now, pace);
    },
  };
}

/** Follows a progress, as a list of one number, or a point, smoothed. Under reduced motion it holds `still`. */
export function follower(target: (moment: Moment) => readonly number[], still: readonly number[]): Driver {
  let states: SpringState[] | undefined;
  let lastTime = 0;
  return {
    moving: false,
    at(moment, { duration, bounce, ease }) {
      const wanted = moment.reduced ? still : target(moment);
      // After a rest, no time has passed for the new target.
      const elapsed = this.moving ? moment.now - lastTime : 0;
      const from = moment.reduced ? undefined : states;
      states = wanted.map((goal, i) => {
        if (!from) return { value: goal, velocity: 0 };
        if (bounce !== undefined) return springTowards(from[i], goal, elapsed, { duration, bounce });
        return { value: approach(from[i].value, goal, elapsed, duration), velocity: 0 };
      });
      this.moving = states.some(({ value, velocity }, i) => value !== wanted[i] || velocity !== 0);
      lastTime = moment.now;
      if (states.length > 1) return states.map(({ value }) => value);
      return bounce === undefined ? ease(states[0].value) : states[0].value;
    },
  };
}
