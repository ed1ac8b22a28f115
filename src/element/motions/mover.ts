import { signals } from '../../core/signals.js';
import { readMotion, readTiming, type Motion } from '../../params/motion.js';
import type { Moving } from '../../params/moving.js';
import type { Param } from '../../params/param.js';
import { easingOf } from '../../time/easing.js';
import type { Pace } from '../../time/transition.js';
import type { Tag } from '../tag.js';
import { DRIVERS, type Driver, type Moment, type Place } from './drivers.js';
import { canMix, mixProperties, mixValues, readStop, type Stop } from './mix-stops.js';

const isPoint = ({ glsl, default: initial }: Param): boolean => glsl === 'vec2' || (initial as number[])?.length === 2;

interface Parts {
  readonly stops: Stop[];
  readonly pace: Pace;
}

/** One value of one tag that has a motion. */
export class Mover implements Moving {
  current: unknown;
  readonly #motion?: Motion;
  readonly #parts = signals.computed(() => this.#read());
  readonly #moved = signals.signal<unknown>(undefined);
  /** The parts that drawing code last asked with. */
  #mixed?: Parts;
  #place?: Place;
  #link?: AbortController;
  #driver?: Driver;

  constructor(
    readonly text: string,
    private readonly tag: Tag,
    readonly param: Param,
    readonly name: string,
  ) {
    this.#motion = readMotion(text);
  }

  get moved(): unknown {
    return this.#moved.value;
  }

  get moving(): boolean {
    return !!this.#driver?.moving;
  }

  /** Its value for the property, or else itself, for drawing; `undefined` if the motion cannot be read. */
  value(forProperty: boolean): unknown {
    const parts = this.#parts.value;
    if (!parts) return;
    if (forProperty) return this.#mix(parts, mixProperties);
    if (parts !== this.#mixed) this.#moved.value = this.current = this.#mix((this.#mixed = parts), mixValues);
    return this;
  }

  /** Moves on to a moment, and says whether the value has changed. An export moves only what follows the tag's time. */
  advance(moment: Moment, exported: boolean): boolean {
    const parts = this.#parts.peek();
    if (!parts || (exported && this.#motion!.kind !== 'loop')) return false;
    const last = this.#place;
    const place = (this.#driver ??= this.#drive()).at(moment, parts.pace);
    if (typeof place === 'number' ? place === last : `${place}` === `${last}`) return false;
    this.#place = place;
    this.#moved.value = this.current = this.#mix(parts, mixValues);
    return true;
  }

  /** Stops listening until it next advances. A `view` that has played stays at its end. */
  unlink(): void {
    if (this.#motion?.kind === 'view' && this.#place) return;
    this.#link?.abort();
    this.#driver = undefined;
  }

  get #rest(): readonly number[] {
    return (this.param.default as number[] | null) ?? [0.5, 0.5];
  }

  #drive(): Driver {
    const { tag } = this;
    return DRIVERS[this.#motion!.kind]({
      tag,
      signal: (this.#link = new AbortController()).signal,
      rest: this.#rest,
      wake: () => tag.root.boxController?.view.timeChanged(),
    });
  }

  #mix({ stops, pace }: Parts, mix: typeof mixValues): unknown {
    const { kind } = this.#motion!;
    if (kind === 'pointer') return this.#place ?? this.#rest;
    // A loop has one more stretch, back to its first stop, and eases each by itself.
    const stretches = stops.length - +(kind !== 'loop');
    const along = ((this.#place as number | undefined) ?? (kind.startsWith('pointer') ? 0.5 : 0)) * stretches;
    const index = Math.min(stretches - 1, Math.max(0, Math.floor(along)));
    const share = kind === 'loop' ? pace.ease(along - index) : along - index;
    return mix(this.param, stops[index], stops[(index + 1) % stops.length], share);
  }

  #read(): Parts | undefined {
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
