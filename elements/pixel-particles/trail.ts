// Particles that are born by the distance that pointers move.
import type { Scope } from '../../src/index.js';
import { inputAreaOf, watchPointerMoves, type PointerMove } from '../../src/kit.js';
import type { Host } from './bursts.js';

/** The births that one draw takes. */
export const BIRTHS = 128;
const MAX_PIECES = 4096;
/** Births are counted modulo this, which a 32-bit float holds exactly. */
const SERIALS = 2 ** 20;

/** A straight piece of a pointer's path, at one of the tag's times. */
interface Piece extends Pick<PointerMove, 'from' | 'to'> {
  readonly time: number;
  /** How far all pointers had come at its start and at its end, in CSS pixels. */
  readonly start: number;
  readonly end: number;
}

export class Trail {
  /** The box in CSS pixels. */
  size: readonly number[] = [1, 1];
  readonly #pieces: Piece[] = [];

  /** The time of the last move. */
  get latest(): number {
    return this.#pieces.at(-1)?.time ?? -Infinity;
  }

  add({ from, to }: PointerMove, time: number): void {
    const pieces = this.#pieces;
    // After a seek backwards, the moves ahead belong to another past.
    while (this.latest > time) pieces.pop();
    const start = pieces.at(-1)?.end ?? 0;
    const length = Math.hypot((to[0] - from[0]) * this.size[0], (to[1] - from[1]) * this.size[1]);
    pieces.push({ from, to, time, start, end: start + length });
    if (pieces.length > MAX_PIECES) pieces.shift();
  }

  /** The place, the age and the number of the `most` youngest particles that are alive at a time, the oldest first. */
  birthsAt(now: number, spacing: number, lifetime: number, most: number): number[][] {
    const births: number[][] = [];
    for (let i = this.#pieces.length - 1; i >= 0; i--) {
      const { from, to, time, start, end } = this.#pieces[i];
      if (now - time >= lifetime) break;
      if (time > now) continue;
      for (let n = Math.floor(end / spacing); n * spacing > start && births.length < most; n--) {
        const share = (n * spacing - start) / (end - start);
        const place = from.map((part, axis) => part + (to[axis] - part) * share);
        births.push([...place, now - time, n % SERIALS]);
      }
    }
    return births.reverse();
  }
}

/** The paths across the box of a plan's picture. An export has none. */
export function useTrail(scope: Scope, host: Host, size: readonly number[]): Trail {
  const { box } = inputAreaOf(scope.element);
  const { owner } = scope;
  const trail = scope.own(['trail', box, host], (signal) => {
    const own = new Trail();
    const record = (move: PointerMove): void => {
      // Particles would hang in the air while time stands still.
      if (host.paused) return;
      own.add(move, host.currentTime);
      owner.redraw();
    };
    if (!owner.exported) watchPointerMoves(box, record, signal);
    return own;
  });
  trail.size = size;
  return trail;
}
