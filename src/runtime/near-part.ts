// A moving tag that is much larger than the window draws only its part on or near the screen.
import { copyFrame, type MutableFrame, type Rectangle, type Size } from '../core/frame.js';

/** How much is drawn past each edge of the window, in its own size. Scrolling runs ahead of frames. */
const AHEAD = 0.5;
/** The part drawn starts on a multiple of this, so that scrolling seldom moves the canvas. */
const STEP = 64;

/** The part of a box that is on or near the screen, as fractions of it, if that leaves out most of the box. */
export function nearPart(box: HTMLElement, size: Size): Rectangle | undefined {
  const { innerWidth, innerHeight } = box.ownerDocument.defaultView!;
  const across = size.width / size.pixelRatio;
  const down = size.height / size.pixelRatio;
  const width = Math.min(1, ((1 + 2 * AHEAD) * innerWidth) / across);
  const height = Math.min(1, ((1 + 2 * AHEAD) * innerHeight) / down);
  if (width * height > 0.5) return undefined;
  const place = box.getBoundingClientRect();
  // Under a transform, the rectangle no longer says which part shows.
  if (Math.abs(place.width - across) + Math.abs(place.height - down) > 2) return undefined;
  return { x: (-AHEAD * innerWidth - place.x) / across, y: (-AHEAD * innerHeight - place.y) / down, width, height };
}

/**
 * Moves `frame` so that it reaches beyond a drawing buffer that holds only `part` of it, and sets `shown` to the frame
 * that this buffer then is.
 */
export function aimAtPart(frame: MutableFrame, part: Rectangle, shown: MutableFrame): void {
  const { box } = frame;
  const width = Math.ceil(frame.width * part.width);
  const height = Math.ceil(frame.height * part.height);
  const start = (at: number, room: number): number => Math.max(0, Math.min(room, STEP * Math.round(at / STEP)));
  const left = start(box.x + part.x * box.width, frame.width - width);
  const top = start(box.y + part.y * box.height, frame.height - height);
  Object.assign(copyFrame(shown, frame), { x: 0, y: 0, width, height });
  Object.assign(shown.box, { x: box.x - left, y: box.y - top });
  Object.assign(frame, { x: -left, y: top + height - frame.height });
}
