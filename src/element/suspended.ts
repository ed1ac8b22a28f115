// A lazy chunk. While a view transition waits for its callback, the page has no frames and its observers say nothing.
import { loop } from '../runtime/loop.js';
import { watchers } from './observers.js';

const STEP_MS = 8;

/** Reports a box's size and whether it can be seen, for when the observers cannot. */
function measureNow(box: HTMLElement): void {
  const { width, height, visibility } = getComputedStyle(box);
  const pixelRatio = devicePixelRatio;
  const [across, down] = [width, height].map(
    (side) => (box.offsetWidth && Math.round(parseFloat(side) * pixelRatio)) || 0,
  );
  const { left, top, right, bottom } = box.getBoundingClientRect();
  watchers.get(box)?.resized({ width: down && across, height: down, pixelRatio });
  watchers
    .get(box)
    ?.seen(!!across && visibility === 'visible' && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight);
}

/** Measures a box and runs frames by a timer, until `drawn` settles. */
export async function drawWithoutFrames(box: HTMLElement, drawn: Promise<void>): Promise<void> {
  let done = false;
  void drawn.then(() => (done = true));
  for (let seen = loop.frames; !done; seen = loop.frames) {
    await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    if (loop.frames !== seen || done) continue;
    measureNow(box);
    loop.frameNow();
  }
}
