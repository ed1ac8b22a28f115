// The drivers that follow the pointer, the scroll, sound and the tag's time.
import { frac } from '../../time/cycles.js';
import { cyclesAt } from '../../time/period.js';
import { pointerPlace } from '../pointer-place.js';
import { pointerTrackerOf, type PointerChange, type PointerTracker } from '../pointer.js';
import { scrollProgress, scrollSpeed, watchScroll, whenWellInView } from '../scroll.js';
import { SoundListener } from '../sound/listener.js';
import type { Band } from '../sound/source.js';
import { follower, toggle, type Driver, type DriverContext } from './driver-parts.js';

/** A scroll of this many CSS pixels a second is as fast as `scroll-speed()` goes. */
const FAST_SCROLL = 2500;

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
const alongPointer = (context: DriverContext, axis: 0 | 1): Driver =>
  followPointer(context, [0.5], (pointer) => {
    const share = pointerPlace(context.trigger(), pointer)[axis];
    return [Math.min(1, Math.max(0, share))];
  });

export const acrossPointer = (context: DriverContext): Driver => alongPointer(context, 0);
export const downPointer = (context: DriverContext): Driver => alongPointer(context, 1);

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

export function withScrollSpeed({ box, signal, isVisible, wake }: DriverContext): Driver {
  watchScroll(box(), () => isVisible() && wake(), signal);
  let speed = 0;
  const smoothed = follower(() => [Math.min(1, speed / FAST_SCROLL)], [0]);
  return {
    moving: false,
    at(moment, pace) {
      speed = moment.reduced ? 0 : scrollSpeed(box());
      const progress = smoothed.at(moment, pace);
      // No event says that a scroll has slowed down.
      this.moving = smoothed.moving || speed > 0;
      return progress;
    },
  };
}

function withBand({ tag, audio, wake, signal }: DriverContext, band: Band): Driver {
  const listener = new SoundListener(tag, audio, wake, signal);
  return {
    moving: false,
    at({ reduced, exported, mediaTime }, pace) {
      const sound = reduced && !exported ? undefined : listener.sound();
      this.loading = sound?.loads(mediaTime);
      const analysis = sound?.analysis;
      const level = analysis?.level(band, pace, mediaTime) ?? 0;
      // A live sound that has stopped still has its release to go.
      this.moving = !!analysis && (analysis.playing || (analysis.isLive && level !== 0));
      return level;
    },
  };
}

export const withSound = (context: DriverContext): Driver => withBand(context, 'all');
export const withBass = (context: DriverContext): Driver => withBand(context, 'bass');
export const withTreble = (context: DriverContext): Driver => withBand(context, 'treble');

export function withTime(): Driver {
  return {
    moving: false,
    at({ time, rate, period }, { duration, delay }) {
      this.moving = rate !== 0;
      return frac(cyclesAt({ time: time - delay, period }, 1 / duration));
    },
  };
}
