// Waiting for a tag's picture, also while the page has no frames.
import { measureNow } from '../dom/watch-box.js';
import { loop } from '../runtime/loop.js';
import type { View } from '../runtime/view.js';

const STEP_MS = 8;

/** Measures a box and runs frames by a timer, until `drawn` settles. */
async function drawWithoutFrames(box: HTMLElement, drawn: Promise<void>): Promise<void> {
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

/** There are no frames in a hidden tab, or while a view transition waits for its callback, and observers then say nothing. */
export async function whenDrawn(view: View): Promise<void> {
  const drawn = view.whenDrawn();
  const { hidden, documentElement } = view.element.ownerDocument;
  if (hidden || documentElement.matches(':is(:active-view-transition)')) await drawWithoutFrames(view.host.box, drawn);
  return drawn;
}
