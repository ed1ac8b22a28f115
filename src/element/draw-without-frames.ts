// While a view transition waits for its callback, the page has no frames and its observers say nothing.
import { loop } from '../runtime/loop.js';
import { measureNow } from '../dom/watch-box.js';

const STEP_MS = 8;

/** Measures a box and runs frames by a timer, until `drawn` settles. */
export async function drawWithoutFrames(box: HTMLElement, drawn: Promise<void>): Promise<void> {
  let done = false;
  void drawn.then(() => {
    done = true;
  });
  for (let seen = loop.frames; !done; seen = loop.frames) {
    await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    if (loop.frames !== seen || done) continue;
    measureNow(box);
    loop.frameNow();
  }
}
