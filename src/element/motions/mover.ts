import { signals } from '../../core/signals.js';
import { readMotion, readTiming, type Motion } from '../../params/motion.js';
import type { Param } from '../../params/param.js';
import { easingOf } from '../../time/easing.js';
import type { Pace } from '../../time/transition.js';
import type { Tag } from '../tag.js';
import { DRIVERS, type Driver, type Moment } from './drivers.js';
import { canMix, mixProperties, mixValues, readStop, type Stop } from './mix-stops.js';

const isPoint = ({ glsl, default: initial }: Param): boolean => glsl === 'vec2' || (initial as number[])?.length === 2;

/** One value of one tag that has a motion. */
export class Mover {
  readonly #motion?: Motion;
  /** The driver's numbers. Whatever has read the value follows them. */
  readonly #position = signals.signal<number[] | undefined>(undefined);
  readonly #parts = signals.computed(() => this.#read());
  #link?: AbortController;
  #driver?: Driver;

  constructor(
    readonly text: string,
    private readonly tag: Tag,
    private readonly param: Param,
  ) {
    this.#motion = readMotion(text);
  }

  get moving(): boolean {
    return !!this.#driver?.moving;
  }

  /** Its present value for drawing or for the property; `undefined` if the motion cannot be read. */
  value(forProperty: boolean): unknown {
    const parts = this.#parts.value;
    if (!parts) return;
    const { stops, pace } = parts;
    const position = this.#position.value;
    const { kind } = this.#motion!;
    if (kind === 'pointer') return position ?? this.#rest;
    // A loop has one more stretch, back to its first stop, and eases each by itself.
    const stretches = stops.length - +(kind !== 'loop');
    const along = (position?.[0] ?? (kind.startsWith('pointer') ? 0.5 : 0)) * stretches;
    const index = Math.min(stretches - 1, Math.max(0, Math.floor(along)));
    const share = kind === 'loop' ? pace.ease(along - index) : along - index;
    return (forProperty ? mixProperties : mixValues)(
      this.param,
      stops[index],
      stops[(index + 1) % stops.length],
      share,
    );
  }

  /** Moves on to a moment, and says whether the value has changed. An export moves only what follows the tag's time. */
  advance(moment: Moment, exported: boolean): boolean {
    const parts = this.#parts.peek();
    if (!parts || (exported && this.#motion!.kind !== 'loop')) return false;
    const { tag } = this;
    this.#driver ??= DRIVERS[this.#motion!.kind]({
      tag,
      signal: (this.#link = new AbortController()).signal,
      rest: this.#rest,
      wake: () => tag.root.boxController?.view.timeChanged(),
    });
    const [last, now] = [this.#position.peek(), this.#driver.at(moment, parts.pace)];
    if (last?.every((number, i) => number === now[i])) return false;
    this.#position.value = now;
    return true;
  }

  /** Stops listening until it next advances. A `view` that has played stays at its end. */
  unlink(): void {
    if (this.#motion?.kind === 'view' && this.#position.peek()?.[0]) return;
    this.#link?.abort();
    this.#driver = undefined;
  }

  get #rest(): readonly number[] {
    return (this.param.default as number[] | null) ?? [0.5, 0.5];
  }

  #read(): { stops: Stop[]; pace: Pace } | undefined {
    const { param } = this;
    const { css } = this.tag;
    const motion = this.#motion;
    // A new plan keeps only the probes that are read again.
    void css.sweeps.value;
    const substituted = (text: string): string => (/var\(/i.test(text) ? css.substitute(text) : text);
    const timing = motion && readTiming(motion.kind, substituted(motion.timing));
    if (!timing) return;
    const parsed = motion.stops.map((stop) => param.parse(substituted(stop) || NaN));
    if (parsed.includes(undefined)) return;
    const stops = parsed.map((each) => readStop(param, each, css));
    const usable = motion.kind === 'pointer' ? isPoint(param) : canMix(stops);
    return usable ? { stops, pace: { ...timing, ease: easingOf(timing.easing) } } : undefined;
  }
}
