import { integer, pointerPlace, type Properties } from '../../src/index.js';
import { inputAreaOf, isHeldStill, type PageHost } from '../../src/kit.js';
import { MAX_COUNT, type params } from './params.js';

export interface BurstOptions {
  /** CSS pixels from the box's top left. Unless given, the emitter's position, or on the page the middle of the tag's content. */
  x?: number;
  y?: number;
  /** The same in the viewport, which wins, so that a pointer event can serve as the options. */
  clientX?: number;
  clientY?: number;
  /** The tag's `count` unless given. If that is 0, the count that it would have without the attribute. */
  count?: number;
  /** When it starts, in the tag's time. Now unless given. */
  time?: number;
}

export interface Burst extends Pick<BurstOptions, 'x' | 'y' | 'count'> {
  readonly time: number;
  /** Gives each burst of a tag other random numbers. */
  readonly serial: number;
}

export type Host = PageHost & Properties<typeof params>;

/** Whether it wraps something, or is applied to an element. */
export const hasContent = (host: HTMLElement): boolean =>
  inputAreaOf(host).target !== host || !!(host.firstElementChild || host.textContent.trim());

/** Where a burst starts, in CSS pixels from the top left of what the tag draws in. */
function placeOf(host: Host, { x, y, clientX, clientY }: BurstOptions): Pick<Burst, 'x' | 'y'> {
  const { target } = inputAreaOf(host);
  if (host.area === 'page') {
    const { left, top, width, height } = target.getBoundingClientRect();
    const along = (start: number, side: number, given?: number): number | undefined =>
      given !== undefined || hasContent(host) ? start + (given ?? side / 2) : undefined;
    return { x: clientX ?? along(left, width, x), y: clientY ?? along(top, height, y) };
  }
  const [across, down] = pointerPlace(target, { clientX: clientX ?? 0, clientY: clientY ?? 0 });
  return {
    x: clientX === undefined ? x : across * target.offsetWidth - (target === host ? host.clientLeft : 0),
    y: clientY === undefined ? y : down * target.offsetHeight - (target === host ? host.clientTop : 0),
  };
}

/** Older bursts are forgotten. */
const MAX_BURSTS = 256;
/** A clock can change its pace with no event, so no wait for the end is longer than this many seconds. */
const LONGEST_WAIT = 0.25;

/** A tag's bursts. They are values like any other: a frame shows those that are under way at its time. */
export class Bursts {
  readonly list: Burst[] = [];
  #serial = 0;
  /** Not known until the first plan. */
  #span = Infinity;
  #start = Infinity;
  #end = -Infinity;
  #awaited = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: Host) {}

  add({ x, y, clientX, clientY, count, time }: BurstOptions): void {
    const { host } = this;
    for (const [name, value] of Object.entries({ x, y, clientX, clientY, count, time })) {
      if (value !== undefined && !Number.isFinite(value)) throw new TypeError(`burst(): ${name} must be a number.`);
    }
    // The burst would hang in the air and never end.
    if (isHeldStill(host)) {
      setTimeout(this.#announce);
      return;
    }
    const burst = {
      ...placeOf(host, { x, y, clientX, clientY }),
      count: integer(0, { min: 0, max: MAX_COUNT }).parse(count),
      time: time ?? host.currentTime,
      serial: ++this.#serial,
    };
    this.list.push(burst);
    if (this.list.length > MAX_BURSTS) this.list.shift();
    this.#awaited = true;
    // The tag may leave the page before it is planned again.
    this.watch(this.#span);
    host.requestUpdate();
  }

  /** Whether a burst is under way, or time is heading for one. */
  get live(): boolean {
    const { currentTime, playbackRate } = this.host;
    return playbackRate < 0 ? currentTime > this.#start : currentTime < this.#end;
  }

  /** Takes the seconds that one burst lasts, and waits for the last to end. This needs no frames, so works off-screen. */
  watch(span: number): void {
    const times = this.list.map(({ time }) => time);
    this.#span = span;
    this.#start = Math.min(...times);
    this.#end = Math.max(...times.map((time) => time + span));
    this.#check();
  }

  readonly #check = (): void => {
    const { currentTime, playbackRate, paused, isConnected } = this.host;
    const left = this.#end - currentTime;
    clearTimeout(this.#timer);
    if (left <= 0 && this.#awaited) this.#announce();
    this.#awaited = left > 0;
    if (left > 0 && playbackRate > 0 && !paused && isConnected)
      this.#timer = setTimeout(this.#check, 1000 * Math.min(LONGEST_WAIT, left / playbackRate + 0.01));
  };

  readonly #announce = (): void => {
    this.host.requestUpdate();
    queueMicrotask(() => this.host.dispatchEvent(new Event('ended')));
  };
}

const all = new WeakMap<Element, Bursts>();

export function burstsOf(host: Element): Bursts {
  if (!all.has(host)) all.set(host, new Bursts(host as Host));
  return all.get(host)!;
}
