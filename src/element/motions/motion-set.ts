// A lazy chunk: the motions of one tag.
import type { ReactiveController } from '@lit/reactive-element';
import type { Frame } from '../../core/frame.js';
import { signals } from '../../core/signals.js';
import type { Param } from '../../params/param.js';
import type { Motions } from '../../runtime/view.js';
import { pageTime } from '../../time/page-clock.js';
import type { Tag } from '../tag.js';
import { Mover } from './mover.js';

export class MotionSet implements Motions, ReactiveController {
  readonly #movers = new Map<string, Mover>();
  #root?: Tag;

  constructor(private readonly tag: Tag) {
    tag.addController(this);
  }

  value(name: string, param: Param, text: string, forProperty: boolean): unknown {
    let mover = this.#movers.get(name);
    if (mover?.text !== text) {
      this.drop(name);
      this.#movers.set(name, (mover = new Mover(text, this.tag, param, name)));
      this.join();
      this.#advance(mover);
      this.#root?.boxController?.view.timeChanged();
    } else if (forProperty && !this.#root?.boxController?.view.visible) this.#advance(mover);
    return mover.value(forProperty);
  }

  drop(name: string): void {
    this.#movers.get(name)?.unlink();
    this.#movers.delete(name);
  }

  advance(frame: Frame): boolean {
    const moment = this.#moment(frame);
    let moved = false;
    let moving = false;
    for (const mover of this.#movers.values()) {
      if (mover.advance(moment, frame.exported)) {
        moved = true;
        // Time and quality are taken in by an update, not by a plan.
        if (mover.param.shared === 'common') this.tag.requestUpdate(mover.name, NaN);
      }
      moving ||= mover.moving;
    }
    if (moved) this.#root!.boxController!.view.redraw();
    return moving;
  }

  /** Joins the picture that the tag is now part of. */
  join(): void {
    const { root, isConnected } = this.tag;
    if (root === this.#root || !isConnected || !root.boxController) return;
    this.hostDisconnected();
    (this.#root = root).boxController!.view.motions.add(this);
  }

  hostDisconnected(): void {
    this.#root?.boxController!.view.motions.delete(this);
    this.#root = undefined;
    for (const mover of this.#movers.values()) mover.unlink();
  }

  /** Brings one value up to date between frames. */
  #advance(mover: Mover): void {
    if (!this.#root) return;
    if (signals.untracked(() => mover.advance(this.#moment(this.#root!.playback), false)))
      this.#root.boxController!.view.redraw();
  }

  #moment({ time, rate, period }: Pick<Frame, 'time' | 'rate' | 'period'>) {
    const { playback, boxController } = this.#root!;
    const reduced = playback.reduced && !playback.motionAllowed;
    return { time, rate, period, reduced, now: pageTime(), drawn: !!boxController!.view.picture };
  }
}
