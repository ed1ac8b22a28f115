import { STEP } from '../../src/kit.js';
import { tintAt, type Stroke } from './strokes.js';

export interface SplashOptions {
  /** CSS pixels from the box's top left, or on the page from the viewport's. The middle unless given. */
  x?: number;
  y?: number;
}

/** The outermost tag of a picture, whose time its layers go by. */
export interface TimeKeeper extends HTMLElement {
  readonly currentTime: number;
  readonly paused: boolean;
}

interface Splash extends SplashOptions {
  readonly time: number;
  readonly tint: number;
}

/** Older splashes are forgotten. */
const MAX_SPLASHES = 256;

/** A tag's splashes. Each has its time, so a replay brings back those that it passes. */
export class Splashes {
  /** Called for each new one. */
  readonly listeners = new Set<() => void>();
  readonly #list: Splash[] = [];
  #serial = 0;

  constructor(public timeKeeper: TimeKeeper) {}

  add({ x, y }: SplashOptions): void {
    for (const [name, value] of Object.entries({ x, y })) {
      if (value !== undefined && !Number.isFinite(value)) throw new TypeError(`splash(): ${name} must be a number.`);
    }
    // The step at the present time may have been taken already.
    this.#list.push({ x, y, time: this.timeKeeper.currentTime + STEP, tint: tintAt(0.19 * this.#serial++) });
    if (this.#list.length > MAX_SPLASHES) this.#list.shift();
    for (const listener of this.listeners) listener();
  }

  /** The times of those after a time. */
  timesAfter(start: number): number[] {
    return this.#list.map(({ time }) => time).filter((time) => time > start);
  }

  /** Those after one time and up to another, in a box of this size in CSS pixels. */
  between(start: number, end: number, [width, height]: readonly number[]): Stroke[] {
    return this.#list
      .filter(({ time }) => time > start && time <= end)
      .map(({ x = width / 2, y = height / 2, tint }) => {
        const to = [x / width, y / height];
        return { from: to, to, weight: 1, tint, drop: true };
      });
  }
}

const all = new WeakMap<Element, Splashes>();

export function splashesOf(tag: Element): Splashes {
  if (!all.has(tag)) all.set(tag, new Splashes(tag as TimeKeeper));
  return all.get(tag)!;
}
