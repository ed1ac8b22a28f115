import type { ReactiveController } from '@lit/reactive-element';
import type { Frame } from '../../core/frame.js';
import { signals } from '../../core/signals.js';
import type { Moment } from '../../input/motions/driver-parts.js';
import { Glider } from '../../input/motions/glider.js';
import { readGlide } from '../../input/motions/grammar.js';
import { isMixable, readStop } from '../../input/motions/mix-stops.js';
import { Mover } from '../../input/motions/mover.js';
import type { MovingValue } from '../../input/motions/moving-value.js';
import { TILT_TIMING } from '../../input/tilt.js';
import type { Moving } from '../../params/moving.js';
import type { Param } from '../../params/param.js';
import type { ViewMotions, View } from '../../runtime/view.js';
import { pageTime } from '../../time/page-clock.js';
import { paceOf, type Pace } from '../../time/transition.js';
import type { Tag } from '../tag.js';
import { motionContextOf, viewOf } from './context.js';
import { TiltController } from './tilt-controller.js';

type Time = Pick<Frame, 'time' | 'rate' | 'period'> & Partial<Pick<Frame, 'exported' | 'mediaTime'>>;

function paceOfGlide(text?: string): Pace | undefined {
  const timing = text ? readGlide(text) : undefined;
  return timing && paceOf(timing);
}

/** The values of one tag that move. The view of its picture advances them in each frame. */
export class MotionSet implements ViewMotions, ReactiveController {
  /** A value's own motion is kept by the value's name. What moves a plain value has a key of `forPlainValue()`. */
  readonly #values = new Map<string, MovingValue>();
  /** The outermost tag and its view, while this is among that view's motions. */
  #joined?: { root: Tag; view: View };
  #tilt?: TiltController;

  constructor(private readonly tag: Tag) {
    tag.addController(this);
  }

  get loading(): boolean {
    for (const value of this.#values.values()) if (value.loading) return true;
    return false;
  }

  forProperty(name: string, param: Param, text: string): unknown {
    const mover = this.#moverOf(name, param, text);
    // Off screen, no frame does this.
    if (!this.#joined?.view.visible) this.#advanceNow(mover);
    return mover.forProperty();
  }

  forDrawing(name: string, param: Param, text: string): Moving | undefined {
    const mover = this.#moverOf(name, param, text);
    mover.keepsPhase = !!this.#glide();
    return mover.forDrawing();
  }

  /** Two parts of a plan may read one value over different defaults, so each `fallback` moves by itself. */
  forPlainValue(name: string, param: Param, parsed: unknown, fallback?: unknown): Moving | undefined {
    const key = `${name} over ${fallback}`;
    if (name === 'focalPoint' && this.tag.givenValue(name) === undefined && this.#tilts()) {
      const resting = { ...param, default: parsed };
      const known = this.#values.get(key);
      if (`${known?.param.default}` !== `${parsed}`) this.drop(key);
      return this.#moverOf(key, resting, `pointer(/ ${TILT_TIMING})`).forDrawing();
    }
    const pace = parsed !== null && isMixable(param) ? (this.#glide() ?? this.#glideOfRow(param)) : undefined;
    if (pace) return this.#gliderOf(key, param, parsed, pace);
    this.drop(key);
  }

  drop(name: string): void {
    this.#values.get(name)?.stop();
    this.#values.delete(name);
  }

  advance(frame: Frame): boolean {
    const moment = this.#moment(frame);
    let changed = false;
    let moving = false;
    for (const [name, value] of this.#values) {
      if (value.advance(moment)) {
        changed = true;
        // Time and quality are taken in by an update, not by a plan.
        if (value.param.shared === 'common') this.tag.requestUpdate(name, NaN);
      }
      moving ||= value.moving;
    }
    if (changed) this.#joined!.view.redraw();
    return moving;
  }

  /** Call it after each update of the tag, which may have become part of another picture. */
  update(): void {
    if (this.#values.size) this.#join();
    if (this.tag.sharedValue('pointerTilt')) this.#tilt ??= new TiltController(this.tag);
    this.#tilt?.update();
  }

  hostDisconnected(): void {
    this.#joined?.view.motions.delete(this);
    this.#joined = undefined;
    for (const value of this.#values.values()) value.stop();
  }

  #glide(): Pace | undefined {
    return paceOfGlide(this.tag.sharedValue('glide') as string | undefined);
  }

  /** A paused tag is a still, and shows a new value at once. */
  #glideOfRow({ glide }: Param): Pace | undefined {
    return paceOfGlide(glide && this.tag.root.playback.rate === 0 ? '0s' : glide);
  }

  #tilts(): boolean {
    return !!(this.tag.sharedValue('pointerTilt') || this.tag.root.sharedValue('pointerTilt'));
  }

  #join(): void {
    const { root, isConnected } = this.tag;
    const view = viewOf(this.tag);
    if (!isConnected || !view || view === this.#joined?.view) return;
    this.hostDisconnected();
    this.#joined = { root, view };
    view.motions.add(this);
  }

  #moverOf(key: string, param: Param, text: string): Mover {
    const known = this.#values.get(key);
    if (known instanceof Mover && known.text === text) return known;
    return this.#add(key, new Mover(text, param, motionContextOf(this.tag)));
  }

  #gliderOf(key: string, param: Param, parsed: unknown, pace: Pace): Glider {
    const known = this.#values.get(key);
    const stop = readStop(param, parsed, this.tag.css);
    if (!(known instanceof Glider)) return this.#add(key, new Glider(param, stop));
    if (known.aim(stop, pace, pageTime())) this.#start(known);
    return known;
  }

  #add<Value extends MovingValue>(key: string, value: Value): Value {
    this.drop(key);
    this.#values.set(key, value);
    this.#start(value);
    return value;
  }

  #start(value: MovingValue): void {
    this.#join();
    this.#advanceNow(value);
    this.#joined?.view.timeChanged();
  }

  /** Brings one value up to date between frames. */
  #advanceNow(value: MovingValue): void {
    if (!this.#joined) return;
    const { root, view } = this.#joined;
    if (signals.untracked(() => value.advance(this.#moment(root.playback)))) view.redraw();
  }

  #moment({ time, rate, period, exported = false, mediaTime }: Time): Moment {
    const { root, view } = this.#joined!;
    const { seeks, calm } = root.playback;
    const drawn = !!view.picture;
    return {
      time,
      rate,
      period,
      exported,
      mediaTime,
      seeks,
      drawn,
      reduced: calm,
      now: pageTime(),
    };
  }
}
