// What moves each kind of motion.
import type { Frame } from '../../core/frame.js';
import type { MotionKind } from '../../params/motion.js';
import { frac } from '../../time/frac.js';
import { cyclesAt } from '../../time/period.js';
import { approach, Transition, type Pace } from '../../time/transition.js';
import { pointerPlace } from '../pointer.js';
import { scrollProgress, watchScroll, whenWellInView } from '../scrolling.js';
import type { Tag } from '../tag.js';
import { triggerOf } from './trigger.js';
import { visitorOf } from './visitor.js';

export interface Moment extends Pick<Frame, 'time' | 'rate' | 'period'> {
  /** Page seconds. Answers to the visitor go by these, so a paused tag answers too. */
  readonly now: number;
  /** A picture shows. */
  readonly drawn: boolean;
  /** The system asks for reduced motion. */
  readonly reduced: boolean;
}

/** A progress through the stops, or for `pointer()` a point. */
export type Place = number | readonly number[];

export interface Driver {
  at(moment: Moment, pace: Pace): Place;
  /** Its place will change without any event. */
  moving: boolean;
}

export interface DriverContext {
  readonly tag: Tag;
  readonly signal: AbortSignal;
  /** Where `pointer()` rests. */
  readonly rest: readonly number[];
  /** Asks for a frame. */
  wake(): void;
}

/** Listens to the visitor, and wakes the tag only when `read` gives something new. Gives the newest reading. */
function watchVisitor<T>({ tag, signal, wake }: DriverContext, follows: boolean, read: () => T): () => T {
  const { listeners } = visitorOf(tag.ownerDocument);
  let last = read();
  const changed = (): void => void (last === (last = read()) || wake());
  listeners.set(changed, follows);
  signal.addEventListener('abort', () => listeners.delete(changed));
  return () => last;
}

/** Goes to the last stop while `on` holds, and back. */
function toggle(on: (moment: Moment) => boolean, initial: boolean): Driver {
  let transition = new Transition(+initial);
  return {
    moving: false,
    at(moment, pace) {
      if (moment.reduced) transition = new Transition(+on(moment));
      else transition.aim(moment.now, +on(moment), pace);
      this.moving = !transition.restsAt(moment.now);
      return transition.at(moment.now, pace);
    },
  };
}

/** Follows a progress or a point, smoothed. Under reduced motion it holds `still`. */
function follower(target: () => readonly number[], still: readonly number[]): Driver {
  let values: number[] | undefined = undefined;
  let last: number = 0;
  return {
    moving: false,
    at({ now, reduced }, { duration, ease }) {
      const wanted = reduced ? still : target();
      // After a rest, no time has passed for the new target.
      const elapsed = this.moving ? now - last : 0;
      values = wanted.map((each, i) => (values && !reduced ? approach(values[i], each, elapsed, duration) : each));
      this.moving = values.some((value, i) => value !== wanted[i]);
      last = now;
      return values.length > 1 ? values : ease(values[0]);
    },
  };
}

function state(context: DriverContext, holds: 'hovers' | 'presses'): Driver {
  const { tag } = context;
  const on = watchVisitor(context, false, () => visitorOf(tag.ownerDocument)[holds](triggerOf(tag)));
  return toggle(on, on());
}

/** The pointer's place in the trigger, or with no `axis` in the tag's own box, while it is on the trigger. */
function pointer(context: DriverContext, axis?: 0 | 1): Driver {
  const { tag } = context;
  const visitor = visitorOf(tag.ownerDocument);
  const rest = axis === undefined ? context.rest : [0.5];
  const event = watchVisitor(context, true, () => (visitor.points(triggerOf(tag)) ? visitor.pointer : undefined));
  let measured: PointerEvent | undefined = undefined;
  let place: readonly number[] = rest;
  const measure = (now?: PointerEvent): readonly number[] => {
    if (!now) return rest;
    if (axis === undefined) return pointerPlace(tag.root.boxController!.box, now);
    return [Math.min(1, Math.max(0, pointerPlace(triggerOf(tag), now)[axis]))];
  };
  return follower(() => (measured === event() ? place : (place = measure((measured = event())))), rest);
}

export const DRIVERS: Record<MotionKind, (context: DriverContext) => Driver> = {
  hover: (context) => state(context, 'hovers'),
  press: (context) => state(context, 'presses'),
  view({ tag, signal, wake }) {
    let seen = false;
    whenWellInView(tag.root.boxController!.box, () => ((seen = true), wake()), signal);
    return toggle(({ reduced, drawn }) => reduced || (seen && drawn), false);
  },
  scroll({ tag, signal, wake }) {
    const { box, view } = tag.root.boxController!;
    watchScroll(box, () => view.visible && wake(), signal);
    return follower(() => [scrollProgress(box, 'view')], [0.5]);
  },
  'pointer-x': (context) => pointer(context, 0),
  'pointer-y': (context) => pointer(context, 1),
  pointer: (context) => pointer(context),
  loop: () => ({
    moving: false,
    at({ time, rate, period }, { duration, delay }) {
      this.moving = rate !== 0;
      return frac(cyclesAt({ time: time - delay, period }, 1 / duration));
    },
  }),
};
