// The paths of the mouse and the fingers, shared out among the fixed steps of a simulation.
import type { Scope } from '../core/scope.js';
import { pageTime } from '../time/page-clock.js';
import { pointerBoxOf } from './area.js';
import { watchPointerMoves, type PointerMove } from './pointer-moves.js';
import type { BoxPoint } from './pointer-place.js';

/** The most straight pieces that stand for one pointer's path in one step. */
const MOST_PIECES = 3;
/** Paths that no step has taken for this many seconds are dropped, as when the tag is off screen. */
const LONGEST_WAIT = 1;

/** Part of what one pointer does in a step. Places are fractions of the box, from its top left. */
export interface PointerStep {
  readonly id: number;
  readonly from: BoxPoint;
  readonly to: BoxPoint;
  /** How many such pieces the pointer makes in this step. */
  readonly pieces: number;
  /** It is a click or a touch, at `to`. */
  readonly down: boolean;
}

/** The point of a path at an index that need not be whole. */
function pointAt(path: readonly BoxPoint[], index: number): BoxPoint {
  const whole = Math.min(Math.floor(index), path.length - 2);
  const along = (axis: number): number =>
    path[whole][axis] + (path[whole + 1][axis] - path[whole][axis]) * (index - whole);
  return [along(0), along(1)];
}

export class PointerSteps {
  /** Where each pointer that is over the box is now. */
  readonly places = new Map<number, BoxPoint>();
  /** What is left to take of each pointer's path. */
  readonly #paths = new Map<number, BoxPoint[]>();
  readonly #downs: PointerStep[] = [];
  #since = -Infinity;

  /** Something has happened that no step has taken yet. */
  get pending(): boolean {
    return pageTime() - this.#since < LONGEST_WAIT;
  }

  add({ type, id, from, to }: PointerMove): void {
    if (!this.pending) {
      this.#paths.clear();
      this.#downs.length = 0;
      this.#since = pageTime();
    }
    if (type === 'leave') this.places.delete(id);
    else this.places.set(id, to);
    if (type === 'down') this.#downs.push({ id, from: to, to, pieces: 1, down: true });
    if (from[0] === to[0] && from[1] === to[1]) return;
    if (!this.#paths.has(id)) this.#paths.set(id, [from]);
    this.#paths.get(id)!.push(to);
  }

  /** One step's share of what is pending, where the frame has so many `steps` left, this one included. */
  take(steps: number): PointerStep[] {
    if (!this.pending) return [];
    const taken = this.#downs.splice(0);
    for (const [id, path] of this.#paths) {
      const share = (path.length - 1) / steps;
      const pieces = Math.min(MOST_PIECES, Math.ceil(share));
      for (let piece = 0; piece < pieces; piece++) {
        const [from, to] = [piece, piece + 1].map((end) => pointAt(path, (share * end) / pieces));
        taken.push({ id, from, to, pieces, down: false });
      }
      if (steps > 1) path.splice(0, Math.floor(share) + 1, pointAt(path, share));
      else this.#paths.delete(id);
    }
    if (steps <= 1) this.#since = -Infinity;
    return taken;
  }
}

/**
 * Collects the paths across the box of a plan's picture for one `reader`, such as a layer's element. `wake` is called
 * for each move, and should ask for a frame if none is coming. An export gets no moves.
 */
export function usePointerSteps(scope: Scope, reader: Element, wake: () => void): PointerSteps {
  const box = pointerBoxOf(scope.owner);
  const { exported } = scope.owner;
  const state = scope.own(['pointer steps', box, reader], (signal) => {
    const own = { steps: new PointerSteps(), wake };
    const collect = (move: PointerMove): void => {
      own.wake();
      own.steps.add(move);
    };
    if (!exported) watchPointerMoves(box, collect, signal);
    return own;
  });
  state.wake = wake;
  return state.steps;
}
