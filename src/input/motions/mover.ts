import { signals } from '../../core/signals.js';
import type { Moving } from '../../params/moving.js';
import type { Param } from '../../params/param.js';
import { paceOf, type Pace } from '../../time/transition.js';
import type { Driver, Moment, MotionContext, Progress } from './driver-parts.js';
import * as drivers from './drivers.js';
import { givesPoint, MOTION_KINDS, type MotionKind } from './kinds.js';
import { canMix, mixProperties, mixValues, readStop, type Stop } from './mix-stops.js';
import { MovingValue } from './moving-value.js';
import { readMotion, readTiming, type Motion } from './read-motion.js';

const isPoint = (param: Param): boolean => param.glsl === 'vec2' || (param.default as number[] | null)?.length === 2;

/** A motion with its CSS resolved. */
interface Resolved {
  readonly kind: MotionKind;
  readonly stops: Stop[];
  readonly pace: Pace;
}

/** One value of one tag that has a motion. */
export class Mover extends MovingValue {
  readonly #motion?: Motion;
  readonly #resolved = signals.computed(() => this.#resolve());
  /** What the value was last mixed from. */
  #mixedFrom?: Resolved;
  #progress?: Progress;
  #listening?: AbortController;
  #driver?: Driver;

  constructor(
    readonly text: string,
    param: Param,
    private readonly context: MotionContext,
  ) {
    super(param);
    this.#motion = readMotion(text);
  }

  override get loading(): boolean {
    return this.#driver?.loading ?? false;
  }

  get moving(): boolean {
    return this.#driver?.moving ?? false;
  }

  /** The present value as a property gives it, or `undefined` if the motion cannot be read. */
  forProperty(): unknown {
    const resolved = this.#resolved.value;
    return resolved && this.#mix(resolved, mixProperties);
  }

  /** Itself, up to date with its CSS, or `undefined` if the motion cannot be read. */
  forDrawing(): Moving | undefined {
    const resolved = this.#resolved.value;
    if (!resolved) return;
    if (resolved !== this.#mixedFrom) this.value.value = this.#mix(resolved, mixValues);
    this.#mixedFrom = resolved;
    return this;
  }

  protected step(moment: Moment): boolean {
    const resolved = this.#resolved.peek();
    if (!resolved || (moment.exported && !resolved.kind.timed)) return false;
    this.#driver ??= this.#startDriver(resolved.kind);
    const progress = this.#driver.at(moment, resolved.pace);
    const last = this.#progress;
    if (typeof progress === 'number' ? progress === last : `${progress}` === `${last}`) return false;
    this.#progress = progress;
    this.value.value = this.#mix(resolved, mixValues);
    return true;
  }

  override stop(): void {
    if (this.#progress && MOTION_KINDS[this.#motion!.kind].playsOnce) return;
    this.#listening?.abort();
    this.#driver = undefined;
  }

  get #restingPoint(): readonly number[] {
    return (this.param.default as number[] | null) ?? [0.5, 0.5];
  }

  #startDriver(kind: MotionKind): Driver {
    this.#listening = new AbortController();
    return drivers[kind.drive]({ ...this.context, signal: this.#listening.signal, restingPoint: this.#restingPoint });
  }

  #mix({ kind, stops, pace }: Resolved, mix: typeof mixValues): unknown {
    if (stops.length === 0) return this.#progress ?? this.#restingPoint;
    const legs = kind.cyclic ? stops.length : stops.length - 1;
    const along = ((this.#progress as number | undefined) ?? kind.start ?? 0) * legs;
    const leg = Math.min(legs - 1, Math.max(0, Math.floor(along)));
    const share = kind.cyclic ? pace.ease(along - leg) : along - leg;
    return mix(this.param, stops[leg], stops[(leg + 1) % stops.length], share);
  }

  #resolve(): Resolved | undefined {
    const { param } = this;
    const motion = this.#motion;
    if (!motion) return;
    const css = this.context.css();
    const substituted = (text: string): string => (/var\(/i.test(text) ? css.substitute(text) : text);
    const timing = readTiming(motion.kind, substituted(motion.timing));
    // An undefined `var()` leaves no text, which a parameter might take for 0.
    const parsed = motion.stops.map(substituted).map((stop) => (stop ? param.parse(stop) : undefined));
    if (!timing || parsed.includes(undefined)) return;
    const stops = parsed.map((each) => readStop(param, each, css));
    if (!(givesPoint(motion.kind) ? isPoint(param) : canMix(stops))) return;
    return { kind: MOTION_KINDS[motion.kind], stops, pace: paceOf(timing) };
  }
}
