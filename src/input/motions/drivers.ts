// The drivers that follow the pointer, the scroll and the tag's time.
import { frac } from '../../time/frac.js';
import { cyclesAt } from '../../time/period.js';
import { pointerPlace } from '../pointer-place.js';
import { pointerTrackerOf, type PointerChange, type PointerTracker } from '../pointer.js';
import { scrollProgress, watchScroll, whenWellInView } from '../scroll.js';
import { follower, toggle, type Driver, type DriverContext } from './driver.js';

/** Keeps a reading of the pointer up to date, and wakes the tag only when it is a new one. */
function watchReading<T>(context: DriverContext, read: (tracker: PointerTracker, trigger: Element) => T): () => T {
  let trigger = context.trigger();
  let hovered: EventTarget | undefined;
  const tracker = pointerTrackerOf(trigger);
  let reading = read(tracker, trigger);

  function update(change?: PointerChange): void {
    // Finding the trigger walks up the tree, which is too much for every move within one element.
    if (change?.type !== 'move' || change.path[0] !== hovered) trigger = context.trigger();
    hovered = change?.path[0];
    const latest = read(tracker, trigger);
    if (latest !== reading) context.wake();
    reading = latest;
  }

  tracker.watch(context.box(), update, context.signal);
  return () => reading;
}

export function onHover(context: DriverContext): Driver {
  const hovers = watchReading(context, (tracker, trigger) => tracker.hovers(trigger));
  return toggle(hovers, hovers());
}

export function onPress(context: DriverContext): Driver {
  const presses = watchReading(context, (tracker, trigger) => tracker.presses(trigger));
  return toggle(presses, presses());
}

/** Follows what `measure` makes of the pointer while it is over the trigger, and otherwise returns to `rest`. */
function followPointer(
  context: DriverContext,
  rest: readonly number[],
  measure: (pointer: PointerChange) => readonly number[],
): Driver {
  const pointer = watchReading(context, (tracker, trigger) => (tracker.isOver(trigger) ? tracker.latest : undefined));
  let measured: PointerChange | undefined;
  let place = rest;
  return follower(() => {
    const latest = pointer();
    if (latest !== measured) place = latest ? measure(latest) : rest;
    measured = latest;
    return place;
  }, rest);
}

export const atPointer = (context: DriverContext): Driver =>
  followPointer(context, context.restingPoint, (pointer) => pointerPlace(context.box(), pointer));

/** Axis 0 runs across the trigger, and axis 1 down it. */
export const alongPointer = (context: DriverContext, axis: 0 | 1): Driver =>
  followPointer(context, [0.5], (pointer) => {
    const share = pointerPlace(context.trigger(), pointer)[axis];
    return [Math.min(1, Math.max(0, share))];
  });

export function whenSeen({ box, signal, wake }: DriverContext): Driver {
  let seen = false;
  const arrive = (): void => {
    seen = true;
    wake();
  };
  whenWellInView(box(), arrive, signal);
  return toggle(({ reduced, drawn }) => reduced || (seen && drawn), false);
}

export function withScroll({ box, signal, isVisible, wake }: DriverContext): Driver {
  watchScroll(box(), () => isVisible() && wake(), signal);
  return follower(() => [scrollProgress(box(), 'view')], [0.5]);
}

export function withTime(): Driver {
  return {
    moving: false,
    at({ time, rate, period }, { duration, delay }) {
      this.moving = rate !== 0;
      return frac(cyclesAt({ time: time - delay, period }, 1 / duration));
    },
  };
}
