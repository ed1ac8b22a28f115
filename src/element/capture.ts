import { beginPage, context, gpu, isLost } from '../gl/context.js';
import { Painting } from '../runtime/painting.js';
import type { Size } from '../core/scope.js';
import { blankFrame, LARGEST_SQUARE, RESTORE_PATIENCE_MS } from '../runtime/view.js';
import type { EffectBase } from './effect-base.js';
import type { BlobOptions, EffectElement } from './effect-element.js';

const POLL_MS = 4;
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

type CaptureOptions = Pick<BlobOptions, 'width' | 'height'> & { signal?: AbortSignal };

/**
 * The size asked for. A missing side keeps the box's shape and is a multiple of `step`. A tag with no box has its
 * default one.
 */
function captureSize({ stage, definition }: EffectBase, { width, height }: CaptureOptions, step: number): Size {
  const measured = stage!.view.size;
  const [defaultWidth, defaultHeight] = definition.size ?? [300, 300];
  const box = measured?.width ? measured : { width: defaultWidth, height: defaultHeight, pixelRatio: 1 };
  const snap = (side: number): number => step * Math.max(1, Math.round(side / step));
  width ??= snap(height === undefined ? box.width : (height * box.width) / box.height);
  height ??= snap((width * box.height) / box.width);
  context();
  if (!(
    Math.min(width, height) >= 1 &&
    Math.max(width, height) <= gpu.maxSize &&
    width * height <= LARGEST_SQUARE ** 2
  )) {
    throw new RangeError(
      `A frame can be 1 to ${gpu.maxSize} pixels a side and 31 megapixels in all, not ${width} by ${height}.`,
    );
  }
  return { width: Math.round(width), height: Math.round(height), pixelRatio: (box.pixelRatio * width) / box.width };
}

/** Draws a tag's frames at any size and time, from a plan of its own, while the tag on the page carries on. */
export class Capture {
  /** Holds the last frame drawn. */
  readonly canvas = document.createElement('canvas');
  readonly #painting: Painting;
  readonly #frame = blankFrame();
  #stale = true;

  static async of(element: EffectElement, options: CaptureOptions, step = 1): Promise<Capture> {
    const { signal } = options;
    signal?.throwIfAborted();
    if (!element.isConnected) throw new Error('The tag must be in a document to be drawn.');
    await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      element.whenRendered().then(resolve, reject);
    });
    const { root } = element as EffectBase;
    return new Capture(root, captureSize(root, options, step), signal);
  }

  private constructor(
    private readonly root: EffectBase,
    private readonly size: Size,
    private readonly signal?: AbortSignal,
  ) {
    this.#painting = new Painting(root.stage!, () => (this.#stale = true));
    Object.assign(this.#frame, size, { urgent: true });
    Object.assign(this.canvas, { width: size.width, height: size.height });
  }

  /** Draws the frame at `time`. One-off animations count from time 0, as after a seek, or else as on the page. */
  async draw(time: number, fromZero: boolean): Promise<HTMLCanvasElement> {
    const painting = this.#painting;
    const frame = this.#frame;
    this.root.playback.read(frame, false);
    Object.assign(frame, { time, age: fromZero ? time : time - frame.time + frame.age, rate: 0 });
    for (let lostFor = 0; ; await pause()) {
      this.signal?.throwIfAborted();
      lostFor = isLost() ? lostFor + POLL_MS : 0;
      if (lostFor > RESTORE_PATIENCE_MS) throw new Error('The WebGL context is lost.');
      if (this.#stale) {
        this.#stale = false;
        painting.plan(this.size);
      }
      if (!painting.error && !painting.newest!.drawing && !painting.newest!.scope.loading && !painting.shown)
        return this.canvas;
      if (!lostFor) painting.advance(frame);
      // As on the page, a failure leaves the last good picture, and only a tag that never had one cannot be drawn.
      const good = painting.error ? this.root.stage!.view.painting : painting;
      if (painting.error && !good.shown?.drawing) throw painting.error;
      if (!lostFor && (painting.error || painting.shown === painting.newest) && good.ready(frame) && this.#paint(good))
        return this.canvas;
    }
  }

  dispose(): void {
    this.#painting.dispose();
  }

  #paint(painting: Painting): boolean {
    const { width, height } = this.size;
    const page = beginPage(width, height);
    painting.draw(this.#frame);
    const target = this.canvas.getContext('2d')!;
    target.clearRect(0, 0, width, height);
    target.drawImage(page, 0, 0);
    return !isLost() && !!painting.shown?.drawing;
  }
}

/** `now` is the tag's time when the frame was asked for. */
export async function captureBlob(element: EffectElement, options: BlobOptions, now?: number): Promise<Blob> {
  const { time } = options;
  if (time !== undefined && !Number.isFinite(time)) throw new RangeError(`The time must be in seconds, not ${time}.`);
  const capture = await Capture.of(element, options);
  try {
    const canvas = await capture.draw(time ?? now ?? (element as EffectBase).root.currentTime, time !== undefined);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
    if (!blob) throw new Error('The browser could not encode the frame.');
    return blob;
  } finally {
    capture.dispose();
  }
}
