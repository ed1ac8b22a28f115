import type { ReactiveController } from '@lit/reactive-element';
import type { Frame } from '../../core/frame.js';
import { signals } from '../../core/signals.js';
import type { Moment } from '../../input/motions/driver.js';
import { Mover } from '../../input/motions/mover.js';
import type { Moving } from '../../params/moving.js';
import type { Param } from '../../params/param.js';
import type { Motions, View } from '../../runtime/view.js';
import { pageTime } from '../../time/page-clock.js';
import type { Tag } from '../tag.js';
import { motionContextOf, viewOf } from './context.js';

/** The motions of one tag, by the names of their values. The view of its picture advances them in each frame. */
export class MotionSet implements Motions, ReactiveController {
  readonly #movers = new Map<string, Mover>();
  /** The outermost tag and its view, while this is among that view's motions. */
  #joined?: { root: Tag; view: View };

  constructor(private readonly tag: Tag) {
    tag.addController(this);
  }

  /** A motion's present value as a property gives it, or `undefined` if it cannot be read. */
  forProperty(name: string, param: Param, text: string): unknown {
    const mover = this.#moverOf(name, param, text);
    // Off screen, no frame does this.
    if (!this.#joined?.view.visible) this.#advanceNow(mover);
    return mover.forProperty();
  }

  /** A motion as drawing code reads it, or `undefined` if it cannot be read. */
  forDrawing(name: string, param: Param, text: string): Moving | undefined {
    return this.#moverOf(name, param, text).forDrawing();
  }

  /** The value of that name has no motion, or no longer. */
  drop(name: string): void {
    this.#movers.get(name)?.stop();
    this.#movers.delete(name);
  }

  advance(frame: Frame): boolean {
    const moment = this.#moment(frame, frame.exported);
    let changed = false;
    let moving = false;
    for (const [name, mover] of this.#movers) {
      if (mover.advance(moment)) {
        changed = true;
        // Time and quality are taken in by an update, not by a plan.
        if (mover.param.shared === 'common') this.tag.requestUpdate(name, NaN);
      }
      moving ||= mover.moving;
    }
    if (changed) this.#joined!.view.redraw();
    return moving;
  }

  /** Call it after each update of the tag, which may have become part of another picture. */
  update(): void {
    if (this.#movers.size) this.#join();
  }

  hostDisconnected(): void {
    this.#joined?.view.motions.delete(this);
    this.#joined = undefined;
    for (const mover of this.#movers.values()) mover.stop();
  }

  #join(): void {
    const { root, isConnected } = this.tag;
    const view = viewOf(this.tag);
    if (!isConnected || !view || view === this.#joined?.view) return;
    this.hostDisconnected();
    this.#joined = { root, view };
    view.motions.add(this);
  }

  #moverOf(name: string, param: Param, text: string): Mover {
    const known = this.#movers.get(name);
    if (known?.text === text) return known;
    known?.stop();
    const mover = new Mover(text, param, motionContextOf(this.tag));
    this.#movers.set(name, mover);
    this.#join();
    this.#advanceNow(mover);
    this.#joined?.view.timeChanged();
    return mover;
  }

  /** Brings one value up to date between frames. */
  #advanceNow(mover: Mover): void {
    if (!this.#joined) return;
    const { root, view } = this.#joined;
    if (signals.untracked(() => mover.advance(this.#moment(root.playback, false)))) view.redraw();
  }

  #moment({ time, rate, period }: Pick<Frame, 'time' | 'rate' | 'period'>, exported: boolean): Moment {
    const { root, view } = this.#joined!;
    const reduced = root.playback.reduced && !root.playback.motionAllowed;
    return { time, rate, period, exported, reduced, now: pageTime(), drawn: !!view.picture };
  }
}
