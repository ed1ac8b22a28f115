import { signals } from '../../core/signals.js';
import type { Moving } from '../../params/moving.js';
import type { Param } from '../../params/param.js';
import type { Moment } from './driver-parts.js';

/** One value of one tag that changes from frame to frame: by a motion, or by gliding. */
export abstract class MovingValue implements Moving {
  /** Whether `phaseOffset` makes up for its changes. */
  keepsPhase = false;
  protected readonly value = signals.signal<unknown>(undefined);
  #phaseOffset = 0;
  #exported = false;
  /** Its value and the count of seeks in the page's last frame. */
  #last?: { value: number; seeks: number };

  constructor(readonly param: Param) {}

  /** The value will change without any event. */
  abstract readonly moving: boolean;

  get tracked(): unknown {
    return this.value.value;
  }

  get current(): unknown {
    return this.value.peek();
  }

  get phaseOffset(): number {
    return this.#exported ? 0 : this.#phaseOffset;
  }

  /** Its value for this moment waits for something to load. */
  get loading(): boolean {
    return false;
  }

  /** Moves on to a moment, and says whether the value has changed. */
  advance(moment: Moment): boolean {
    const changed = this.step(moment);
    const before = this.#phaseOffset;
    this.#exported = moment.exported;
    if (!moment.exported) this.#anchorPhase(moment);
    return changed || this.#phaseOffset !== before;
  }

  /** Stops listening until it next advances. */
  stop(): void {}

  /** Writes the value for a moment, and says whether it has changed. */
  protected abstract step(moment: Moment): boolean;

  #anchorPhase({ time, seeks, drawn }: Moment): void {
    const value = this.current;
    if (!this.keepsPhase || typeof value !== 'number') {
      this.#phaseOffset = 0;
      this.#last = undefined;
      return;
    }
    const last = this.#last;
    if (last?.seeks === seeks && drawn) this.#phaseOffset += (last.value - value) * time;
    else this.#phaseOffset = 0;
    this.#last = { value, seeks };
  }
}
