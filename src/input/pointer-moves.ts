// The paths that the mouse and every finger draw across one box.
import { pageTime } from '../time/page-clock.js';
import { pointerPlacer, type BoxPoint, type ClientPoint } from './pointer-place.js';
import { pointerTrackerOf, type PointerChange } from './pointer.js';

/** One straight piece of a pointer's path. Places are fractions of the box, from its top left. */
export interface PointerMove {
  /** `down` is a click or a touch. After `leave`, the pointer has left the box or the page. */
  readonly type: 'move' | 'down' | 'leave';
  /** The same for all the pieces of one pointer's path. */
  readonly id: number;
  /** Where the piece before it ended. In a path's first piece it equals `to`. */
  readonly from: BoxPoint;
  /** It can lie outside the box only in a `leave`. */
  readonly to: BoxPoint;
  /** When it ended, in page seconds. */
  readonly time: number;
  /** The seconds that it took: 0 for a path's first piece, and long after a rest. */
  readonly duration: number;
  /** The main button is held, or the finger touches. */
  readonly pressed: boolean;
}

const isInside = (place: BoxPoint): boolean => place.every((part) => part >= 0 && part <= 1);

function isNear(box: Element, { clientX, clientY }: ClientPoint): boolean {
  const { left, right, top, bottom } = box.getBoundingClientRect();
  // WebKit gives a zoomed element's rectangle in that element's own pixels.
  const zoomed = (box.currentCSSZoom ?? 1) !== 1;
  return right > left && (zoomed || (clientX >= left && clientX <= right && clientY >= top && clientY <= bottom));
}

/** A browser sends one move a frame, and keeps the finer ones inside it. */
function samplesOf({ type, event, clientX, clientY }: PointerChange): (ClientPoint & { timeStamp: number })[] {
  const finer = type === 'move' && 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
  return finer.length ? finer : [{ clientX, clientY, timeStamp: event.timeStamp }];
}

/** Reports every pointer's path across a box until the signal aborts, also where other elements lie over the box. */
export function watchPointerMoves(box: Element, listener: (move: PointerMove) => void, signal: AbortSignal): void {
  const lastMoves = new Map<number, PointerMove>();

  function follow(change?: PointerChange): void {
    if (!change || change.type === 'up') return;
    const { id, pressed } = change;
    if (!lastMoves.has(id) && (change.type === 'leave' || !isNear(box, change))) return;
    const placeOf = pointerPlacer(box);
    const now = pageTime();
    for (const sample of samplesOf(change)) {
      const last = lastMoves.get(id);
      // A cancelled pointer leaves with no place of its own.
      const to = change.type === 'leave' ? last!.to : placeOf(sample);
      const type = isInside(to) ? change.type : 'leave';
      const stands = type === 'move' && last?.to[0] === to[0] && last.to[1] === to[1];
      if (stands || (type === 'leave' && !last)) continue;
      const time = Math.max(last?.time ?? 0, now - (change.event.timeStamp - sample.timeStamp) / 1000);
      const move = { type, id, from: last?.to ?? to, to, time, duration: time - (last?.time ?? time), pressed };
      if (type === 'leave') lastMoves.delete(id);
      else lastMoves.set(id, move);
      listener(move);
    }
  }

  pointerTrackerOf(box).watch(box, follow, signal);
}
