import { pointerPlace, type Frame, type Scope } from '../../src/index.js';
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
  const record = (event: PointerEvent): void => {
    const place = pointerPlace(element, event);
    const gone = event.type === 'pointerout' && !event.relatedTarget;
    const inside = !gone && place.every((part) => part >= 0 && part <= 1);
    if (!inside && !moves.at(-1)?.place) return;
    const time = host.currentTime;
    // After a seek backwards, the moves ahead belong to another past.
    while (moves.length && moves.at(-1)!.time >= time) moves.pop();
    if (moves.push({ time, place: inside ? place : undefined }) > MAX_MOVES) moves.shift();
    redraw();
  };
  // A tag is often a background, so the pointer may be over other elements.
  for (const type of ['pointermove', 'pointerdown', 'pointerout'] as const)
    element.ownerDocument.addEventListener(type, record, { signal, capture: true });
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
