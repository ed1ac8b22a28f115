import type { Param } from '../../params/param.js';
import type { Pace } from '../../time/transition.js';
import type { Moment } from './driver-parts.js';
import { areAlike, blendStops, type Stop } from './mix-stops.js';
import { MovingValue } from './moving-value.js';

/** One change of the value that is still under way. */
interface Change {
  readonly to: Stop;
  /** In page seconds. */
  readonly start: number;
  readonly pace: Pace;
}

/** A value that is set in every frame under a long glide would otherwise pile up changes without end. */
const MOST_CHANGES = 240;

const isSame = (one: Stop, other: Stop): boolean =>
  one.colors.length ? `${one.colors}` === `${other.colors}` : `${one.value}` === `${other.value}`;

const isOver = ({ start, pace }: Change, now: number): boolean => now >= start + pace.duration;

function progressOf(change: Change, now: number): number {
  const { start, pace } = change;
  if (isOver(change, now)) return 1;
  return now <= start ? 0 : pace.ease((now - start) / pace.duration);
}

/**
 * One value of a tag that has `glide`. Each change plays out in full, and they add up. So a value that is changed again
 * midway keeps its place and its speed.
 */
export class Glider extends MovingValue {
  /** The value before the oldest of the changes. */
  #from: Stop;
  #changes: Change[] = [];

  constructor(param: Param, first: Stop) {
    super(param);
    this.keepsPhase = true;
    this.#from = first;
    this.value.value = first.value;
  }

  get moving(): boolean {
    return this.#changes.length > 0;
  }

  /** Starts towards a value, unless it is on its way there. Says whether that is a change. */
  aim(to: Stop, pace: Pace, now: number): boolean {
    const last = this.#changes.at(-1)?.to ?? this.#from;
    if (isSame(last, to)) return false;
    if (!areAlike(last, to)) {
      this.#from = to;
      this.#changes = [];
    }
    if (this.#changes.length === MOST_CHANGES) this.#changes.splice(MOST_CHANGES >> 1, 1);
    this.#changes.push({ to, start: now + pace.delay, pace });
    return true;
  }

  protected step({ now, exported, reduced, drawn }: Moment): boolean {
    const changes = this.#changes;
    if (changes.length === 0) return false;
    const skips = reduced || !drawn;
    // An export shows the value that was set, while the page glides on.
    if (exported) {
      this.value.value = changes.at(-1)!.to.value;
      return true;
    }
    while (changes.length && (skips || isOver(changes[0], now))) this.#from = changes.shift()!.to;
    const progresses = [1, ...changes.map((change) => progressOf(change, now))];
    const weights = progresses.map((progress, i) => progress - (progresses[i + 1] ?? 0));
    const stops = [this.#from, ...changes.map(({ to }) => to)];
    this.value.value = changes.length ? blendStops(this.param, stops, weights) : this.#from.value;
    return true;
  }
}
