// A lazy chunk: a tag's frames as files.
import { compositionOf } from './composition.js';
import type { BlobOptions, EffectElement } from './effect-element.js';
import type { Tag } from './tag.js';

/** `now` is the tag's time when the frame was asked for. */
export async function captureBlob(element: EffectElement, options: BlobOptions, now?: number): Promise<Blob> {
  const { time } = options;
  if (time !== undefined && !Number.isFinite(time)) throw new RangeError(`The time must be in seconds, not ${time}.`);
  const { width, height, members, draw } = await compositionOf(element, options, 1);
  try {
    for (const { tag, capture } of members) {
      const own = tag === (element as Tag).root ? now : undefined;
      await capture.draw(time ?? own ?? tag.currentTime, time !== undefined);
    }
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    draw(canvas.getContext('2d')!);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
    if (!blob) throw new Error('The browser could not encode the frame.');
    return blob;
  } finally {
    for (const { capture } of members) capture.dispose();
  }
}
