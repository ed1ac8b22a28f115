import { measureNow } from '../dom/watch-box.js';
import { loop } from '../runtime/loop.js';
import type { View } from '../runtime/view.js';
import type { EffectElement } from './effect-element.js';
import { HOST } from './internals.js';
import type { Tag } from './tag.js';
import { whenDrawn } from './when-drawn.js';

/** Tries to draw a view after each change, and resolves when it has. */
function drawOnChange(view: View, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let queued = false;
    function draw(): void {
      if (!signal.aborted && loop.drawNow(view)) resolve();
      queued = false;
    }
    function changed(): void {
      if (!queued) queueMicrotask(draw);
      queued = true;
    }
    const reader = { changed };
    view.readers.add(reader);
    signal.addEventListener('abort', () => view.readers.delete(reader));
  });
}

/**
 * As `whenRendered()`, which takes three frames to measure, load and settle. This is for a new tag whose box has its
 * size from CSS, and draws the first picture between frames, as soon as it can be had.
 */
export async function renderAtOnce(element: EffectElement): Promise<void> {
  const tag = element as unknown as Tag;
  await tag.updateComplete;
  const view = tag[HOST]?.view;
  if (!view) return;
  const early = new AbortController();
  const drawn = Promise.race([whenDrawn(view), drawOnChange(view, early.signal)]);
  measureNow(view.host.box);
  await drawn;
  early.abort();
}
