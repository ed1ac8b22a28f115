import type { EffectNode, Frame } from '../../src/index.js';
import { isReducedMotion } from '../../src/kit.js';
import type { params } from './params.js';
import { wrap } from './slides.js';
import { nearest, type Blend, type Stage } from './stage.js';
import { positionAt, restLeft, timetableOf } from './timetable.js';

/** A transition that has been overtaken by a newer `index` finishes this many times as fast. */
const HURRY = 3;
/** A change of `index` that no frame has followed for this many milliseconds was out of sight, and is a cut. */
const STALE_REQUEST = 2000;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const rest = (slide: number): Blend => ({ from: slide, to: slide, share: 0 });

/** A slideshow starts when it is first seen. A loop goes by time, and the still of reduced motion is its start. */
function runningTime(frame: Frame): number {
  if (isReducedMotion(frame)) return 0;
  return frame.period ? frame.time : frame.age;
}

function blendAt(position: number, count: number): Blend {
  const whole = Math.floor(position);
  const from = wrap(whole, count);
  return whole === position || count < 2 ? rest(from) : { from, to: wrap(whole + 1, count), share: position - whole };
}

/** Moves a blend by `amount` of a transition towards a slide. One that starts `backwards` plays from its end. */
function approach(blend: Blend, goal: number, amount: number, backwards: boolean): Blend {
  let { from, to, share } = blend;
  if (from === to) [from, to, share] = backwards ? [goal, from, 1] : [from, goal, 0];
  const towards = goal === to ? 1 : goal === from ? -1 : backwards ? -HURRY : HURRY;
  // A share of exactly 0 or 1 would end a transition that has only just begun.
  share += towards * Math.max(amount, 1e-6);
  return share >= 1 ? rest(to) : share <= 0 ? rest(from) : { from, to, share };
}

/** Works out which slides show in each frame. A slideshow follows the tag's time, and a change of `index` the clock. */
export class Playhead {
  blend?: Blend;
  /** A slideshow is in mid-transition. */
  sliding = false;
  /** It is on its way to a new `index`. */
  chasing = false;
  /** The seconds after which a slideshow at rest moves again. */
  wait = Infinity;
  /** The running time at which the slideshow was at the `index` that was set. */
  origin = 0;
  #index?: number;
  #request: Stage['request'];
  #backwards = false;
  #updatedAt = 0;
  #drawnAt?: number;

  /** An export has no `stage` to follow or to move on. */
  constructor(private readonly stage?: Stage) {}

  update(frame: Frame, values: EffectNode<typeof params>['values'], count: number): Blend {
    const { stage } = this;
    const { index, interval, progress, disabled } = values;
    const duration = disabled || (stage && reducedMotion.matches) ? 0 : values.duration;
    const time = runningTime(frame);
    const now = performance.now();
    this.#updatedAt = now;
    const asked = !!stage && this.#hearRequest(stage, index, time, now);
    if (this.chasing) this.origin = time;
    else if (time < this.origin) this.origin = 0;
    const timetable =
      progress === null && interval && count > 1 && timetableOf(interval, duration, frame.period, count);
    const moved = timetable ? positionAt(time - this.origin, timetable) : (progress ?? 0);
    const target = blendAt(index + (disabled ? Math.round(moved) : moved), count);
    if (stage) stage.turned = timetable ? Math.round(moved) : 0;
    const goal = nearest(target);
    const last = this.blend;
    // Where `progress` has brought it to the new slide already, as at the end of a drag, there is nowhere to go.
    const arrived = last && nearest(last) === goal && ((asked && progress !== null) || last.from === last.to);
    this.chasing &&= !!last && !!duration && !arrived && Math.max(last.from, last.to) < count;
    const elapsed = (now - (this.#drawnAt ?? now)) / 1000;
    this.#drawnAt = undefined;
    this.sliding = !!timetable && target.share > 0;
    this.wait =
      timetable && frame.rate && !this.sliding ? restLeft(time - this.origin, frame.rate, timetable) : Infinity;
    this.blend = this.chasing ? approach(last!, goal, elapsed / duration, this.#backwards) : target;
    return this.blend;
  }

  /** Only the time between frames that were drawn counts, so that a slide that loads slowly loses none of its transition. */
  drawn(): void {
    this.#drawnAt = this.chasing ? this.#updatedAt : undefined;
  }

  /** Says whether `index` has just been set, or been changed by a motion. */
  #hearRequest({ request }: Stage, index: number, time: number, now: number): boolean {
    const asked = request !== this.#request ? request : undefined;
    const changed = !!this.blend && (!!asked || index !== this.#index);
    if (changed) {
      this.#backwards = (asked?.direction ?? index - this.#index!) < 0;
      this.chasing = !asked || now - asked.at < STALE_REQUEST;
      this.origin = time;
    }
    this.#request = request;
    this.#index = index;
    return changed;
  }
}
