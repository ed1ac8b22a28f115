// A lazy chunk: a tag's frames as files.
import { Capture, type CaptureOptions } from '../runtime/capture.js';
import type { BlobOptions, EffectElement } from './effect-element.js';
import type { Tag } from './tag.js';

/** Waits until the tag has drawn, and starts a capture of the picture that it is part of. */
export async function startCapture(element: EffectElement, options: CaptureOptions, step = 1): Promise<Capture> {
  const { signal } = options;
  signal?.throwIfAborted();
  if (!element.isConnected) throw new Error('The tag must be in a document to be drawn.');
  await new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    element.whenRendered().then(resolve, reject);
  });
  const { root } = element as Tag;
  const drawing = root.nestingTree.tag!.applies ? root.applyController?.copies[0] : root;
  if (!drawing) throw new Error('The tag applies to no element on or near the screen.');
  const { boxController, definition } = drawing;
  return new Capture(boxController!.view, definition.size ?? [300, 300], options, step);
}

/** `now` is the tag's time when the frame was asked for. */
export async function captureBlob(element: EffectElement, options: BlobOptions, now?: number): Promise<Blob> {
  const { time } = options;
  if (time !== undefined && !Number.isFinite(time)) throw new RangeError(`The time must be in seconds, not ${time}.`);
  const capture = await startCapture(element, options);
  try {
    const canvas = await capture.draw(time ?? now ?? (element as Tag).root.currentTime, time !== undefined);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
    if (!blob) throw new Error('The browser could not encode the frame.');
    return blob;
  } finally {
    capture.dispose();
  }
}
