import type { Frame, Scope } from '../../src/index.js';
import { inputAreaOf, watchPointerMoves, type PointerMove } from '../../src/kit.js';
import type { Host } from './bursts.js';

/** Points of the emitter's past that a shader gets. They span one lifetime. */
export const PATH_POINTS = 32;
const MAX_MOVES = 4096;

/** Where the pointer went at one of the tag's times, as fractions of the box. It has no place outside the box. */
interface Move {
  time: number;
  place?: readonly number[];
}

function recordMoves({ element, redraw }: Scope, host: Host, signal: AbortSignal): Move[] {
  const moves: Move[] = [];
  const record = ({ type, to }: PointerMove): void => {
    const time = host.currentTime;
    // After a seek backwards, the moves ahead belong to another past.
    while (moves.length && moves.at(-1)!.time >= time) moves.pop();
    moves.push({ time, place: type === 'leave' ? undefined : to });
    if (moves.length > MAX_MOVES) moves.shift();
    redraw();
  };
  watchPointerMoves(inputAreaOf(element).box, record, signal);
  return moves;
}

/** Gives a function that writes the emitter's places at `latest` and every `step` seconds before it. */
export function usePointerPath(scope: Scope, host: Host) {
  const moves = scope.use(['pointer', scope.element], (signal) => recordMoves(scope, host, signal));
  return (path: Float32Array, { rate }: Frame, latest: number, step: number, rest: readonly number[]): void => {
    for (let i = 0, at = moves.length - 1; i < PATH_POINTS; i++) {
      // Where time does not run forwards there is no trail to leave, and the whole effect moves.
      while (rate > 0 && moves[at]?.time > latest - i * step) at--;
      path.set(moves[at]?.place ?? rest, 2 * i);
    }
  };
}
